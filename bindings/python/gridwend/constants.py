"""Constants that the manual names, in the forms that Python's calls take."""

import math

from gridwend._native import NO_WAY

__all__ = ["ALL_TEAMS", "ANY_RADIUS", "EQUAL_DIAGONALS", "HIGHEST_COST", "UNLIMITED"]

#: As `teams`: every one.
ALL_TEAMS = 0xFFFF_FFFF
#: As a radius of sight: no limit.
ANY_RADIUS = None
#: As `lengths`: a diagonal is one step.
EQUAL_DIAGONALS = (1, 1)
#: The highest of a field's `exact_costs` that is no `NO_WAY`.
HIGHEST_COST = NO_WAY - 1
#: As `max_cost`: no limit.
UNLIMITED = math.inf
