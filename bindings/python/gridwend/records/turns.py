# This file is generated from api/ by scripts/generate. Do not edit it.
from collections.abc import Callable
from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import field
from gridwend._native import TurnLayers
from gridwend._records import exhaust
from gridwend.records.grid import Cell
from gridwend.records.grid import CellLike
from gridwend.records.grid import CellTest
from gridwend.records.grid import CellsLike
from gridwend.records.grid import Offset
from gridwend.records.search import SightOptions
from gridwend.records.world import Overlay
from numpy.typing import NDArray
from typing import Literal
from typing import TypeAlias
import numpy as np

__all__ = ['Approach', 'Attack', 'Behaviour', 'Border', 'Guess', 'HitTest', 'Occupant', 'Shortfall', 'Side', 'StepPrice', 'Strike', 'TerrainRules', 'Threat', 'TileRule', 'TileRules', 'TurnLayer', 'TurnOptions', 'TurnPath', 'TurnPosition', 'TurnRules', 'TurnStatus', 'TurnStep', 'TurnTable', 'Unit', 'Wanted', 'Zone', 'ZoneRule']

Wanted: TypeAlias = 'CellLike | CellsLike | CellTest'
#: What happens to a step that costs more than the unit has left.
Shortfall: TypeAlias = Literal['forgiven', 'refused']
#: What a zone of control does.
ZoneRule: TypeAlias = Literal['off', 'bars_crossing', 'ends_on_entry', 'ends_on_crossing']
#: When a unit may attack: as `attack_price` says, only with moves left, or after any move.
Attack: TypeAlias = Literal['by_price', 'needs_moves', 'after_move']
#: A unit has reached a goal when it is on it, covers it with any cell, or is beside it.
Approach: TypeAlias = Literal['onto', 'cover', 'beside']
#: What a step into an unknown tile is taken to cost.
Guess: TypeAlias = Literal['dearest', 'whole_move', 'impassable']
Behaviour: TypeAlias = Literal['normal', 'dont_enter', 'dont_leave', 'dont_stop', 'entry_ends_turn', 'stop_ends_turn']
Zone: TypeAlias = Literal['free', 'controlled', 'occupied']
Side: TypeAlias = Literal['friendly', 'enemy']
TurnStatus: TypeAlias = Literal['found', 'unreachable', 'out_of_moves', 'obstructed', 'budget_spent', 'out_of_date', 'not_searched']
TurnLayer: TypeAlias = Literal['price', 'extra_cost', 'reserve', 'behaviour', 'zone', 'dangerous', 'unknown', 'unseen']

@dataclass(frozen=True)
class TurnRules:
    """How one game counts moves.

    `friends`: Of a tile that holds a friendly unit.
    `whole_move`: The fragments in one move.
    `turn_factor`: The extra cost that weighs as much as one turn.
    `alternating_diagonals`: Every second diagonal step of a turn costs double."""

    shortfall: Shortfall = 'forgiven'
    zones: ZoneRule = 'bars_crossing'
    friends: Behaviour = 'normal'
    unknown: Guess = 'dearest'
    whole_move: int = 1
    turn_factor: int = 65536
    attack: Attack = 'by_price'
    alternating_diagonals: bool = False


@dataclass(frozen=True)
class TileRules:
    """All that a search knows of one tile. A negative price or reserve forbids it."""

    price: int = 1
    extra_cost: int = 0
    reserve: int = 1
    behaviour: Behaviour = 'normal'
    zone: Zone = 'free'
    dangerous: bool = False
    known: bool = True


@dataclass(frozen=True)
class TerrainRules:
    """What one terrain means to one type of unit.

    `price`: By default the mover's entry cost."""

    terrain: int
    price: int | None = None
    extra_cost: int = 0
    behaviour: Behaviour = 'normal'
    dangerous: bool = False
    no_zone: bool = False


@dataclass(frozen=True)
class Unit:
    """A unit with `move_rate` fragments a turn, and a tank of `fuel` turns if it needs one.

    `diagonals_taken`: This turn, for `alternating_diagonals`.
    `min_attack_range`: It cannot strike a nearer tile.
    `attack_sight`: With this, it strikes only tiles that it would see."""

    cell: Cell
    move_rate: int = 1
    moves_left: int | None = None
    fuel: int = 0
    fuel_left: int | None = None
    mover: int | None = None
    terrain: Sequence[TerrainRules] = ()
    ignores_zones: bool = False
    attack_range: int = 1
    diagonals_taken: int = 0
    min_attack_range: int = 0
    attack_sight: SightOptions | None = None

    def __post_init__(self) -> None:
        if hasattr(self.terrain, "__next__"):
            exhaust(self, "terrain")


