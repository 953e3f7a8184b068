"""Checking someone's own solution: try it on seeded boards, and shrink the first that it fails.

This package also runs in Pyodide, so it starts no process. What it cannot stop from inside is left
to a watchdog outside: see `check_job`.
"""

from boarmaze.check.faults import Fault, Stop, out_of_memory, out_of_time, too_much_output
from boarmaze.check.function import check_job
from boarmaze.check.learner import STARTER, Function, Run, load, run
from boarmaze.check.verdict import Verdict

__all__ = [
    "STARTER",
    "Fault",
    "Function",
    "Run",
    "Stop",
    "Verdict",
    "check_job",
    "load",
    "out_of_memory",
    "out_of_time",
    "run",
    "too_much_output",
]
