"""Find the maze in a picture. Only `decode` needs more than the standard library."""

from boarmaze.pictures.find import find_job
from boarmaze.pictures.model import (
    MAX_BYTES,
    MAX_PIXELS,
    Found,
    Hints,
    Picture,
    is_picture,
    working_size,
)

__all__ = [
    "MAX_BYTES",
    "MAX_PIXELS",
    "Found",
    "Hints",
    "Picture",
    "find_job",
    "is_picture",
    "working_size",
]
