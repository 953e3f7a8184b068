"""The page's state, and every way to change it. Knows no DOM."""
