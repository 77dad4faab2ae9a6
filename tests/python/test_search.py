import math

import numpy as np
import pytest

import gridwend as gw
from support import listed, open_world, plain_distances, random_costs, world_of


@pytest.mark.parametrize("seed", range(10))
def test_fields_and_paths_agree_with_plain_dijkstra(seed):
    cost = random_costs(seed)
    world = gw.World(cost)
    field = world.field([(0, 0)])
    for _ in range(2):
        expected = plain_distances(cost, (0, 0))
        cells = np.argwhere(cost)[:, ::-1]
        costs = expected[cost > 0].tolist()
        assert np.array_equal(field.distances, expected)
        assert field.cost_each(cells).tolist() == costs
        assert [path.cost for path in world.paths(cells, np.zeros_like(cells))] == costs
        cost[1:9, 5] = seed % 2
        world.paste(cost)
        field.update()


def test_every_way_to_read_a_move_agrees():
    cost = random_costs(3)
    field = gw.World(cost).field((0, 0))
    cells = np.argwhere(cost)[:, ::-1]
    steps = [field.next(cell) or cell for cell in listed(cells)]
    assert listed(field.next_each(cells)) == steps
    assert listed(cells + field.arrows()[cost > 0]) == steps


def test_reading_a_field():
    field = world_of("...#.", ".2.#.").field((0, 0))
    assert [field.cost(cell) for cell in [(2, 1), (4, 0), (-1, 0)]] == [3, None, None]
    assert [field.next(cell) for cell in [(0, 0), (4, 0), (99, 0)]] == [None] * 3
    assert listed(field.route((2, 1))) == [(2, 1), (2, 0), (1, 0), (0, 0)]
    assert field.route((4, 0)).shape == (0, 2)
    assert sorted(listed(field.best_steps((1, 1)))) == [(0, 1), (1, 0)]
    assert field.next_free((1, 1), lambda cell: cell != (1, 0)) == (0, 1)
    assert (field.nearest_goal((2, 1)), field.farthest()) == ((0, 0), (2, 1))
    assert listed(field.cells_between(1.5, math.inf)) == [(1, 1), (2, 0), (2, 1)]
    assert field.exact_costs()[0].tolist() == [0, 1, 2, gw.NO_WAY, gw.NO_WAY]
    assert field.to_text() == "0 1 2 # .\n1 2 3 # .\n"


