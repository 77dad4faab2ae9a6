# This file is generated from api/ by scripts/generate. Do not edit it.
from collections.abc import Callable
from collections.abc import Mapping
from dataclasses import dataclass
from gridwend.records.grid import Cell
from gridwend.records.grid import CellLike
from gridwend.records.grid import CellsLike
from gridwend.records.grid import Offset
from typing import Any
from typing import Literal
from typing import TypeAlias

__all__ = ['CellOf', 'Flow', 'Goals', 'HuntCounters', 'Measure', 'PathReason', 'PathStatus', 'Reached', 'SightOptions', 'Waypoints']

#: By moves, which gives a square, a diamond or a hexagon; or straight, which gives a circle.
Measure: TypeAlias = Literal['moves', 'straight']

@dataclass(frozen=True)
class SightOptions:
    """How far an eye sees, which way, and past what.

    `light_walls`: Also show a wall whose face is seen, so that rooms are drawn whole.
    `straight_radius`: If above 0, a limit in a straight line, which need not be whole.
    `facing`: The middle of the cone, in the axes of the grid's directions.
    `cone_width`: In degrees. 0 and 360 see all round.
    `block_diagonal_gaps`: Do not see between opaque cells that touch at a corner.
    `eye_height`: If above 0, heights count, and eyes are this far above the ground.
    `opaque_height`: How tall opaque cells and edges are. With 0 nobody sees over them."""

    radius: int | None = None
    measure: Measure = 'moves'
    light_walls: bool = False
    straight_radius: float = 0
    facing: Offset = (0, 0)
    cone_width: int = 0
    block_diagonal_gaps: bool = False
    eye_height: int = 0
    opaque_height: int = 0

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
PathReason: TypeAlias = Literal['none', 'goal_blocked', 'no_route', 'over_limit', 'budget_spent', 'unloaded']
