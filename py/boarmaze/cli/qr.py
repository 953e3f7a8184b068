"""A worksheet's QR codes, by segno. In the page lean-qr does this."""

import html
import re

from boarmaze.messages import BoardError
from boarmaze.worksheet.codes import QUIET


def filled(page: str) -> str:
    """The page with a code in each square that was left for one."""
    squares = re.compile(r'<g data-opens="([^"]*)"[^>]*>')
    return squares.sub(lambda found: found[0] + _drawn(html.unescape(found[1])), page)


def _drawn(link: str) -> str:
    """SVG that fills a unit square."""
    try:
        import segno
    except ImportError:
        raise BoardError(
            "QR codes need the extra boarmaze[qr]. Add it with: pip install segno"
        ) from None
    rows = list(segno.make_qr(link).matrix_iter(border=QUIET))
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return f'<path transform="scale({1 / len(rows):.6f})" d="{"".join(dark)}"/>'
