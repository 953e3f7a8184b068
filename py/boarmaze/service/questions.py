"""The table of questions."""

from importlib import import_module

from boarmaze.jobs import Job
from boarmaze.service.request import Data, Request

# Each question, the most urgent first, and the module that has a function of its name.
# A module is imported when first asked for, so that the first answer waits for no other.
QUESTIONS = {
    "read": "boards",
    "generate": "boards",
    "puzzle": "workshop",
    "examples": "boards",
    "path": "path",
    "path_to": "path",
    "step": "path",
    "step_to": "path",
    "race": "path",
    "play": "play",
    "own": "boar",
    "foods": "boar",
    "traps": "boar",
    "boar_to": "boar",
    "run": "play",
    "challenge": "play",
    "export": "exports",
    "boar": "boar",
    "directions": "exports",
    "survey": "boar",
    "harden": "workshop",
    "rules": "boar",
}


def begin(question: str, request: Request, arguments: Data) -> Job[Data]:
    module = import_module(f"boarmaze.service.{QUESTIONS[question]}")
    answer: Job[Data] = getattr(module, question)(request, **arguments)
    return (yield from answer)
