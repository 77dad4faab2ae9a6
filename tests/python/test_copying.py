"""What is pickled or copied goes on as the original does."""

import copy
import dataclasses
import inspect
import multiprocessing
import pickle
import random
from pathlib import Path

import numpy as np
import pytest

import gridwend as gw
from support import SOURCE, listed, open_world, random_costs, world_of


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.fixture(params=[pickled, copy.deepcopy])
def twin(request):
    return request.param


class Game:
    """One object of each class, all in use."""

    def __init__(self):
        self.map = gw.read_map(SOURCE / "examples/maps/crypt.tmx")
        world = self.world = gw.World(np.maximum(random_costs(1, 40, 30), 1))
        rook = world.add_mover(gw.Mover(neighbourhood=4, body=gw.Body()))
        self.field = world.field({(30, 20): -2}, mover=rook, max_cost=300)
        self.path = world.path((0, 0), (9, 9), mover=rook, waypoints="bends")
        self.sight = world.sight((5, 5), 4)
        self.landmarks = gw.Landmarks(world)
        self.landmarks.update()
        self.hierarchy = gw.Hierarchy(world)
        self.hierarchy.update()
        self.finder = gw.Finder(world)
        overlay = gw.Overlay(blocked=[(1, 1)])
        aids = {"landmarks": self.landmarks, "hierarchy": self.hierarchy}
        self.finder.find((0, 0), (39, 29), budget=20, overlay=overlay, **aids)
        self.finder.resume(20)
        self.food = gw.GoalSet(world, next_to=True)
        self.food.add_each([(30, 5), (12, 28)])
        self.forager = gw.Finder(world)
        self.forager.find_nearest((0, 0), self.food, budget=20, turn_cost=0.5, facing=(0, 1))
        self.fire = gw.CostLayer(world)
        self.rooms = gw.RegionMap(world, rook)
        self.rooms.clear_changed()
        self.scout = gw.Scout(world, rook)
        self.hunts = gw.Hunts(world)
        self.cat = self.hunts.add((3, 3), rook)
        self.hunts.hunt(self.cat, self.hunts.add((20, 3)))
        self.layers = gw.TurnLayers(world)
        self.layers.set("price", (1, 0), 3)
        self.play = gw.TurnOptions(layers=self.layers)
        self.search = gw.TurnSearch(world)
        self.search.path(gw.Unit((0, 0), 4), (39, 29), dataclasses.replace(self.play, budget=30))
        self.tiles = gw.TurnSearch(world).explore(gw.Unit((0, 0), 4), self.play)
        next(self.tiles)
        self.crowd = gw.Crowd(world)
        self.crowd.follow(self.crowd.add((0, 5), mover=rook), self.field)
        self.crowd.follow(self.crowd.add((0, 7)), world.field((20, 7)))  # Only the crowd has it.
        regrouped = self.crowd.add((0, 9), mover=rook)
        self.crowd.follow(regrouped, self.field)
        self.crowd.send_group([regrouped], (9, 25))
        self.chase = gw.Pursuit(world)
        self.chase.move_party((35, 2))
        self.chase.add(gw.Hunter((2, 20), rook))
        self.chase.follow(self.chase.add(gw.Hunter((2, 22), rook)), self.field)
        self.scene = gw.read_chase_scene(SOURCE / "examples/scenes/lift.json")
        self.scene.advance()
        self.tree = gw.KdTree([(0, 0), (4, 4)], teams=[1, 2], metric="manhattan")
        self.quadtree = gw.Quadtree()
        self.ball = self.quadtree.add((1, 1), 2)
        self.geometry = world.geometry()
        self.projection = gw.Projection("hex_odd_r", 30, 20, origin=(3, 4))

    def read(self):
        """Plays a little, and gives all that it sees."""
        self.hunts.update()
        self.quadtree.move(self.ball, (self.quadtree.get(self.ball).at[0] + 1, 1))
        return [
            (self.map.places, self.map.layers, self.map.wall_rule, listed(self.map.find("exit"))),
            gw.check_level(self.map, "spawn"),
            (self.field.distances.tolist(), self.field.goals, self.field.max_cost),
            (listed(self.path.cells), listed(self.path.waypoints), self.path.cost),
            self.finder.first_broken_step(self.path),
            (listed(self.sight.cells), self.sight.mask.tolist(), self.sight.is_visible((6, 6))),
            self.scout.nearest_cells((0, 0), lambda cell: cell[0] == 5),
            (self.hunts.next(self.cat), self.hunts.cost(self.cat), self.landmarks.is_current),
            (listed(self.food.cells), self.food.next_to),
            (list(self.rooms.changed()), self.rooms.labels().tolist()),
            self.layers.get("price", (1, 0)),
            (self.crowd.step(), self.chase.step(700), self.chase.orders),
            (self.scene.advance(), self.scene.orders),
            (self.tree.within((4, 5), 1, teams=2).tolist(), self.quadtree.get(self.ball)),
            (listed(self.geometry.ring((0, 0), 1)), self.projection.corners((2, 3))),
        ]

    def finish_searches(self):
        paths = [self.finder.resume(20)]
        while paths[-1].status == "budget_spent":
            paths.append(self.finder.resume(20))
        meal = self.forager.resume()
        routes = len(paths), listed(paths[-1].cells), meal.goal, meal.cost
        return routes, self.search.resume(), next(self.tiles)


