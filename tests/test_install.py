"""The package as people install it, away from the checkout."""

import os
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from boarmaze.site import cache
from data import CASES, ROOT

ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd):
    return subprocess.check_output(command, cwd=cwd, env=ENVIRONMENT)


def copy_checkout(folder):
    """What git would hold if all that is in the checkout now were committed."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    names = [name for name in listed.decode().split("\0") if (ROOT / name).is_file()]
    cache.write(folder, {name: (ROOT / name).read_bytes() for name in names})


def wheel(source):
    """Built from a source distribution, so that this too must hold every file."""
    run(sys.executable, "-m", "build", "--no-isolation", cwd=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    settings = "-c", "user.name=Test", "-c", "user.email=test@example.org"
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *settings, *command, cwd=source)
    return "git+" + source.as_uri()


@pytest.mark.parametrize("origin", [wheel, git_url])
def test_installed_it_solves_builds_and_serves(origin, tmp_path, site_dir):
    copy_checkout(tmp_path / "source")
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    pip = sys.executable, "-m", "pip", "--python", "venv"
    run(*pip, "install", origin(tmp_path / "source"), cwd=tmp_path)
    (tmp_path / "source").rename(tmp_path / "gone")
    command = shutil.which(
        "boarmaze", path=tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    )

    solved = run(command, "path", CASES / "maze-sample.txt", cwd=tmp_path)
    assert solved == (CASES / "maze-sample.solved.txt").read_bytes()
    assert run(command, "boar", CASES / "boar-sample.txt", cwd=tmp_path).strip() == b"6"
    run(command, "build", "site", cwd=tmp_path)
    assert cache.read(tmp_path / "site") == cache.read(site_dir)

    serve = command, "serve", "--port", "0"
    with subprocess.Popen(serve, cwd=tmp_path, env=ENVIRONMENT, stdout=subprocess.PIPE) as server:
        try:
            with build_opener(ProxyHandler({})).open(server.stdout.readline().decode()) as page:
                assert page.read() == (site_dir / "index.html").read_bytes()
        finally:
            server.terminate()