def test_a_cost_in_steps_is_a_limit_that_includes_itself():
    world = open_world(40, 40)
    for cell in [(n, n // 2) for n in range(40)]:
        steps = world.path(cell, (0, 0)).cost
        assert world.path(cell, (0, 0), max_cost=steps)
        assert world.field((0, 0), max_cost=steps).cost(cell) == steps
    assert world.path((9, 9), (0, 0), max_cost=12).reason == "over_limit"


def test_goals_change_and_budgets_resume():
    field = open_world(100, 100).field({(0, 0): -2.5}, budget=1)
    assert not field.is_current
    assert not field.is_final((99, 0))
    field.update()
    assert field.cost((99, 0)) == 96.5
    field.add_goal((98, 0), start=4)
    field.remove_goal((0, 0))
    field.update()
    assert field.cost((99, 0)) == 5


def test_flee_and_blend():
    world = world_of(".....")
    left, right = world.field((0, 0)), world.field((4, 0))
    derived = gw.Field(world)
    derived.flee_from(left)
    assert (derived.next((1, 0)), derived.cost((4, 0))) == ((2, 0), -4.8)
    derived.blend({left: 1, right: 3})
    assert derived.distances.tolist() == [[12, 10, 8, 6, 4]]
    assert gw.most_desired_step({left: 2, right: 1}, (2, 0)) == (1, 0)
    with pytest.raises(ValueError, match="another world"):
        derived.flee_from(world_of("..").field((0, 0)))


def test_overflow_is_an_error():
    with pytest.raises(OverflowError):
        gw.World(np.full((1, 600), 65_535)).field((0, 0))


def test_hunts():
    world = open_world(6, 1)
    hunts = gw.Hunts(world)
    hare, fox = hunts.add((5, 0)), hunts.add((0, 0))
    hound = hunts.add((1, 0), world.add_mover(gw.Mover(neighbourhood=4)))
    hunts.hunt(fox, hare)
    hunts.hunt(hound, hare)
    hunts.update()
    assert (hunts.next(fox), hunts.cost(fox), hunts.cost(hound)) == ((1, 0), 5, 4)
    assert hunts.counters.maps == 2
    kept = hunts.distances(fox)
    hunts.remove(hare)
    assert (hunts.next(fox), hunts.distances(fox)) == (None, None)
    assert kept.tolist() == [[5, 4, 3, 2, 1, 0]]
    with pytest.raises(gw.StaleIdError):
        hunts.cost(hare)


def test_scout():
    scout = gw.Scout(world_of(".#..", "...."))
    assert scout.nearest_cells((0, 0), lambda cell: cell[0] == 2, 2) == [((2, 1), 3), ((2, 0), 4)]
    places = [(2, 0), (2, 1)]
    found = scout.nearest_objects((0, 0), [gw.KdTree(places)], lambda floor, row: places[row])
    assert found == [gw.Reached(1, (2, 1), 3)]
    tree = gw.Quadtree()
    cells = {tree.add(place): place for place in places}
    found = scout.nearest_objects((3, 0), [tree, None], lambda floor, id: cells[id], max_cost=1)
    assert [each.cell for each in found] == [(2, 0)]


def test_where_a_path_ends():
    world = world_of("....#.")
    assert world.path((0, 0), [(3, 0), (2, 0)]).cost == 2
    assert world.path((0, 0), (4, 0), next_to=True).cost == 3
    assert world.path((0, 0), (5, 0), within=3).cost == 2
    closest = world.path((0, 0), (5, 0), closest=True, waypoints="bends")
    assert (closest.status, listed(closest.waypoints)) == ("closest", [(0, 0), (3, 0)])
    none = world.path((0, 0), (4, 0))
    assert (bool(none), none.cost, none.cells.shape) == (False, math.inf, (0, 2))
    assert (none.status, none.reason) == ("unreachable", "goal_blocked")
    with pytest.raises(gw.OutOfBoundsError, match=r"query 1: .*\(9,0\)"):
        world.paths([(0, 0), (0, 0)], [(1, 0), (9, 0)])


def test_a_hierarchy_gives_a_nearly_cheapest_route_for_less_work():
    world = gw.World(np.random.default_rng(1).integers(1, 10, (500, 500)))
    hierarchy = gw.Hierarchy(world)
    hierarchy.update()
    exact, quick = gw.Finder(world), gw.Finder(world)
    cheapest = exact.find((3, 3), (490, 400)).cost
    assert cheapest <= quick.find((3, 3), (490, 400), hierarchy=hierarchy).cost < 1.03 * cheapest
    assert quick.work_done < exact.work_done / 2
    assert cheapest <= quick.estimate((3, 3), (490, 400), hierarchy) < 1.1 * cheapest
    assert tuple(quick.outline((3, 3), (490, 400), hierarchy, spacing=100)[-1]) == (490, 400)


def test_a_paused_search_keeps_its_landmarks_alive():
    cost = np.maximum(random_costs(5, 200, 200), 1)
    world = gw.World(cost)
    landmarks = gw.Landmarks(world)
    landmarks.update()
    finder = gw.Finder(world)
    path = finder.find((0, 0), (199, 199), landmarks=landmarks, budget=1)
    del landmarks
    with pytest.raises(gw.OutOfBoundsError):
        finder.find((0, 0), (-1, 0))
    assert path.status == "budget_spent"
    work = finder.work_done
    while path.status == "budget_spent":
        path = finder.resume(2000)
    assert finder.work_done > work
    assert path.cost == world.path((0, 0), (199, 199)).cost

    assert finder.first_broken_step(path) is None
    world.set_terrain(path.cells[-1], 0)
    assert finder.first_broken_step(path) == len(path) - 1


def test_the_nearest_of_a_set_is_the_nearest_by_walking():
    world = gw.World(np.ones((9, 9), int), gw.Grid(4))
    world.fill((3, 0, 1, 8), 0)
    food = gw.GoalSet(world)
    food.add_each([(4, 0), (0, 7)])
    finder = gw.Finder(world)
    path = finder.find_nearest((2, 0), food)
    assert (path.goal, path.cost) == ((0, 7), 9)
    food.remove(path.goal)
    assert finder.find_nearest((2, 0), food, budget=0).status == "budget_spent"
    assert finder.resume().goal == (4, 0)
    food.clear()
    assert finder.find_nearest((2, 0), food).goal is None


def test_a_vehicle_pays_for_its_turns():
    world = gw.World(np.ones((9, 9), int), gw.Grid(4))
    assert len(world.path((0, 0), (8, 6), fewest_bends=True, waypoints="bends").waypoints) == 3
    assert world.path((0, 0), (8, 6), turn_cost=2, facing=(-1, 0)).cost == 14 + 2 * 2


def test_a_wall_makes_two_rooms_of_one():
    world = gw.World(np.ones((4, 9), int))
    rooms = gw.RegionMap(world)
    rooms.clear_changed()
    world.fill((3, 0, 1, 4), 0)
    west, east = rooms.name_at((0, 2)), rooms.name_at((8, 2))
    assert list(rooms.changed()) == list(rooms.names()) == [west, east]
    assert (rooms.region(east).size, rooms.region(east).bounds) == (20, (4, 0, 5, 4))
    assert rooms.labels()[1, 2:5].tolist() == [west, gw.NO_REGION, east]
    assert len(rooms.cells(west)) == 12


def test_a_field_starts_from_a_value_for_every_cell():
    cost = random_costs(3)
    starts = np.random.default_rng(3).integers(-50, 50, cost.shape) / 2
    starts[::2] = math.inf
    listed_goals = {(x, y): starts[y, x] for y, x in np.argwhere(np.isfinite(starts) & (cost > 0))}
    world = gw.World(cost)
    field = gw.Field(world)
    field.compute_from_array(starts)
    assert np.array_equal(field.distances, world.field(listed_goals).distances)
    with pytest.raises(gw.InvalidArgumentError, match="indexed"):
        field.compute_from_array(starts[1:])