def test_the_game_has_an_object_of_every_class():
    classes = set(filter(inspect.isclass, vars(gw._native).values()))
    assert classes == {type(thing) for thing in vars(Game()).values()} & classes


def test_every_property_can_be_read():
    for thing in vars(Game()).values():
        for name, _ in inspect.getmembers(type(thing), lambda it: isinstance(it, property)):
            getattr(thing, name)
    assert "::" not in (Path(gw.__file__).parent / "_native.pyi").read_text()  # No C++ type leaks.


def test_a_game_goes_on_alike(twin):
    game = Game()
    game.read()
    games = game, twin(game)
    assert games[1].finish_searches() == game.finish_searches()
    chance = random.Random(2)
    for tick in range(20):
        cell, terrain = (chance.randrange(10, 30), chance.randrange(30)), chance.choice([0, 5])
        for each in games:
            each.world.set_terrain(cell, terrain)
            each.field.update()
        assert games[1].read() == game.read(), tick
        games = game, twin(games[1])


def test_sharing_is_kept_and_the_original_is_left_alone(twin):
    level = gw.parse_map(".....")
    field = level.world.field((0, 0))
    field_copy, level_copy = twin((field, level))
    level_copy.world.set_terrain((2, 0), 0)
    for each in field, field_copy:
        each.update()
    assert (field.cost((4, 0)), field_copy.cost((4, 0))) == (4, None)

    first, second = twin([world.field((x, 0)) for world in [world_of("...")] for x in (0, 2)])
    second.flee_from(first)  # It would refuse a field of another world.


def test_a_shallow_copy_is_a_new_object_on_the_same_world():
    game = Game()
    for name, thing in vars(game).items():
        assert type(copy.copy(thing)) is type(thing), name
    field = copy.copy(game.field)
    field.compute((0, 0))
    game.world.set_terrain((1, 0), 0)
    assert (field.is_current, game.field.cost((30, 20))) == (False, -2)


def test_a_view_stays_as_it_was_seen(twin):
    world = world_of("....")
    sight = world.sight((0, 0))
    world.set_terrain((1, 0), 0)
    sight = twin(sight)
    assert (sight.mask.tolist(), sight.is_visible((3, 0))) == ([[True] * 4], True)
    sight.compute((0, 0))
    assert listed(sight.cells) == [(0, 0), (1, 0)]


class Dungeon(gw.World):
    def __init__(self, name):
        super().__init__([[1, 1, 1]])
        self.name = name
        self.scent = Scent(self)


class Scent(gw.Field):
    __slots__ = ("world",)

    def __init__(self, world):
        super().__init__(world)
        self.world = world
        self.compute((0, 0))


@pytest.mark.parametrize("start_at_the_field", [False, True])
def test_subclasses_keep_their_attributes_and_their_cycles(twin, start_at_the_field):
    dungeon = Dungeon("crypt")
    scent = twin(dungeon.scent) if start_at_the_field else twin(dungeon).scent
    assert (type(scent), type(scent.world), scent.world.name) == (Scent, Dungeon, "crypt")
    assert scent.world.scent is scent
    scent.world.set_terrain((1, 0), 4)
    scent.update()
    assert (scent.cost((2, 0)), dungeon.scent.cost((2, 0))) == (5, 2)
    assert copy.copy(dungeon).scent is dungeon.scent


def test_records_and_errors(twin):
    world = open_world(3, 3)
    way = gw.Way((0, 0), (2, 2))
    assert twin([way, world.grid, world.add_way(way)]) == [way, world.grid, world.ways[0]]
    assert twin(gw.KdTree([(0, 0)]).within_each([(0, 0)], 1))[0].tolist() == [0]
    for kind in filter(inspect.isclass, vars(gw.errors).values()):
        error = twin(kind("why"))
        assert (type(error), str(error)) == (kind, "why")


def test_an_exploration_that_is_out_of_date_stays_so(twin):
    world = open_world(3, 3)
    tiles = gw.TurnSearch(world).explore(gw.Unit((0, 0)))
    world.set_terrain((1, 1), 0)
    with pytest.raises(gw.StaleIdError):
        next(twin(tiles))


