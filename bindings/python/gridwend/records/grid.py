"""Cells and grids."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

if TYPE_CHECKING:
    from numpy.typing import NDArray

#: (x, y), or (x, y, floor) in a world that has any floor but 0.
Cell: TypeAlias = tuple[int, ...]
CellLike: TypeAlias = "Sequence[int] | NDArray[Any]"
#: Cells, or an array with a cell to a row.
CellsLike: TypeAlias = "Iterable[CellLike] | NDArray[Any]"
CellTest: TypeAlias = Callable[[Cell], object]

#: (x, y, width, height)
Rect: TypeAlias = tuple[int, int, int, int]
#: Columns and rows on a square grid, axial q and r on a hex grid.
Offset: TypeAlias = tuple[int, int]
Hex: TypeAlias = tuple[int, int]
Pixel: TypeAlias = tuple[float, float]
#: (straight, diagonal)
StepLengths: TypeAlias = tuple[int, int]

Layout: TypeAlias = Literal[
    "hex_odd_r",
    "hex_even_r",
    "hex_odd_q",
    "hex_even_q",
    "hex_axial",
    "hex_doubled_odd",
    "hex_doubled_even",
    "staggered_odd_r",
    "staggered_even_r",
    "staggered_odd_q",
    "staggered_even_q",
]
#: When a diagonal step may pass the corner of a wall: never, past one, or between two.
Corners: TypeAlias = Literal["never", "one", "always"]
Wrap: TypeAlias = Literal["none", "x", "y", "xy"]
Lean: TypeAlias = Literal["right", "left"]


@dataclass(frozen=True)
class Grid:
    """The geometry of a map: squares with 4 or 8 neighbours, hexes, or staggered diamonds.

    `corners` and `lengths` are for 8 neighbours. A step is the straight length, so (1, 1) makes
    a diagonal cost one step and (2, 3) one and a half.
    """

    kind: Literal[4, 8] | Layout = 8
    corners: Corners = "never"
    lengths: StepLengths = (70, 99)
    wrap: Wrap = "none"
    #: Only a staggered kind reads this.
    neighbourhood: Literal[4, 8] = 8


#: A grid, or only its kind.
GridLike: TypeAlias = Grid | Literal[4, 8] | Layout
