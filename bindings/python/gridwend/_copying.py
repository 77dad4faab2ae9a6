"""Gives every class of the native module `pickle`, `copy.copy` and `copy.deepcopy`.

An object is taken apart into plain values and the objects that it refers to, such as its world.
Python copies each of those once, so objects that shared a world share its copy.
"""

import copy
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import gridwend._native
from gridwend.errors import Error

_native: Any = gridwend._native  # The stubs leave out the private members that are used here.
Parts = tuple[Any, ...]


class Form(NamedTuple):
    """How one class is copied. A pickle holds the parts, so they must not change."""

    take_apart: Callable[[Any], Parts]
    put_together: Callable[..., Any]
    #: In place of `take_apart`, for a copy in this process. Its parts may hold a `Clone`.
    for_deepcopy: Callable[[Any], Parts] | None = None


class Clone:
    """Stands for a save. A clone is quicker, and `copy_from` knows which fields belong together."""

    def __init__(self, make: Callable[[Any], Any]):
        self.on = make

    def __deepcopy__(self, _: object) -> "Clone":
        return self


def alone(kind: Any, *limits: int) -> Form:
    return Form(lambda it: (kind.to_bytes(it),), lambda save: kind.from_bytes(save, *limits))


def on_a_world(kind: Any, followers: Callable[[Any], Iterable[int]] = lambda _: ()) -> Form:
    """A save does not hold the fields that agents follow, so they are joined up again."""

    def take_apart(it: Any, save: Callable[[Any], Any] = kind.to_bytes) -> Parts:
        world, by_slot = it._world(), it._kept()
        kept = [(agent, by_slot.get(agent >> 32)) for agent in followers(it)] if by_slot else []
        fields = [(agent, field) for agent, field in kept if field is not None]
        return world, save(it), [pair for pair in fields if pair[1]._world() is world]

    def put_together(world: Any, save: bytes | Clone, fields: list[tuple[int, Any]]) -> Any:
        made = save.on(world) if isinstance(save, Clone) else kind.from_bytes(world, save)
        for agent, field in fields:
            with suppress(Error):  # The original can no longer follow it either.
                made.follow(agent, field)
        return made

    clone = getattr(kind, "copy_onto", kind.copy)
    return Form(
        take_apart, put_together, lambda it: take_apart(it, lambda _: Clone(partial(clone, it)))
    )


def following_agents(crowd: Any) -> Iterable[int]:
    agents = _native.Crowd.agents.__get__(crowd).tolist()
    return (agent for agent in agents if _native.Crowd.is_following(crowd, agent))


def following_hunters(chase: Any) -> Iterable[int]:
    orders = _native.Pursuit.orders.__get__(chase)
    return (order.hunter for order in orders if order.aim == "following")


def in_parts(kind: Any, more: Callable[[Any], Parts] = lambda _: ()) -> Form:
    return Form(lambda it: (it._world(), *it._parts(), *more(it)), kind._from_parts)


def read(kind: Any, names: str) -> Callable[[Any], Parts]:
    """Reads the class's own properties, whatever a subclass has put in their place."""
    return lambda it: tuple(getattr(kind, name).__get__(it) for name in names.split())


def pause_again(searcher: Any, begin: Callable[[], Any], budgets: list[int]) -> None:
    """Spends the same budgets on a search. If edits let it end sooner, it stops just short."""
    if begin().status != "budget_spent":
        searcher._owe_answer()
        return
    for spent, budget in enumerate(budgets):
        if searcher.resume(budget).status != "budget_spent":
            pause_again(searcher, begin, budgets[:spent])
            return


def finder_from(world: Any, mover: int, paused: Any) -> Any:
    finder = _native.Finder._from_parts(world, mover)
    if paused:
        start, goals, keywords, budgets = paused
        first, *rest = budgets or [0]
        find = finder.find_nearest if isinstance(goals, _native.GoalSet) else finder.find
        # An error means that an edit has ended the search, so `resume` fails in the original too.
        with suppress(Error):
            pause_again(finder, partial(find, start, goals, budget=first, **keywords), rest)
    return finder


def turn_search_from(world: Any, paused: Any) -> Any:
    search = _native.TurnSearch(world)
    if paused:
        with suppress(Error):  # As for a finder.
            pause_again(search, partial(search.path, *paused[0]), paused[1])
    return search


def tiles_from(search: Any, is_current: bool, arguments: Parts, taken: int) -> Any:
    if not is_current:
        world = _native.World([[1]])
        tiles = _native.TurnSearch(world).explore(gridwend.Unit((0, 0)))
        world.set_terrain((0, 0), 2)  # It now fails as the original does.
        return tiles
    tiles = _native.TurnSearch(search._world()).explore(*arguments)
    next(islice(tiles, taken, taken), None)
    return tiles


