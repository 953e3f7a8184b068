"""The commands. Each takes its parsed arguments and returns its exit status.

Each imports only what it needs, when it runs, so that the others do not slow its start.
"""

import os
from argparse import Namespace
from collections.abc import Callable
from typing import cast

from boarmaze import export, reader
from boarmaze.board import Board
from boarmaze.choices import Choices, Chosen, racers_option
from boarmaze.cli import ANSWERED, BAD_INPUT, NO_ROUTE, legend, streams
from boarmaze.jobs import Job, T, finish
from boarmaze.messages import BoardError, Message, number
from boarmaze.options import FIELDS, MODES, SEARCHING, VIEW_MODES, Options
from boarmaze.results import BoarResult, PathResult

_PLACES = 6  # Of a cost with diagonal steps: as many as benchmarks publish.


def path(given: Namespace) -> int:
    from boarmaze.path import path_job

    reading = _read(given)
    board, notes = reader.default_ends(_with_flags(reading.board, given))
    streams.note(*notes)
    _require_ends(board, Message("goal"))
    chosen = cast("Chosen", {name: getattr(given, name) for name in SEARCHING})
    choices = Choices(**chosen)
    streams.note(*_unheeded(given, choices))
    result = _watch(path_job(board, **chosen))
    may_miss = choices.may_miss(board)
    cheapest = _missed_cost(board, result, choices) if may_miss else None
    more: dict[str, object] = {"width": board.width, "height": board.height}
    if may_miss:
        more |= {"may_miss": True, "cheapest": cheapest or result.cost}
    text = _json(result, **more) if given.json else export.solved_text(board, result.route)
    if given.on_picture:
        from boarmaze.cli.pictures import write_route

        write_route(given.on_picture, reading, board, result.route)
    _deliver(text, board, result, given, cheapest, may_miss)
    if result.cost is None:
        streams.note(Message("There is no route from the start to the goal."))
        return NO_ROUTE
    cost = number(result.cost, _PLACES)
    streams.note(Message("Cost: {cost}. Steps: {steps}.", cost=cost, steps=result.steps))
    if cheapest is not None:
        streams.note(Message("Not the cheapest: {cost} exists.", cost=number(cheapest, _PLACES)))
    if may_miss and choices.search.is_cheapest:
        streams.note(
            Message("This heuristic or weight guesses high, so it may miss a cheaper route.")
        )
    elif may_miss:
        streams.note(Message("The {name} search may miss a cheaper route.", name=given.algorithm))
    return ANSWERED


def boar(given: Namespace) -> int:
    board = _with_flags(_read(given).board, given)
    one_pair = bool(given.start or given.goal)
    if one_pair:
        result = _pair(board, given)
    else:
        if board.start or board.goal:
            streams.note(_own_ends(board))
        result = _hardest(board, given)
    _deliver(_json(result) if given.json else f"{result.turns}\n", board, result, given)
    streams.note(_boar_summary(result))
    return NO_ROUTE if one_pair and not result.reachable else ANSWERED


def generate(given: Namespace) -> int:
    from boarmaze.generators import generate_job

    seed = _new_seed() if given.seed is None else given.seed
    width, height = given.size
    board = _watch(
        generate_job(given.kind, width, height, seed, thin=given.thin, difficulty=given.difficulty)
    )
    _deliver(export.exact_text(board), board, None, given)
    if given.seed is None:
        streams.note(Message("To make this board again, add --seed {seed}.", seed=seed))
    return ANSWERED


def worksheet(given: Namespace) -> int:
    from boarmaze import worksheet as sheets
    from boarmaze.cli import qr
    from boarmaze.link import to_fragment

    flags = vars(given) | dict(zip(("width", "height"), given.size or (), strict=False))
    chosen = {name: flags[name] for name in sheets.Worksheet._fields if flags.get(name) is not None}
    if given.file:
        if chosen.keys() - {"title", "paper", "key", "codes"}:
            raise BoardError(
                "A sheet of your own board takes only --title, --paper, --qr and --no-key."
            )
        reading = _read(given)
        options = Options(mode="boar" if reader.is_boar_field(reading) else "path")
        chosen |= {
            "board": to_fragment(_with_link_ends(reading.board, options), options),
            "seed": 0,
        }
    sheet = sheets.from_fragment(given.again) if given.again else sheets.Worksheet(seed=_new_seed())
    sheet = sheet._replace(**chosen)
    if sheet.codes and not (given.base or given.link):
        raise BoardError("QR codes need --base URL: where a phone can reach the page.")
    pages = _watch(sheets.pages_job(sheet, {}, (given.base or "").partition("#")[0]))
    if given.link:
        _print_link(sheets.to_fragment(sheet), given.base)
    else:
        streams.answer(sheets.document(sheet, [qr.filled(page) for page in pages]))
    if given.seed is None and not (given.file or given.again):
        streams.note(Message("To make this sheet again, add --seed {seed}.", seed=sheet.seed))
    return ANSWERED


