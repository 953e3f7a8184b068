"""Where the tests' data lies."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "tests" / "cases"
PUBLIC = Path(os.environ.get("BOARMAZE_PUBLIC", ROOT.parent / "shared" / "public"))

needs_public = pytest.mark.skipif(
    not PUBLIC.is_dir(),
    reason="other people's benchmark files are not shipped: set BOARMAZE_PUBLIC to their folder",
)
