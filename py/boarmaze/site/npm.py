"""Pinned npm packages, fetched through the user's own npm and checked against their hashes."""

import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from boarmaze.site import cache
from boarmaze.site.errors import SiteError


class Package(NamedTuple):
    """One release. `integrity` is what `npm view NAME@VERSION dist.integrity` prints."""

    name: str
    version: str
    integrity: str

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"


def fetch(package: Package) -> Path:
    """The folder of the unpacked package. Only the first call for a pin needs the network."""
    pin = cache.digest({str(package): package.integrity.encode()})
    name = f"npm/{package.name.rpartition('/')[2]}-{package.version}-{pin}"
    return cache.folder(name, lambda: _unpack(_download(package)))


def run(program: str, *arguments: str, directory: Path, purpose: str) -> None:
    """Run `node` or `npm` in `directory`. A failure is a SiteError: "Could not {purpose}"."""
    found = shutil.which(program)
    if not found:
        raise SiteError(
            f"Could not {purpose}: {program} is not on PATH. Install Node.js 20 or newer, with npm."
        )
    done = subprocess.run(
        [found, *arguments], cwd=directory, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise SiteError(f"Could not {purpose}. {program} said:\n{done.stderr.strip()}")


def _download(package: Package) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        run("npm", "pack", str(package), directory=Path(scratch), purpose=f"fetch {package}")
        archive = next(Path(scratch).glob("*.tgz")).read_bytes()
    found = cache.integrity("sha512", archive)
    if found != package.integrity:
        raise SiteError(
            f"{package} does not match its pinned hash, so it was not used. "
            f"Check npm's registry setting.\nPinned: {package.integrity}\nFound:  {found}"
        )
    return archive


def _unpack(archive: bytes) -> cache.Files:
    """The archive's files, without the folder that npm puts around them."""
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {
            member.name.partition("/")[2]: stream.read()
            for member in tar
            if member.isfile() and (stream := tar.extractfile(member))
        }
