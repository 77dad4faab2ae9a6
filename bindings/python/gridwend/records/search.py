"""The words and results of sight, fields and routes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from gridwend.records.grid import Cell, CellLike, CellsLike

#: By moves, which gives a square, a diamond or a hexagon; or straight, which gives a circle.
Measure: TypeAlias = Literal["moves", "straight"]
Flow: TypeAlias = Literal["towards", "outward"]
#: A cell, cells, or a mapping from cells to their own costs.
Goals: TypeAlias = "CellLike | CellsLike | Mapping[Any, float]"
#: Given a floor and an id, the object's cell.
CellOf: TypeAlias = Callable[[int, int], "CellLike | None"]

Waypoints: TypeAlias = Literal["none", "bends", "any_angle"]
PathStatus: TypeAlias = Literal["found", "closest", "unreachable", "budget_spent"]
PathReason: TypeAlias = Literal["none", "goal_blocked", "no_route", "over_limit", "budget_spent"]


@dataclass(frozen=True)
class Reached:
    """An object, and the steps that it takes to walk there."""

    id: int
    cell: Cell
    cost: float


@dataclass(frozen=True)
class HuntCounters:
    """Maps computed, repaired and evicted so far; the work that took; and what is kept now."""

    computed: int
    repaired: int
    evicted: int
    work: int
    maps: int
    bytes: int