def harden(given: Namespace) -> int:
    from boarmaze.boar import harden_pool

    if given.size and given.file:
        raise BoardError("Give a file to start from, or --size to start from nothing: not both.")
    board = Board.empty(*given.size) if given.size else _read(given).board
    with streams.progress() as show:
        best, turns = harden_pool.harden(
            board,
            seed=given.seed,
            seconds=given.seconds,
            steps=given.steps,
            rule=given.rule,
            must_stop=given.must_stop,
            workers=given.workers,
            progress=lambda share, turns: show(share, Message("Turns: {turns}.", turns=turns)),
        )
    field = best.with_ends(None, None)
    streams.answer(export.exact_text(field) if field.thin else export.write(field, "boar").text)
    if field.thin:
        streams.note(Message("Thin walls stay where they are: only wall cells are moved."))
    streams.note(Message("Turns: {turns}.", turns=turns))
    return ANSWERED


def link(given: Namespace) -> int:
    from boarmaze.link import to_fragment

    if len(given.files) > 1 or given.title is not None:
        from boarmaze.cli import packs

        fragment = packs.fragment(given, lambda one: _with_flags(_read(one).board, one))
        _print_link(fragment, given.base)
        return ANSWERED
    given.file = given.files[0] if given.files else None
    reading = _read(given)
    chosen = {name: getattr(given, name) for name, _ in FIELDS if hasattr(given, name)}
    chosen["racers"] = racers_option(given.race or ())
    options = Options(**chosen | {"mode": _mode(given, reading)})
    board = _with_link_ends(_with_flags(reading.board, given), options)
    _print_link(to_fragment(board, options), given.base)
    return ANSWERED


def serve(given: Namespace) -> int:
    from boarmaze import site

    return _site_work(lambda: site.serve(site.DEFAULT_PORT if given.port is None else given.port))


def build(given: Namespace) -> int:
    from pathlib import Path

    from boarmaze import site

    return _site_work(lambda: site.build(Path(given.directory), url=given.url))


def _read(given: Namespace) -> reader.Reading:
    file = "-" if given.file is None else given.file
    for flag in ("svg", "on_picture"):
        made = getattr(given, flag, None) or "-"
        if "-" not in (file, made) and os.path.exists(made) and os.path.samefile(file, made):
            raise BoardError("The picture would overwrite the board's own file, {file}.", file=file)
    with streams.opened(file) as stream:
        # One byte past the limit is enough for the reader to refuse it.
        data = stream.read(reader.MAX_BYTES + 1)
        if _is_picture(data):
            from boarmaze.cli import pictures

            reading: reader.Reading = pictures.read(data, stream)
        else:
            reading = legend.read(data, given)
    streams.note(*reading.notes)
    return reading


def _is_picture(data: bytes) -> bool:
    if b"\0" not in data:  # Every picture has one, so text need not wait for this import.
        return False
    from boarmaze.pictures import is_picture

    return is_picture(data)


def _with_flags(board: Board, given: Namespace) -> Board:
    return board.with_ends(given.start or board.start, given.goal or board.goal)


def _require_ends(board: Board, goal: Message) -> None:
    if not (board.start or board.goal):
        raise BoardError(
            "The board has no start and no {goal}. Mark them S and G, or add --from X,Y --to X,Y.",
            goal=goal,
        )
    if not board.start:
        raise BoardError("The board has no start. Mark it S, or add --from X,Y.")
    if not board.goal:
        raise BoardError("The board has no {goal}. Mark it G, or add --to X,Y.", goal=goal)


def _watch(job: Job[T]) -> T:
    with streams.progress() as show:
        return finish(job, show)


def _unheeded(given: Namespace, choices: Choices) -> list[Message]:
    search = choices.search
    return [
        Message("The {name} search has no use for --{flag}.", name=search.name, flag=flag)
        for flag, default in (("heuristic", ""), ("weight", 1))
        if getattr(given, flag) != default and flag not in search.takes
    ]


