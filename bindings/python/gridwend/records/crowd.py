# This file is generated from api/ by scripts/generate. Do not edit it.
from dataclasses import dataclass
from gridwend._records import exhaust
from gridwend.records.grid import Cell
from gridwend.records.grid import CellsLike
from typing import Literal
from typing import TypeAlias

__all__ = ['Agent', 'AgentMove', 'AgentOrder', 'AgentStatus', 'CrowdOptions', 'OrderKind']

AgentStatus: TypeAlias = Literal['idle', 'moved', 'arrived', 'gave_way', 'resting', 'waiting', 'blocked', 'planning', 'at_way', 'no_route', 'too_far', 'in_wall', 'off_map']

@dataclass(frozen=True)
class Agent:
    """How one member of a crowd gets on with the others.

    `priority`: Higher goes first, and pushes lower out of its way.
    `speed`: It moves in `speed` of every `top_speed` steps.
    `team`: Agents of other teams are obstacles."""

    priority: int = 0
    speed: int = 100
    team: int = 0
    pushable: bool = True


@dataclass(frozen=True)
class CrowdOptions:
    """How a whole crowd behaves.

    `crowding`: The steps of detour that are worth it to miss one agent in the way.
    `budget`: About the most work that a step spends on searching.
    `timed_moves`: Whether a move takes as long as it costs.
    `harm`: Nobody gives way onto ground that costs this many times its cheapest.
    `use_hierarchy`: Plan long trips with a hierarchy: quicker, and a little dearer."""

    crowding: int = 8
    patience: int = 8
    top_speed: int = 100
    allies_swap: bool = False
    max_agents: int = 1048576
    budget: int | None = None
    timed_moves: bool = False
    harm: int = 10
    use_hierarchy: bool = False


@dataclass(frozen=True)
class AgentMove:
    """What one agent did in a step. `way` and `exit` are for the status `at_way`.

    `progress`: With `timed_moves`, how far it has come, in thousandths."""

    agent: int
    start: Cell
    end: Cell
    status: AgentStatus
    blocker: int | None
    way: int | None
    exit: Cell
    progress: int = 1000

OrderKind: TypeAlias = Literal['none', 'go_to', 'hunt', 'follow', 'group']

@dataclass(frozen=True)
class AgentOrder:
    """What an agent was last told to do. A place is a `cell`, or else `any_of` several."""

    kind: OrderKind = 'none'
    cell: Cell | None = None
    any_of: CellsLike = ()
    next_to: bool = False
    within: int | None = None
    target: int | None = None

    def __post_init__(self) -> None:
        if hasattr(self.any_of, "__next__"):
            exhaust(self, "any_of")

