import pytest

from visitor import Visitor


@pytest.fixture
def visit(new_context, site_url):
    """Opens the page, in a fresh profile unless given one. An error in the page fails the test."""
    visitors = []

    def open_page(fragment="", *, context=None, wait=True, **options):
        url = fragment if fragment.startswith("http") else site_url + fragment
        visitors.append(Visitor(context or new_context(**options), url, wait))
        return visitors[-1]

    yield open_page
    assert [error for visitor in visitors for error in visitor.errors] == []
