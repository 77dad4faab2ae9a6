# This file is generated from api/ by scripts/generate. Do not edit it.
from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Sequence
from dataclasses import dataclass
from numpy.typing import NDArray
from typing import Any
from typing import Literal
from typing import TypeAlias

__all__ = ['Cell', 'CellLike', 'CellTest', 'CellsLike', 'Corners', 'Grid', 'GridLike', 'Hex', 'Layout', 'Lean', 'Offset', 'Pixel', 'Rect', 'StepLengths', 'Wrap']

#: (x, y) or (x, y, floor). A type checker takes it for either.
Cell: TypeAlias = tuple[Any, ...]
CellLike: TypeAlias = 'Sequence[int] | NDArray[Any]'
#: Cells, or an array with a cell to a row.
CellsLike: TypeAlias = 'Iterable[CellLike] | NDArray[Any]'
#: A rectangle of cells: its top left corner and its size.
Rect: TypeAlias = tuple[int, int, int, int]
#: Columns and rows on a square grid, axial q and r on the others.
Offset: TypeAlias = tuple[int, int]
Hex: TypeAlias = tuple[int, int]
#: A position on the screen, with y downwards.
Pixel: TypeAlias = tuple[float, float]
#: The lengths of a straight step and a diagonal one.
StepLengths: TypeAlias = tuple[int, int]
CellTest: TypeAlias = Callable[[Cell], object]
#: How coordinates map to cells: odd or even rows (r) or columns (q) are pushed along.
Layout: TypeAlias = Literal['hex_odd_r', 'hex_even_r', 'hex_odd_q', 'hex_even_q', 'hex_axial', 'hex_doubled_odd', 'hex_doubled_even', 'staggered_odd_r', 'staggered_even_r', 'staggered_odd_q', 'staggered_even_q']
#: When a diagonal step may pass the corner of a wall: never, past one, or between two.
Corners: TypeAlias = Literal['never', 'one', 'always']
Wrap: TypeAlias = Literal['none', 'x', 'y', 'xy']
#: The side that a line takes where it runs exactly between two cells.
Lean: TypeAlias = Literal['right', 'left']

@dataclass(frozen=True)
class Grid:
    """The geometry of a map: squares with 4 or 8 neighbours, hexes, or staggered diamonds.

    `lengths`: (1, 1) makes a diagonal one step, and (2, 3) one and a half.
    `neighbourhood`: Only a staggered kind reads this."""

    kind: Literal[4, 8] | Layout = 8
    corners: Corners = 'never'
    lengths: StepLengths = (70, 99)
    wrap: Wrap = 'none'
    neighbourhood: Literal[4, 8] = 8

#: A grid, or only its kind.
GridLike: TypeAlias = Grid | Literal[4, 8] | Layout
