import pytest

from boarmaze.site import build


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    """The built site, in a folder two levels below the root of its host. Do not change it."""
    directory = tmp_path_factory.mktemp("host") / "some" / "maze"
    build(directory)
    return directory
