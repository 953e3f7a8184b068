"""Builds the page into a self-contained static site, and serves it."""

from boarmaze.site.errors import SiteError
from boarmaze.site.folder import build
from boarmaze.site.server import DEFAULT_PORT, serve

__all__ = ["DEFAULT_PORT", "SiteError", "build", "serve"]
