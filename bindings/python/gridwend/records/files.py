"""What files are read into."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from gridwend._native import World
from gridwend.records.grid import Cell, Rect
from gridwend.records.turns import TurnOptions, Unit

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

DecimalMark: TypeAlias = Literal["detect", "point", "comma"]


@dataclass(frozen=True, eq=False)
class PointsFile:
    """An item for each data row. `floors` and `names` are empty without such a column."""

    points: "NDArray[np.float32]"
    floors: list[int]
    names: list[str]


@dataclass(frozen=True)
class ScenarioQuery:
    """A line of a Moving AI scenario. `length` is in steps."""

    start: Cell
    goal: Cell
    length: float
    map_bounds: Rect
    line: int


@dataclass(frozen=True)
class Scenario:
    """The queries of a Moving AI scenario, and the map that they are for."""

    name: str
    map: Path
    queries: list[ScenarioQuery]


@dataclass(frozen=True)
class TurnScene:
    """One unit on one floor, ready for a `TurnSearch`."""

    world: World
    unit: Unit
    options: TurnOptions
    name: str
