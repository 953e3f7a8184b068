"""Finds the levels of the pack that comes with the page: `python tests/find_levels.py`.

Each begins as a generated puzzle. Cells are then flipped, and a change is kept if the level still
has one best route, of the turns wanted, and is no easier to win by luck and no poorer in traps.
"""

from collections import Counter
from math import log2
from random import Random

from boarmaze.boar.puzzles import puzzle_job
from boarmaze.jobs import finish

TURNS = {
    "easy": (1, 2, 3, 4, 5, 6),
    "medium": (7, 8, 9, 10, 11, 12),
    "hard": (13, 14, 15, 16, 18, 19),
    "fiendish": (20, 22, 24, 26, 28, 30),
}
CHANGES_A_TURN = 250
WAYS = {0: ((1, 0), (-1, 0)), 1: ((0, 1), (0, -1))}


def runs_from(floor, start):
    """For each stop that the boar can come to: the cells of each run from it, and the next stop."""
    runs, waiting = {}, [(start, None)]
    for stop in waiting:
        if stop not in runs:
            runs[stop] = []
            for axis in {0, 1} - {stop[1]}:
                for dx, dy in WAYS[axis]:
                    (x, y), cells = stop[0], []
                    while (x := x + dx, y := y + dy) in floor:
                        cells.append((x, y))
                    if cells:
                        runs[stop].append((cells, (cells[-1], axis)))
                        waiting.append((cells[-1], axis))
    return runs


def furthest_food(runs, start, turns):
    """The food nearest to `turns` away, of those with one best route, and its turns."""
    routes, seen, eaten, found = Counter([(start, None)]), set(), {start}, (start, -1)
    for turn in range(turns + 1):
        seen |= routes.keys()
        onward, foods = Counter(), Counter()
        for stop, count in routes.items():
            for cells, end in runs[stop]:
                onward[end] += count
                foods.update({cell: count for cell in cells if cell not in eaten})
        eaten |= foods.keys()
        found = next(((food, turn) for food in foods if foods[food] == 1), found)
        routes = {stop: count for stop, count in onward.items() if stop not in seen}
    return found


def hardness(runs, start, food, turns):
    """Bits of luck that a player needs who turns at random, and credit for each stop astray."""
    chances, luck = {(start, None): 1}, 0
    for _ in range(2 * turns + 2):
        onward = Counter()
        for stop, chance in chances.items():
            for cells, end in runs[stop]:
                if food in cells:
                    luck += chance / len(runs[stop])
                else:
                    onward[end] += chance / len(runs[stop])
        chances = onward
    return -log2(luck) + len(runs) / 3


def judge(floor, start, turns):
    runs = runs_from(floor, start)
    food, found = furthest_food(runs, start, turns)
    return (found, hardness(runs, start, food, found) if found == turns else len(runs)), food


def find(difficulty, turns):
    board, random = finish(puzzle_job(difficulty, turns)), Random(turns)
    cells = [(x, y) for y in range(board.height) for x in range(board.width)]
    floor, start = {cell for cell in cells if board.cost(cell)}, board.start
    score, food = judge(floor, start, turns)
    for _ in range(CHANGES_A_TURN * turns if turns > 2 else 0):
        changed = floor ^ set(random.sample(cells, random.randint(1, 2))) | {start}
        if len(changed) >= 0.7 * len(cells) and (new := judge(changed, start, turns))[0] >= score:
            floor, (score, food) = changed, new
    marks = dict.fromkeys(floor, ".") | {start: "S", food: "F"}
    text = "".join(marks.get(cell, "#") for cell in cells)
    return " ".join(text[at : at + board.width] for at in range(0, len(text), board.width))


if __name__ == "__main__":
    for difficulty, counts in TURNS.items():
        for turns in counts:
            print(find(difficulty, turns), flush=True)
