"""`python -m boarmaze`."""

import sys

from boarmaze.cli import main

if __name__ == "__main__":
    sys.exit(main())
