"""Whole fields, as arrays, from goals that vary. Each side prepares its map once."""

from collections.abc import Callable
from functools import partial

import dijkstra3d
import numpy as np
import tcod.path
from skimage.graph import MCP

import gridwend as gw
from harness import Row, race, require_agreement
from maps import Map


def race_fields(ground: Map, count: int, contenders: list[Callable]) -> list[float]:
    def each_goal(field: Callable, goals: list[tuple[int, int]]) -> None:
        for goal in goals:
            field(goal)

    batches = [partial(each_goal, field) for field in contenders]
    return race(batches, ground.open_cells(3 * count), turns=3)


def our_field(ground: Map, lengths: tuple[int, int]) -> Callable:
    world = gw.World(ground.cost, gw.Grid(8, corners="always", lengths=lengths))
    return lambda goal: world.field(goal, flow="outward").distances


def beside_tcod(ground: Map, count: int) -> Row:
    def theirs(goal):
        distance = tcod.path.maxarray(ground.cost.shape)
        distance[goal[::-1]] = 0
        return tcod.path.dijkstra2d(distance, ground.cost, 70, 99, out=distance)

    ours = our_field(ground, (70, 99))
    goal, is_open = ground.open_cells(1)[0], ground.cost > 0
    require_agreement(np.array_equal(ours(goal)[is_open], theirs(goal)[is_open] / 70), ground.name)
    return Row(f"  {ground.name}", *race_fields(ground, count, [theirs, ours]), "us")


def rescan_beside_tcod(ground: Map, count: int) -> Row:
    """Every open cell starts at -1.2 times its distance from a goal, as in a map for fleeing."""
    world = gw.World(ground.cost, gw.Grid(8, corners="always"))
    field = gw.Field(world)
    scenes = []
    for goal in ground.open_cells(3 * count):
        costs = world.field(goal).exact_costs()
        exact = np.where(costs == gw.NO_WAY, costs, costs * -1.2).astype(np.int32)
        scenes.append((exact, np.where(costs == gw.NO_WAY, np.inf, exact / 70)))

    def theirs(batch):
        return [tcod.path.dijkstra2d(exact, ground.cost, 70, 99, out=None) for exact, _ in batch]

    def ours(batch):
        rescanned = []
        for _, steps in batch:
            field.compute_from_array(steps, flow="outward")
            rescanned.append(field.exact_costs())
        return rescanned

    require_agreement(np.array_equal(ours(scenes[:1]), theirs(scenes[:1])), ground.name)
    return Row(f"  {ground.name}", *race([theirs, ours], scenes, turns=3), "us")


def beside_image_libraries(ground: Map, count: int) -> Row:
    """Both charge a diagonal step as much as a straight one."""
    weights = ground.as_floats()
    search = MCP(weights.astype(np.float64))

    def by_dijkstra3d(goal):
        return dijkstra3d.distance_field(weights.T, goal, connectivity=8).T

    def by_scikit_image(goal):
        return search.find_costs([goal[::-1]])[0]

    ours = our_field(ground, (1, 1))
    goal, is_open = ground.open_cells(1)[0], ground.cost > 0
    for theirs in by_dijkstra3d(goal), by_scikit_image(goal) - weights[goal[::-1]]:
        require_agreement(np.array_equal(ours(goal)[is_open], theirs[is_open]), ground.name)
    *peers, own = race_fields(ground, count, [by_dijkstra3d, by_scikit_image, ours])
    return Row(f"  {ground.name}", min(peers), own, "us")


def next_beside_indexing(ground: Map) -> Row:
    cells = ground.open_cells(40_000)
    field = gw.World(ground.cost).field(cells[0])
    distances = field.distances

    def index(batch):
        for _, row_and_column in batch:
            distances[row_and_column]

    def step(batch):
        for cell, _ in batch:
            field.next(cell)

    times = race([index, step], [(cell, cell[::-1]) for cell in cells], turns=20)
    return Row(f"  {ground.name}", *(1000 * time for time in times), "ns")
