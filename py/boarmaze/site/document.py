"""Turns the checkout's index.html into the site's: policy, start-up script and PyScript's tags."""

import html
import json
import re
from typing import NamedTuple
from urllib.parse import urlsplit

from boarmaze.site.cache import integrity
from boarmaze.site.errors import SiteError
from boarmaze.site.runtime import PLUGINS

MARKER = "<!-- runtime -->"
BOOT_TAG = '<script src="static/boot.js" defer></script>\n'


class SiteMap(NamedTuple):
    """Where the site's files lie, relative to index.html, and the name of their release."""

    assets: str
    runtime: str
    page: list[str]
    solver: list[str]
    sizes: dict[str, int]
    release: str = ""


def check_address(url: str | None) -> None:
    """Refuse a site address that a link preview could not use."""
    if url is not None and not re.fullmatch(r"https?://[^/\s?#\[\]]+(/[^\s?#]*)?", url):
        raise SiteError(f"{url!r} is not a site's address. Write it as https://example.org/maze/")


def render(template: str, boot: str, site_map: SiteMap, url: str | None) -> str:
    """The finished page. `boot` is inlined, so that it runs even if every other file is missing."""
    page = _replace(template, BOOT_TAG, "").replace('"static/', f'"{site_map.assets}')
    if url:
        picture = f'property="og:image" content="{html.escape(_folder(url))}'
        page = _replace(page, 'property="og:image" content="', picture)
    linked = re.findall(r'<(?:script src|link rel="stylesheet" href)="([^"]+)"', page)
    page = _replace(page, "</body>", "\n".join([*_pyscript(site_map), "</body>"]))
    boot = boot.replace("\r\n", "\n")  # as the browser's parser does before it takes the hash
    return _replace(page, MARKER, "\n".join(_head(boot, site_map, linked)))


def _policy(boot: str) -> str:
    """The content security policy. docs/hosting.md says who needs each allowance."""
    digest = integrity("sha256", boot.encode())
    return "; ".join(
        [
            "default-src 'none'",
            f"script-src 'self' '{digest}' 'unsafe-eval'",
            "worker-src 'self' blob:",
            "connect-src 'self' blob:",
            "style-src 'self'",
            "img-src 'self' data: blob:",
            "manifest-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )


def _head(boot: str, site_map: SiteMap, linked: list[str]) -> list[str]:
    release = {
        "id": site_map.release,
        "assets": site_map.assets,
        "page": {name: site_map.sizes[name] for name in linked + site_map.page},
        "solver": {name: site_map.sizes[name] for name in site_map.solver},
    }
    # Left alone, these files would be discovered one after another, each behind a round trip.
    preloads = [
        f'<link rel="modulepreload" href="{name}">'
        if name.endswith(".js")
        else f'<link rel="preload" href="{name}" as="fetch" crossorigin>'
        for name in site_map.page
    ]
    return [
        f'<meta http-equiv="Content-Security-Policy" content="{_policy(boot)}">',
        f'<script id="release" type="application/json">{json.dumps(release)}</script>',
        f"<script>{boot}</script>",
        *preloads,
        '<link rel="manifest" href="manifest.webmanifest">',
        f'<link rel="apple-touch-icon" href="{site_map.assets}icon-maskable.png">',
    ]


def _pyscript(site_map: SiteMap) -> list[str]:
    """The page's script, and the settings of the worker's, which boot.js adds."""
    plugins = [f"!{name}" for name in PLUGINS]
    page = {"interpreter": f"{site_map.assets}page-interpreter.js", "plugins": plugins}
    solver = {
        "interpreter": f"{site_map.assets}solver-interpreter.js",
        "plugins": plugins,
        "sync_main_only": True,
    }
    return [
        f'<script id="pyscript" type="module" src="{site_map.runtime}core.js"></script>',
        f"<mpy-config hidden>{json.dumps(page)}</mpy-config>",
        f"<py-config hidden>{json.dumps(solver)}</py-config>",
        '<script type="mpy" async="false" target="mpy-config">',
        "from ui.main import start",
        "start()",
        "</script>",
    ]


def _folder(url: str) -> str:
    """The address of the folder that holds the page, with its final slash."""
    is_page = urlsplit(url).path.endswith("/index.html")
    return (url.removesuffix("index.html") if is_page else url).rstrip("/") + "/"


def _replace(page: str, old: str, new: str) -> str:
    if page.count(old) != 1:
        raise SiteError(f"index.html must hold {old.strip()} exactly once.")
    return page.replace(old, new)
