"""The one error of building and serving."""


class SiteError(Exception):
    """The site cannot be built or served. The text says why, and what to do."""
