"""Which Python this is.

The page's build settles each `if MICROPYTHON:` and `if not MICROPYTHON:`, so the page does not
download the branch that it never takes, nor what only that branch imports.
"""

import sys
import time

MICROPYTHON = sys.implementation.name == "micropython"


def seconds() -> float:
    """A clock for measuring work. MicroPython's ticks would wrap round."""
    if MICROPYTHON:
        return time.time_ns() / 1e9
    else:
        return time.perf_counter()
