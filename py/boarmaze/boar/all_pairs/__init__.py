"""All pairs at once. Read `network`, `hierarchy`, `lanes` and `pairs`, in that order.

`sweep` and `landmarks` stand in for the hierarchy on some regular patterns of walls.
"""
