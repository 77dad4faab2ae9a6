# This file is generated from api/ by scripts/generate. Do not edit it.
from collections.abc import Sequence
from dataclasses import dataclass
from gridwend._records import exhaust
from gridwend.records.grid import Cell
from typing import Literal
from typing import TypeAlias

__all__ = ['Activity', 'Aim', 'Car', 'CarPhase', 'ChaseEvent', 'ChaseEventKind', 'Hunter', 'HunterOrder', 'PursuitOptions', 'PursuitState', 'SavedCar', 'SavedDeparture', 'SavedHunter']

Aim: TypeAlias = Literal['resting', 'hunting', 'going_home', 'ambushing', 'stranded', 'following']
Activity: TypeAlias = Literal['standing', 'walking', 'balked', 'waiting', 'inside', 'held', 'riding']
ChaseEventKind: TypeAlias = Literal['called', 'boarded', 'departed', 'entered', 'emerged', 'gave_up', 'home', 'stranded']
CarPhase: TypeAlias = Literal['open', 'closing', 'moving', 'opening']

@dataclass(frozen=True)
class PursuitOptions:
    """How long hunters wait, and how a step is cut into slices."""

    call_interval: int = 2000
    boarding_time: int = 3000
    lift_patience: int = 40000
    crawl_patience: int = 40000
    ambush_reach: int = 0
    longest_slice: int = 100
    searches_per_slice: int = 8


@dataclass(frozen=True)
class Hunter:
    """One monster.

    `mover`: It must have a body.
    `home`: By default `cell`.
    `tag`: The game's own name for it. Every save keeps it."""

    cell: Cell
    mover: int
    home: Cell | None = None
    hunting: bool = True
    moved_by_game: bool = False
    tag: int = 0


@dataclass(frozen=True)
class HunterOrder:
    """What a hunter is doing: it is `progress` of `length` along from `cell` to `next`."""

    hunter: int
    aim: Aim
    activity: Activity
    provoked: bool
    cell: Cell
    next: Cell
    pace: int
    progress: int
    length: int
    height: int
    way: int | None
    tag: int


@dataclass(frozen=True)
class ChaseEvent:
    """Something that a hunter did in a step. `riders` is for `departed`."""

    time: int
    hunter: int
    kind: ChaseEventKind
    cell: Cell
    way: int | None
    riders: int
    tag: int


@dataclass(frozen=True)
class Car:
    """The car of a lift. An idle one stands with its doors open."""

    phase: CarPhase
    floor: int
    bound_for: int
    height: int
    door_left: int
    holds_party: bool
    stopped: bool


@dataclass(frozen=True)
class SavedHunter:
    """A hunter in a save. `mover` is an index into `World.movers`."""

    tag: int
    mover: int
    cell: Cell
    home: Cell | None
    aim: Aim
    provoked: bool
    moved_by_game: bool
    vent: int
    trail_taken: int


@dataclass(frozen=True)
class SavedCar:
    """A lift in a save."""

    car: Car
    obstructed: bool
    given_up: bool
    patience_ends: int


@dataclass(frozen=True)
class SavedDeparture:
    """How the party last left a floor."""

    floor: int
    way: int
    number: int


@dataclass(frozen=True)
class PursuitState:
    """A chase, as plain data for a game's own save. With `details` it goes on exactly."""

    fingerprint: int
    time: int
    party: Cell | None
    trail: Sequence[SavedDeparture]
    hunters: Sequence[SavedHunter]
    cars: Sequence[SavedCar]
    shut: Sequence[int]
    details: bytes = b''

    def __post_init__(self) -> None:
        if hasattr(self.trail, "__next__"):
            exhaust(self, "trail")
        if hasattr(self.hunters, "__next__"):
            exhaust(self, "hunters")
        if hasattr(self.cars, "__next__"):
            exhaust(self, "cars")
        if hasattr(self.shut, "__next__"):
            exhaust(self, "shut")

