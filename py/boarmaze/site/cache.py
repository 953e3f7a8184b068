"""Slow results, kept in the user's cache folder. Anything there may be deleted at any time."""

import base64
import hashlib
import os
import sys
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

Files = dict[str, bytes]
"""Contents by relative path, with "/" between folders."""


def root() -> Path:
    """The cache folder: BOARMAZE_CACHE, or else the platform's usual place."""
    if chosen := os.environ.get("BOARMAZE_CACHE"):
        return Path(chosen).absolute()
    if sys.platform == "win32":
        base = Path.home() / "AppData" / "Local"
    elif sys.platform == "darwin":
        base = Path.home() / "Library" / "Caches"
    else:
        base = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return base / "boarmaze"


def digest(files: Mapping[str, bytes]) -> str:
    """A short name that changes whenever a path or a content does."""
    total = hashlib.sha256()
    for path, content in sorted(files.items()):
        total.update(f"{path}\0{len(content)}\0".encode() + content)
    return total.hexdigest()[:12]


def integrity(algorithm: str, content: bytes) -> str:
    """A hash as npm, `fetch` and content security policies write it."""
    return f"{algorithm}-{base64.b64encode(hashlib.new(algorithm, content).digest()).decode()}"


def folder(name: str, make: Callable[[], Files]) -> Path:
    """The cached folder `name`, filled by `make` if it is not there yet.

    It appears in one rename, so neither a build that is interrupted nor two that run at once can
    leave half of it.
    """
    target = root() / name
    if not target.is_dir():
        files = make()
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch) / "draft"
            write(draft, files)
            try:
                draft.rename(target)
            except OSError:
                if not target.is_dir():
                    raise
    return target


def read(directory: Path, pattern: str = "*") -> Files:
    """The files at any depth of `directory` whose names match, except hidden ones."""
    return {
        path.relative_to(directory).as_posix(): path.read_bytes()
        for path in sorted(directory.rglob(pattern))
        if path.is_file() and not path.name.startswith(".")
    }


def unzip(path: Path) -> Files:
    with zipfile.ZipFile(path) as source:
        return {name: source.read(name) for name in source.namelist()}


def write(directory: Path, files: Mapping[str, bytes]) -> None:
    """Write `files` under `directory`, in their order, making folders as needed."""
    for name, content in files.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
