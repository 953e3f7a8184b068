"""The charging boar: one pair, one start to every food, and the hardest of all pairs."""

from boarmaze.boar.all_pairs.hardest import hardest_job, hardest_pair
from boarmaze.boar.all_pairs.pairs import MAX_FLOOR
from boarmaze.boar.all_pairs.survey import survey_job
from boarmaze.boar.reach import Reach, boar_route, reach_job, route_job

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