def updated(prepared: Any, is_current: bool) -> Any:
    """Landmarks and a hierarchy follow from their world, so they are prepared again."""
    if is_current:
        prepared.update()
    return prepared


def landmarks_from(world: Any, mover: int, is_current: bool) -> Any:
    return updated(_native.Landmarks._from_parts(world, mover), is_current)


def hierarchy_from(world: Any, saved: bytes, is_current: bool) -> Any:
    return updated(_native.Hierarchy.from_bytes(world, saved), is_current)


def scene_from(text: bytes, ticks: int) -> Any:
    scene = _native.parse_chase_scene(text)
    for _ in range(ticks):
        scene.advance()
    return scene


FORMS = {
    "ChaseScene": Form(lambda it: it._parts(), scene_from),
    "CostLayer": Form(lambda it: (it._world(), it.id), _native.CostLayer.of),
    "Finder": Form(in_parts(_native.Finder, lambda it: (it._paused(),)).take_apart, finder_from),
    "Geometry": Form(read(_native.Geometry, "grid bounds"), _native.Geometry),
    "Hierarchy": Form(lambda it: (it._world(), it.to_bytes(), it.is_current), hierarchy_from),
    "Landmarks": Form(lambda it: (it._world(), *it._parts(), it.is_current), landmarks_from),
    "MapFile": Form(
        read(_native.MapFile, "world format layers places wall_rule floor_names"),
        _native.MapFile._from_parts,
    ),
    "Path": in_parts(_native.Path),
    "Projection": Form(
        read(_native.Projection, "grid tile"), lambda grid, tile: _native.Projection(grid, **tile)
    ),
    "Scout": in_parts(_native.Scout),
    "Sight": in_parts(_native.Sight, read(_native.Sight, "cells")),
    "TurnSearch": Form(lambda it: (it._world(), it._paused()), turn_search_from),
    "TurnTiles": Form(lambda it: it._parts(), tiles_from),
    "World": alone(_native.World, 2**63 - 1),
    "KdTree": alone(_native.KdTree),
    "Quadtree": alone(_native.Quadtree),
    "Field": on_a_world(_native.Field),
    "GoalSet": on_a_world(_native.GoalSet),
    "RegionMap": on_a_world(_native.RegionMap),
    "Hunts": on_a_world(_native.Hunts),
    "TurnLayers": on_a_world(_native.TurnLayers),
    "Crowd": on_a_world(_native.Crowd, following_agents),
    "Pursuit": on_a_world(_native.Pursuit, following_hunters),
}


def name_of(kind: type) -> str:
    """Of the native class that it is, or is a subclass of."""
    return next(each.__name__ for each in kind.__mro__ if each.__module__ == _native.__name__)


def as_kind(kind: Any, made: Any) -> Any:
    """A subclass's `__init__` is not called, as is Python's custom."""
    if type(made) is kind:
        return made
    blank = getattr(_native, name_of(kind)).__new__(kind)
    made._fill(blank, made)
    return blank


def load(kind: Any, spelling: int | None, *parts: Any) -> Any:
    """Pickles name this function."""
    made = FORMS[name_of(kind)].put_together(*parts)
    if spelling is not None:
        made._spelling = spelling
    return as_kind(kind, made)


def reduce(it: Any, is_deepcopy: bool = False) -> tuple[Any, Parts, Any]:
    form = FORMS[name_of(type(it))]
    parts = (form.for_deepcopy if is_deepcopy and form.for_deepcopy else form.take_apart)(it)
    return load, (type(it), getattr(it, "_spelling", None), *parts), it.__getstate__()


def finish(it: Any, memo: dict[int, Any] | None, make: Callable[[], Any], *state: Any) -> Any:
    """Makes the copy and gives it its attributes, which are copied too if there is a `memo`."""
    return copy._reconstruct(it, memo, make, (), *state)  # type: ignore[attr-defined]


def deepcopy(it: Any, memo: dict[int, Any]) -> Any:
    """As `copy` would do by itself, but an attribute of a part may lead back to the object."""
    maker, parts, *state = (
        reduce(it, is_deepcopy=True) if it.__class__.__reduce__ is reduce else it.__reduce__()
    )
    parts = copy.deepcopy(parts, memo)
    return memo[id(it)] if id(it) in memo else finish(it, memo, lambda: maker(*parts), *state)


def copy_world(it: Any, memo: dict[int, Any] | None = None) -> Any:
    """A clone is quicker than a save, since it keeps what the world has derived."""
    return finish(it, memo, lambda: as_kind(type(it), _native.World.copy(it)), it.__getstate__())


for name in FORMS:
    getattr(_native, name).__reduce__ = reduce
    getattr(_native, name).__deepcopy__ = deepcopy
_native.World.__copy__ = _native.World.__deepcopy__ = copy_world
