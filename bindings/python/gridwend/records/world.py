# This file is generated from api/ by scripts/generate. Do not edit it.
from collections.abc import Mapping
from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import field
from gridwend._native import CostLayer
from gridwend._records import exhaust
from gridwend.records.grid import Cell
from gridwend.records.grid import CellsLike
from gridwend.records.grid import Corners
from gridwend.records.grid import Offset
from gridwend.records.grid import Rect
from gridwend.records.grid import StepLengths
from typing import Literal
from typing import TypeAlias

__all__ = ['Body', 'Climbing', 'Cover', 'Edge', 'Fit', 'Lift', 'Measures', 'Mover', 'Opacity', 'Overlay', 'Region', 'Way', 'WayKind', 'WorldLimits']

#: The side that two cells share. A one-way edge leads from the first cell named to the second.
Edge: TypeAlias = Literal['open', 'wall', 'one_way']
Opacity: TypeAlias = Literal['usual', 'clear', 'opaque']
WayKind: TypeAlias = Literal['stairs', 'pit', 'portal', 'ladder', 'spiral', 'duct', 'vent', 'lift']
#: A way's hatch or grate.
Cover: TypeAlias = Literal['none', 'open', 'shut']
Fit: TypeAlias = Literal['no', 'crouched', 'upright']

@dataclass(frozen=True)
class Body:
    """A mover's size, its speeds in millimetres a second, and its skills."""

    width: int = 700
    height: int = 1800
    move_speed: int = 3000
    climb_speed: int = 4000
    hover_height: int = 5000
    flies: bool = False
    climbs: bool = False
    opens_hatches: bool = False
    drops: bool = False


@dataclass(frozen=True)
class Measures:
    """The scale of a world, and of its narrow places."""

    cell_size: int = 2000
    floor_height: int = 4000
    crawl_height: int = 1200
    crawl_width: int = 1500
    widest_croucher: int = 1300
    tallest_croucher: int = 1600
    crouched_height: int = 1000
    crouch_pace: int = 500
    duct_pace: int = 500
    spiral_pace: int = 600
    fall_speed: int = 8000
    hatch_time: int = 1000


@dataclass(frozen=True)
class Climbing:
    """How a mover meets heights and the costs of sides. By default it ignores heights.

    `max_up`: No move rises by more than this.
    `max_down`: No move drops by more than this.
    `up_cost`: The straight steps that each unit of height gained adds to a move.
    `down_cost`: The same for each unit lost.
    `flies`: It flies over heights, and pays for no side."""

    max_up: int | None = None
    max_down: int | None = None
    up_cost: int = 0
    down_cost: int = 0
    flies: bool = False


@dataclass(frozen=True)
class Mover:
    """One kind of traveller. Its neighbourhood, corners and lengths default to the world's.

    `costs`: Where numbers are costs. One that is not listed costs itself.
    `footprint`: The cells that it covers, from its position.
    `shuns`: The kinds of way that it does not take.
    `tiles`: Where numbers are tile ids: the cost of every id, or `forbidden`.
    `layers`: Cost layers that are part of its map in every search."""

    costs: Mapping[int, int] = field(default_factory=dict)
    footprint: Sequence[Offset] = ((0, 0),)
    shuns: Sequence[WayKind] = ()
    neighbourhood: Literal[4, 8] | None = None
    corners: Corners | None = None
    lengths: StepLengths | None = None
    body: Body | None = None
    tiles: Mapping[int, int] = field(default_factory=dict)
    climbing: Climbing = field(default_factory=Climbing)
    layers: Mapping[CostLayer, int] | Mapping[int, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if hasattr(self.footprint, "__next__"):
            exhaust(self, "footprint")
        if hasattr(self.shuns, "__next__"):
            exhaust(self, "shuns")


@dataclass(frozen=True)
class Way:
    """A move between two cells that need not touch or share a floor.

    `steps`: The price for a mover with no body. One with a body pays for its time.
    `opening`: The widest body that passes; 0 for any.
    `length`: By default the rise or the distance.
    `lift`: The world sets this."""

    start: Cell
    end: Cell
    kind: WayKind = 'stairs'
    steps: int = 1
    one_way: bool = False
    cover: Cover = 'none'
    opening: int = 0
    length: int = 0
    lift: int | None = None


@dataclass(frozen=True)
class Lift:
    """A car that serves the floors of `stops`, and starts at the first."""

    stops: CellsLike
    shaft: CellsLike = field(default_factory=list)
    speed: int = 2000
    door_time: int = 1000
    door_width: int = 1180
    car_length: int = 2500
    rider_gap: int = 100
    steps: int = 1

    def __post_init__(self) -> None:
        if hasattr(self.stops, "__next__"):
            exhaust(self, "stops")
        if hasattr(self.shaft, "__next__"):
            exhaust(self, "shaft")


@dataclass(frozen=True)
class Overlay:
    """Changes one search without editing the world.

    `dearer`: Adds to the cost of entering cells.
    `only_floor`: Keep to one floor.
    `layers`: Cost layers that the search sees, with their weights."""

    blocked: CellsLike = ()
    dearer: Mapping[Cell, int] = field(default_factory=dict)
    closed_ways: Sequence[int] = ()
    only_floor: int | None = None
    layers: Mapping[CostLayer, int] | Mapping[int, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if hasattr(self.blocked, "__next__"):
            exhaust(self, "blocked")
        if hasattr(self.closed_ways, "__next__"):
            exhaust(self, "closed_ways")


@dataclass(frozen=True)
class WorldLimits:
    """Larger input is refused before any memory is taken for it."""

    max_side: int = 65536
    max_cells: int = 268435456
    max_floors: int = 4096


@dataclass(frozen=True)
class Region:
    """A largest set of cells that two-way moves join.

    `size`: The number of its cells.
    `cell`: The one of its cells that the name stands for.
    `bounds`: The least rectangle that holds its cells, whatever their floors."""

    name: int
    size: int
    cell: Cell
    bounds: Rect
    first_floor: int
    last_floor: int

