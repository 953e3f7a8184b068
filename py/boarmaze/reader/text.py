"""Bytes to text, and lines that remember where in the text they stood."""

import string
from typing import NamedTuple

from boarmaze.board import MAX_SIDE
from boarmaze.messages import BoardError

MAX_BYTES = 8 * 1024 * 1024
MAX_LINE = 32 * MAX_SIDE  # Room for a row of quoted, indented JSON cells.

DELIMITERS = ",;\t"
# What may stand between cells. Every other character is a mark.
FILLER = ' "' + DELIMITERS

_LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_SPACES = "\xa0\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_INVISIBLE = (
    "\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2066\u2067\u2068\u2069\ufe0e\ufe0f\ufeff"
)
_FULL_WIDTH = 0xFEE0  # The distance from an ASCII character to its full-width form.
_ASCII = string.digits + string.ascii_letters + string.punctuation
_FOLD = str.maketrans(
    {
        **{chr(ord(char) + shift): char.upper() for char in _ASCII for shift in (0, _FULL_WIDTH)},
        **dict.fromkeys(" \n" + _SPACES, " "),
        **dict.fromkeys("'‘’“”", '"'),
        **dict.fromkeys(_INVISIBLE),
    }
)
_NO_FILLER = str.maketrans("", "", FILLER)


class Line(NamedTuple):
    """A line of the source, or one row of a JSON array (which is then `listed`).

    `text` is folded: upper case, plain spaces and quotes, no full-width forms, nothing invisible.
    `marks` is that text without filler, so it is empty on a blank line.
    """

    source: str
    start: int
    end: int
    text: str
    marks: str
    listed: bool

    def place(self, index: int = 0) -> tuple[int, int]:
        """The line and column in the source of `text[index]`."""
        return place(self.source, self._offset(index))

    def shown(self, index: int) -> str:
        """`text[index]` as it was typed, or its code point if it does not print."""
        char = self.source[self._offset(index)]
        return char if char.isprintable() else f"U+{ord(char):04X}"

    def excerpt(self) -> str:
        """The line's beginning as it was typed, safe to print on a terminal."""
        return excerpt(self.source[self.start : self.end].strip(FILLER))

    def index_of_mark(self, count: int) -> int:
        """Where `marks[count]` is in `text`. Past the last mark, the place just after it."""
        indexes = [index for index, char in enumerate(self.text) if char not in FILLER]
        return indexes[count] if count < len(indexes) else len(self.text.rstrip(FILLER))

    def _offset(self, index: int) -> int:
        visible = [at for at in range(self.start, self.end) if self.source[at] not in _INVISIBLE]
        return visible[index] if index < len(visible) else self.end


def decode(data: bytes | str) -> str:
    """The text, with every kind of line end turned into a newline."""
    if len(data) > MAX_BYTES or (
        isinstance(data, str) and len(data.encode(errors="replace")) > MAX_BYTES
    ):
        raise BoardError("The input is over the limit of {limit} MiB.", limit=MAX_BYTES >> 20)
    try:
        text = data.removeprefix("\ufeff") if isinstance(data, str) else data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise _not_utf8() from None
    if "\0" in text:
        raise _not_utf8()
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return text


def _not_utf8() -> BoardError:
    return BoardError("This is not UTF-8 text. Save it as UTF-8 and try again.")


def make_line(source: str, start: int, end: int, *, listed: bool = False) -> Line:
    """The folded `source[start:end]`. One that no board could fill is refused uncopied."""
    if end - start > MAX_LINE:
        raise BoardError(
            "This line is too long: a board is at most {limit} cells wide.",
            *place(source, start),
            limit=MAX_SIDE,
        )
    text = source[start:end].translate(_FOLD)
    return Line(source, start, end, text, text.translate(_NO_FILLER), listed)


def place(source: str, offset: int) -> tuple[int, int]:
    """The line and column, from 1, of an offset. Only errors pay for the counting."""
    return source.count("\n", 0, offset) + 1, offset - source.rfind("\n", 0, offset)


def excerpt(text: str, length: int = 40) -> str:
    head = "".join(char if char.isprintable() else " " for char in text[:length]).strip()
    return head + "…" if len(text) > length else head