@dataclass(frozen=True)
class Occupant:
    """Another unit, or a held city.

    `mover`: Gives its footprint. Without one it covers one cell.
    `is_city`: A city is remembered on an unseen tile.
    `is_hidden`: Only `walk` meets it."""

    cell: Cell
    side: Side = 'enemy'
    has_zone: bool = True
    mover: int | None = None
    is_city: bool = False
    is_hidden: bool = False

#: Adjusts the rules that hold on a tile.
TileRule: TypeAlias = Callable[[Cell, TileRules], TileRules]
#: The price of a step, given the tile's.
StepPrice: TypeAlias = Callable[[Cell, Cell, int], int]
HitTest: TypeAlias = Callable[[Cell, Cell], object]

@dataclass(frozen=True)
class TurnOptions:
    """The state of play. Its layers and callbacks are kept until the next query.

    `attack_price`: With this, a path may end in an attack at this price.
    `is_known`: There is fog where this is false.
    `least_price`: A promise that no step costs less, which speeds up a search.
    `is_seen`: False where the player knows the terrain but cannot see the units.
    `budget`: After about this much work `path` pauses, and other queries fail.
    `max_labels`: A search that needs more labels, of 32 bytes each, fails."""

    rules: TurnRules = field(default_factory=TurnRules)
    layers: TurnLayers | None = None
    occupants: Sequence[Occupant] = ()
    overlay: Overlay = field(default_factory=Overlay)
    attack_price: int | None = None
    refuel_points: CellsLike = ()
    max_turns: int | None = None
    omniscient: bool = False
    is_known: CellTest | None = None
    unknown_price: int | None = None
    layers_show_through_fog: bool = False
    tile: TileRule | None = None
    step: StepPrice | None = None
    least_price: int | None = None
    is_seen: CellTest | None = None
    approach: Approach = 'onto'
    budget: int | None = None
    max_labels: int | None = None

    def __post_init__(self) -> None:
        if hasattr(self.occupants, "__next__"):
            exhaust(self, "occupants")
        if hasattr(self.refuel_points, "__next__"):
            exhaust(self, "refuel_points")


@dataclass(frozen=True)
class TurnPosition:
    """A unit's state on reaching a tile.

    `turn`: The turns used up.
    `arrival_turn`: As a player counts: this turn is 1."""

    cell: Cell
    turn: int
    arrival_turn: int
    moves_left: int
    fuel_left: int
    may_stop: bool
    move_cost: int
    extra_cost: int
    combined_cost: int


@dataclass(frozen=True)
class TurnStep(TurnPosition):
    """A position on a path. In a wait the unit stays where it is and gives up its moves.

    `turn`: The turns used up.
    `arrival_turn`: As a player counts: this turn is 1."""

    is_wait: bool
    ends_turn: bool


@dataclass(frozen=True)
class TurnPath:
    """The steps from the start; none if a search finds no route.

    `obstacle`: The tile that obstructed a walk."""

    status: TurnStatus
    steps: Sequence[TurnStep]
    obstacle: Cell | None = None

    def __post_init__(self) -> None:
        if hasattr(self.steps, "__next__"):
            exhaust(self, "steps")


@dataclass(frozen=True, eq=False)
class TurnTable:
    """Members of `TurnPosition` as [y, x] arrays, with -1 where the unit cannot stop."""

    turn: NDArray[np.int64]
    arrival_turn: NDArray[np.int64]
    moves_left: NDArray[np.int64]
    move_cost: NDArray[np.int64]
    extra_cost: NDArray[np.int64]


@dataclass(frozen=True)
class Border:
    """One side of a tile, on the rim of an area."""

    inside: Cell
    facing: Offset


@dataclass(frozen=True)
class Threat:
    """A tile, and how many enemies can strike it."""

    cell: Cell
    attackers: int


@dataclass(frozen=True)
class Strike:
    """One enemy's threat to one tile.

    `enemy`: Its index in the list of enemies.
    `position`: The cheapest stop from which it can strike the tile."""

    cell: Cell
    enemy: int
    position: Cell

