"""The charging boar: one pair, one start to every food, and the hardest of all pairs."""

from boarmaze.boar.field import MAX_FLOOR
from boarmaze.boar.reach import Reach, boar_route, reach_job, route_job
from boarmaze.interpreter import MICROPYTHON

if MICROPYTHON:  # The page answers only for small boards, where a short download matters more.
    from boarmaze.boar.every_start import hardest_job
else:
    from boarmaze.boar.all_pairs.hardest import hardest_job, hardest_pair
    from boarmaze.boar.all_pairs.survey import survey_job

__all__ = [
    "MAX_FLOOR",
    "Reach",
    "boar_route",
    "hardest_job",
    "hardest_pair",
    "reach_job",
    "route_job",
    "survey_job",
]