def _missed_cost(board: Board, result: PathResult, choices: Choices) -> float | None:
    """The cost of the cheapest route, if the search that was asked for found a dearer one."""
    from boarmaze.path import is_dearer, path_job

    job = path_job(
        board, diagonal=choices.diagonal, cut_corners=choices.cut_corners, king=choices.king
    )
    cheapest = _watch(job).cost if result.reachable else None
    return cheapest if is_dearer(result, cheapest) else None


def _json(result: PathResult | BoarResult, **more: object) -> str:
    import json

    return json.dumps(result._asdict() | more) + "\n"


def _deliver(
    text: str,
    board: Board,
    result: PathResult | BoarResult | None,
    given: Namespace,
    cheapest: float | None = None,
    may_miss: bool = False,
) -> None:
    """Write the picture, if one is asked for, and then print the answer."""
    if given.svg is not None:
        from boarmaze.svg import to_svg

        picture = to_svg(board, result, given.title, cheapest=cheapest, may_miss=may_miss)
        if given.svg == "-":
            text = picture
        else:
            with open(given.svg, "wb") as file:
                file.write(picture.encode())
    streams.answer(text)


def _pair(board: Board, rules: Namespace | Options) -> BoarResult:
    from boarmaze.boar import route_job

    _require_ends(board, Message("food"))
    return _watch(route_job(board, rule=rules.rule, must_stop=rules.must_stop))


def _hardest(board: Board, rules: Namespace | Options) -> BoarResult:
    from boarmaze.boar import hardest_job

    return _watch(hardest_job(board, rule=rules.rule, must_stop=rules.must_stop))


def _own_ends(board: Board) -> Message:
    """Why a file's own ends do not set the answer, and how to make them."""
    start, food = (f"{end[0]},{end[1]}" if end else "X,Y" for end in (board.start, board.goal))
    return Message(
        "The answer is for the board's hardest pair, not the file's own S and G."
        " For those, add --from {start} --to {food}.",
        start=start,
        food=food,
    )


def _boar_summary(result: BoarResult) -> Message:
    if not (result.start and result.food):
        return Message("The boar has no pair of cells to run between.")
    if not result.reachable:
        return Message("The boar cannot reach the food.")
    return Message(
        "Start x={x} y={y}, food x={food_x} y={food_y}. Turns: {turns}. Distance: {distance}.",
        x=result.start[0],
        y=result.start[1],
        food_x=result.food[0],
        food_y=result.food[1],
        turns=result.turns,
        distance=result.distance,
    )


def _mode(given: Namespace, reading: reader.Reading) -> str:
    modes = dict(VIEW_MODES).get(given.view, MODES)
    needed = None if modes == MODES else modes[0]
    if needed and given.mode not in (None, needed):
        raise BoardError("The {view} view needs {mode} mode.", view=given.view, mode=needed)
    return given.mode or needed or ("boar" if reader.is_boar_field(reading) else "path")


def _with_link_ends(board: Board, options: Options) -> Board:
    """A path gets the ends that `path` would take. A challenge gets a pair that can be won."""
    if options.view == "play":
        return _as_challenge(board, options)
    if options.mode == "path":
        board, notes = reader.default_ends(board)
        streams.note(*notes)
        if not (board.start and board.goal):
            streams.note(Message("The board lacks an end. Place it in the page."))
    return board


def _as_challenge(board: Board, options: Options) -> Board:
    result = _pair(board, options) if board.start or board.goal else _hardest(board, options)
    if not result.reachable:
        raise BoardError("Nobody could win this challenge. {cause}", cause=_boar_summary(result))
    return board.with_ends(result.start, result.food)


def _new_seed() -> int:
    return int.from_bytes(os.urandom(3), "big")


def _print_link(fragment: str, base: str | None) -> None:
    from boarmaze.payload import SAFE_LENGTH

    address = f"{_local_address() if base is None else base.partition('#')[0]}#{fragment}"
    streams.answer(f"{address}\n")
    if len(address) > SAFE_LENGTH:
        streams.note(
            Message(
                "This link has {length} characters, and apps may cut one of more than {limit}."
                " It is safer to send the file.",
                length=len(address),
                limit=SAFE_LENGTH,
            )
        )


def _local_address() -> str:
    from boarmaze.site import DEFAULT_PORT

    return f"http://127.0.0.1:{DEFAULT_PORT}/"


def _site_work(work: Callable[[], None]) -> int:
    from boarmaze.site import SiteError

    try:
        work()
    except SiteError as error:
        streams.note(f"boarmaze: {error}")
        return BAD_INPUT
    return ANSWERED
