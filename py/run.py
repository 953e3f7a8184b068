"""Runs the command line from a checkout, with nothing installed: python3 py/run.py serve"""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (no installer has checked it here)
        sys.exit("Boar Maze needs Python 3.11 or newer.")

    from boarmaze.cli import main

    sys.exit(main())
