"""The page's light colours. A picture is for paper and slides, so it has no dark form."""

FLOOR = "#fffdf8"
WALL = "#2b3040"
TERRAIN = "#6b4a1e"
INK = "#1f2430"
MUTED = "#5a6070"
ROUTE = "#d2440c"
START = "#00795c"
GOAL = "#7a2e9d"
PAPER = "#ffffff"
NEAR = "#e4f4f6"
FAR = "#8dbbe8"
FRONTIER = "#ffd35c"
LIT = "#fdeccd"
RULE = "#ddd7c8"


def cell_colour(cost: int) -> str:
    """A wall's colour for 0, and the floor's for 1, darkening towards the terrain's up to 9."""
    return mixed(FLOOR, TERRAIN, 0.6 * (cost - 1) / 8) if cost else WALL


def mixed(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(low + (high - low) * share) for low, high in pairs).hex()
