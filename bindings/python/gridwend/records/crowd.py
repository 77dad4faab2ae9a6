"""Agents, and what they did."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from gridwend.records.grid import Cell

AgentStatus: TypeAlias = Literal[
    "idle",
    "moved",
    "arrived",
    "gave_way",
    "resting",
    "waiting",
    "blocked",
    "planning",
    "at_way",
    "no_route",
    "too_far",
    "in_wall",
    "off_map",
]


@dataclass(frozen=True)
class Agent:
    """How one member of a crowd gets on with the others.

    A higher `priority` goes first and pushes. It moves in `speed` of every `top_speed` steps.
    Agents of other teams are obstacles.
    """

    priority: int = 0
    speed: int = 100
    team: int = 0
    pushable: bool = True


@dataclass(frozen=True)
class CrowdOptions:
    """`crowding` is the detour, in steps, that is worth it to miss one agent in the way.

    `budget` is about the most work that a step spends on routes. Agents that wait for their share
    report 'planning'.
    """

    crowding: int = 8
    patience: int = 8
    top_speed: int = 100
    allies_swap: bool = False
    max_agents: int = 1 << 20
    budget: int | None = None


@dataclass(frozen=True)
class AgentMove:
    """What one agent did in a step. `way` and `exit` are for the status 'at_way'."""

    agent: int
    start: Cell
    end: Cell
    status: AgentStatus
    blocker: int | None
    way: int | None
    exit: Cell
