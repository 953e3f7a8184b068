"""The first step: find the grid of symbols, in a dialect's alphabet or in any other."""

from typing import NamedTuple

from boarmaze.messages import Message
from boarmaze.reader import dialects, headers, titles
from boarmaze.reader.grid import TextGrid, empty_line_notes
from boarmaze.reader.scan import scan
from boarmaze.reader.shapes import narrowed, without_margins
from boarmaze.reader.sheets import without_numbering
from boarmaze.reader.symbols import Aliases


class Found(NamedTuple):
    """A grid whose notes say all that was skipped, and the long symbols that it has."""

    grid: TextGrid
    header: headers.Header | None
    long_symbols: dict[str, str]


def find_grid(source: str, asked: dialects.Dialect | None) -> Found:
    """Raises `Foreign` if the text is in another alphabet than the one asked for, or any known."""
    headers.refuse_scenario(source)
    aliases, is_open = Aliases(), asked is dialects.ANY
    lines, outside = titles.unfence(scan(aliases.for_emoji(source) if is_open else source))
    lines, numbering = without_numbering(lines)
    if is_open:
        lines = aliases.for_words(lines)
    above, rest = titles.split_titles(lines, asked)
    # The words of a Moving AI header pass for titles, so it is looked for among them.
    if found := headers.map_header(above, lines):
        above, header = found
        headed = headers.under_header(header, asked or dialects.named("movingai"))
    elif any(line.marks for line in rest):
        headed = headers.lay_out(rest, asked)
    else:
        raise titles.no_board(above + outside)
    grid = headed.grid
    if not headed.header:
        titles.check_titles(above, grid, headed.loose)
    if headed.loose:
        grid = without_margins(grid, may_cut=(is_open or not asked) and not headed.header)
    if is_open or not asked:
        grid = narrowed(grid)
    skipped = titles.skipped_notes(sorted(outside + above, key=lambda line: line.start))
    notes = skipped + numbering + grid.notes + empty_line_notes(grid)
    if grid.dialect.name == "movingai":
        notes += (Message("The published lengths of Moving AI maps need diagonal steps."),)
    return Found(grid._replace(notes=notes), headed.header, aliases.typed)
