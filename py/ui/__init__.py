"""The page. It runs on MicroPython, and leaves every rule to the solver."""
