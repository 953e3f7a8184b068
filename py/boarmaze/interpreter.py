"""Which Python this is.

The page's build settles each `if MICROPYTHON:` and `if not MICROPYTHON:`, so the page does not
download the branch that it never takes, nor what only that branch imports.
"""

import sys

MICROPYTHON = sys.implementation.name == "micropython"
