"""What a world is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from gridwend.records.grid import Cell, CellsLike, Corners, Offset, StepLengths

Edge: TypeAlias = Literal["open", "wall", "one_way"]
Opacity: TypeAlias = Literal["usual", "clear", "opaque"]
WayKind: TypeAlias = Literal["stairs", "pit", "portal"]


@dataclass(frozen=True)
class Mover:
    """One kind of traveller.

    `costs` maps terrain to entry cost; a terrain that is not listed costs its own number.
    `footprint` has the offsets of the cells that it covers. It takes no way of a kind that it
    `shuns`. `neighbours`, `corners` and `lengths` default to the world's.
    """

    costs: Mapping[int, int] = field(default_factory=dict)
    footprint: Sequence[Offset] = ((0, 0),)
    shuns: Sequence[WayKind] = ()
    neighbours: Literal[4, 8] | None = None
    corners: Corners | None = None
    lengths: StepLengths | None = None


@dataclass(frozen=True)
class Way:
    """A move between two cells that need not touch or share a floor, for the price of `steps`."""

    start: Cell
    end: Cell
    kind: WayKind = "stairs"
    steps: int = 1
    one_way: bool = False


@dataclass(frozen=True)
class Overlay:
    """Changes one search without editing the world. `dearer` adds to the cost of entering cells."""

    blocked: CellsLike = ()
    dearer: Mapping[Cell, int] = field(default_factory=dict)
    closed_ways: Sequence[int] = ()
    only_floor: int | None = None


@dataclass(frozen=True)
class WorldLimits:
    """Larger input is refused before any memory is taken for it."""

    max_side: int = 65_536
    max_cells: int = 1 << 28
    max_floors: int = 4_096
