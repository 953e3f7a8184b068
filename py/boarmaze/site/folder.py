"""Writes the site to a folder that may hold other files, and leaves those alone."""

import contextlib
import hashlib
import json
from pathlib import Path

from boarmaze.site import cache
from boarmaze.site.cache import Files
from boarmaze.site.errors import SiteError
from boarmaze.site.release import site_files

RECORD = ".boarmaze-files.json"
"""The hash of each file that the last build wrote here. Only those may be replaced or deleted."""


def build(directory: Path, *, url: str | None = None) -> None:
    """Write the whole site to `directory`, in place of any earlier build there.

    `url` is the address where it will be published; link previews need it for their picture.
    Raises SiteError, before writing anything, if someone else's file is in the way.
    """
    try:
        publish(directory, site_files(url))
    except OSError as error:
        raise SiteError(f"Could not build the site: {error}") from error


def publish(directory: Path, files: Files) -> None:
    """Make `files` the built content of `directory`."""
    ours = _still_ours(directory)
    for name, content in files.items():
        if name not in ours and _in_the_way(directory, name, content):
            raise SiteError(
                f"{directory / name} is in the way: no build wrote it, or it was changed since. "
                "Move it, or build into another folder."
            )
    hashes = {name: _hash(content) for name, content in files.items()}
    # Until the old files are gone, the record lists them too, in case this build is interrupted.
    _record(directory, hashes | ours)
    cache.write(directory, files)
    for name in ours.keys() - files.keys():
        (directory / name).unlink()
        with contextlib.suppress(OSError):  # stops at the first folder that is not empty
            for parent in Path(name).parents[:-1]:
                (directory / parent).rmdir()
    _record(directory, hashes)


def _still_ours(directory: Path) -> dict[str, str]:
    """The recorded files that lie inside `directory` and are as they were written."""
    record = directory / RECORD
    if not record.exists():
        return {}
    try:
        hashes: dict[str, str] = dict(json.loads(record.read_bytes()).items())
    except (ValueError, AttributeError) as error:
        raise SiteError(f"{record} is damaged. Build into another folder.") from error
    inside = directory.resolve()
    return {
        name: recorded
        for name, recorded in hashes.items()
        if (path := directory / name).is_file()
        and path.resolve().is_relative_to(inside)
        and _hash(path.read_bytes()) == recorded
    }


def _in_the_way(directory: Path, name: str, content: bytes) -> bool:
    path = directory / name
    if path.is_file() and path.read_bytes() == content:
        return False
    return path.exists() or path.is_symlink()


def _record(directory: Path, hashes: dict[str, str]) -> None:
    cache.write(directory, {RECORD: json.dumps(hashes, indent=1).encode()})


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