def test_orders_and_searches_that_edits_have_ended_do_not_stop_a_copy(twin):
    world = world_of("....")
    world.add_floor([[1]])
    world.add_way(gw.Way((3, 0), (0, 0, 1)))
    finder, crowd, field = gw.Finder(world), gw.Crowd(world), world.field((0, 0))
    assert finder.find((0, 0), (0, 0, 1), budget=1).status == "budget_spent"
    crowd.follow(crowd.add((2, 0)), field)
    world.remove_floor(1)
    field.compute((0, 0), flow="outward")
    finder, crowd = twin((finder, crowd))
    assert (finder.find((0, 0), (3, 0)).cost, listed(crowd.advance())) == (3, [(2, 0)])


def divided_world():
    cost = np.ones((64, 64), dtype=int)
    cost[:63, 32], cost[::2, 5] = 0, 2
    return gw.World(cost)


@pytest.mark.parametrize("edit", [((32, 0), 1), ((32, 63), 0), ((34, 0), 0)])
@pytest.mark.parametrize("kind", ["find", "find_nearest", "turns"])
def test_a_paused_search_that_an_edit_ends_at_once_still_answers_in_its_copy(twin, kind, edit):
    world, start, goal = divided_world(), (30, 0), (34, 0)
    if kind == "turns":
        search = gw.TurnSearch(world)
        paused = search.path(gw.Unit(start, move_rate=3), goal, gw.TurnOptions(budget=100))
    else:
        search, goals = gw.Finder(world), gw.GoalSet(world)
        goals.add(goal)
        wanted, tolls = goal if kind == "find" else goals, gw.Overlay(dearer={(33, 0): 1})
        paused = getattr(search, kind)(start, wanted, budget=600, overlay=tolls)
    assert paused.status == "budget_spent"
    world.set_terrain(*edit)

    answers = []
    for each in [twin(search), twin(twin(search)), search]:
        path = each.resume()
        answers.append(path if kind == "turns" else (path.status, path.cost))
        for ended in each, twin(each):
            with pytest.raises(gw.InvalidArgumentError):
                ended.resume()
    assert answers == answers[:1] * 3


def test_a_new_query_cancels_the_answer_that_a_copy_owes(twin):
    world, unit = divided_world(), gw.Unit((30, 0), move_rate=3)
    finder, search = gw.Finder(world), gw.TurnSearch(world)
    finder.find(unit.cell, (34, 0), budget=600)
    search.path(unit, (34, 0), gw.TurnOptions(budget=100))
    world.set_terrain((32, 0), 1)
    finder, search = twin((finder, search))
    finder.find((0, 0), (1, 1))
    search.range(unit)
    for each in finder, search:
        with pytest.raises(gw.InvalidArgumentError):
            each.resume()


def test_a_rollback_keeps_the_fields_that_only_the_crowds_hold():
    world = world_of("......")
    crowd = gw.Crowd(world)
    crowd.follow(crowd.add((5, 0)), world.field((0, 0)))
    before = copy.deepcopy(crowd)
    crowd.step()
    crowd.copy_from(before)
    before.copy_from(crowd)
    for each in crowd, before, pickled(before):
        assert [listed(each.advance()) for _ in range(2)] == [[(4, 0)], [(3, 0)]]


def test_floor_0_is_still_written_in_the_same_way(twin):
    world = world_of("...")
    world.add_floor([[1]])
    fields = twin([world.field((0, 0)), world.field((0, 0, 0))])
    assert [field.farthest() for field in fields] == [(2, 0), (2, 0, 0)]


def test_a_process_that_is_spawned_gets_a_game_and_gives_one_back():
    game = Game()
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(Game.read, [game]) == game.read()
        assert pool.apply(copy.copy, [game]).read() == game.read()


def test_what_was_set_is_read_back():
    mover = gw.Mover({3: 7}, [(0, 0), (1, 0)], ["pit"], body=gw.Body(width=9))
    world = open_world(4, 4)
    assert world.mover(world.add_mover(mover)) == mover
    assert gw.Hunts(world, max_steps=4, max_bytes=99).options == {"max_steps": 4, "max_bytes": 99}
    overlay = gw.Overlay([(1, 1)], {(2, 2): 3}, [])
    field = world.field({(0, 0): -1.5}, max_cost=9, overlay=overlay)
    assert (field.goals, field.max_cost, world.field((0, 0)).max_cost) == ({(0, 0): -1.5}, 9, None)
    assert (field.overlay.blocked, field.overlay.dearer) == ([(1, 1)], {(2, 2): 3})


def test_bytes_come_in_any_buffer_and_bad_ones_are_refused():
    save = world_of(".3#").to_bytes()
    for buffer in save, bytearray(save), memoryview(save), np.frombuffer(save, np.uint8):
        assert gw.World.from_bytes(buffer).terrain_array().tolist() == [[1, 3, 0]]
    with pytest.raises(gw.FormatError):
        gw.World.from_bytes(save[:-1])
    with pytest.raises(gw.WrongTypeError):
        gw.World.from_bytes(list(save))
