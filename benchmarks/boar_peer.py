"""The boar benchmark's peer: a heap search over flat arrays, from every start."""

from heapq import heappop, heappush

from boarmaze.board import Board, Position


def hardest(board: Board) -> tuple[int, Position | None, Position | None]:
    """(turns, start, food) under the default rule. Only stops go on the heap, not every cell."""
    stride = board.width + 1
    border = "0" * board.width
    floor = [cell != "0" for cell in "0".join([border, *board.rows, border, ""])]
    size, steps = len(floor), (1, stride)
    unit = 4 * size  # A price is distance * unit + turns.
    never = unit * unit
    top, pair = -1, None
    for start in range(size):
        if not floor[start]:
            continue
        eaten, leaving = [never] * size, [never] * (2 * size)
        leaving[2 * start] = leaving[2 * start + 1] = 0
        heap = [(0, start, 0), (0, start, 1)]
        while heap:
            price, origin, axis = heappop(heap)
            if price > leaving[2 * origin + axis]:
                continue
            for step in (steps[axis], -steps[axis]):
                cell, offer = origin, price
                while floor[cell + step]:
                    cell += step
                    offer += unit
                    if offer < eaten[cell]:
                        eaten[cell] = offer
                if cell != origin and offer + 1 < leaving[2 * cell + 1 - axis]:
                    leaving[2 * cell + 1 - axis] = offer + 1
                    heappush(heap, (offer + 1, cell, 1 - axis))
        for food, price in enumerate(eaten):
            if price < never and price % unit > top and food != start:
                top, pair = price % unit, (start, food)
    if pair is None:
        return 0, None, None
    start_at, food_at = ((cell % stride, cell // stride - 1) for cell in pair)
    return top, start_at, food_at
