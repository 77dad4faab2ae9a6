# This file is generated from api/ by scripts/generate. Do not edit it.
from collections.abc import Callable
from collections.abc import Mapping
from dataclasses import dataclass
from gridwend.records.grid import Cell
from gridwend.records.grid import CellLike
from gridwend.records.grid import CellsLike
from typing import Any
from typing import Literal
from typing import TypeAlias

__all__ = ['CellOf', 'Flow', 'Goals', 'HuntCounters', 'Measure', 'PathReason', 'PathStatus', 'Reached', 'Waypoints']

#: By moves, which gives a square, a diamond or a hexagon; or straight, which gives a circle.
Measure: TypeAlias = Literal['moves', 'straight']
#: A cell, cells, or a mapping from cells to their own costs.
Goals: TypeAlias = 'CellLike | CellsLike | Mapping[Any, float]'
#: Given a floor and an id, the object's cell.
CellOf: TypeAlias = Callable[[int, int], 'CellLike | None']
#: The cost of getting from each cell towards a goal, or outward from a goal to each cell.
Flow: TypeAlias = Literal['towards', 'outward']

@dataclass(frozen=True)
class HuntCounters:
    """Maps computed, repaired and evicted so far; the work that took; and what is kept now."""

    computed: int
    repaired: int
    evicted: int
    work: int
    maps: int
    bytes: int


@dataclass(frozen=True)
class Reached:
    """An object, and the cost of walking to it. A search for cells gives no id."""

    id: int
    cell: Cell
    cost: float

Waypoints: TypeAlias = Literal['none', 'bends', 'any_angle']
PathStatus: TypeAlias = Literal['found', 'closest', 'unreachable', 'budget_spent']
#: Why the goal was not reached.
PathReason: TypeAlias = Literal['none', 'goal_blocked', 'no_route', 'over_limit', 'budget_spent']
