import dataclasses
import gc
import json
import os
from pathlib import Path

import numpy as np
import pytest

import gridwend as gw
from support import SOURCE, open_world, world_of

UNIT = gw.Unit((0, 0), move_rate=2)


def test_paths_and_ranges():
    search = gw.TurnSearch(world_of("112111"))
    path = search.path(UNIT, (4, 0))
    assert [step.arrival_turn for step in path.steps] == [1, 1, 1, 2, 2]
    assert [step.ends_turn for step in path.steps] == [False, False, True, False, True]
    assert (
        search.path(UNIT, lambda cell: cell[0] == 4) == search.path(UNIT, [(5, 0), (4, 0)]) == path
    )
    assert (path.status, path.obstacle) == ("found", None)
    assert search.walk(UNIT, path) == gw.TurnPath("out_of_moves", path.steps[:3])
    barred = search.walk(UNIT, path, gw.TurnOptions(overlay=gw.Overlay([(2, 0)])))
    assert barred == gw.TurnPath("obstructed", path.steps[:2], (2, 0))
    assert search.arrivals([UNIT], (4, 0)) == [search.position(UNIT, (4, 0))]

    assert [tile.cell for tile in search.range(UNIT)] == [(0, 0), (1, 0), (2, 0)]
    assert gw.Border((2, 0), (1, 0)) in search.outline()
    assert search.path_to((2, 0)).steps == path.steps[:3]
    assert [tile.cell for tile in search.attack_tiles(UNIT, [(1, 0), (5, 0)])] == [(1, 0)]
    assert search.threats([UNIT], can_hit=lambda _, cell: cell[0] > 2) == [gw.Threat((3, 0), 1)]


def test_strikes_and_alternating_diagonals():
    search = gw.TurnSearch(world_of("...#."))
    archer = gw.Unit((2, 0), move_rate=0, attack_range=2, min_attack_range=2)
    options = gw.TurnOptions(gw.fire_emblem_rules())
    assert [strike.cell for strike in search.strikes([archer], options)] == [(0, 0), (4, 0)]
    archer = dataclasses.replace(archer, attack_sight=gw.SightOptions())
    assert search.strikes([archer], options) == [gw.Strike((0, 0), 0, (2, 0))]

    search = gw.TurnSearch(gw.World(np.ones((3, 3), int)))
    options = gw.TurnOptions(gw.TurnRules(alternating_diagonals=True))
    assert search.position(gw.Unit((0, 0), move_rate=6), (2, 2), options).move_cost == 3


def test_layers_tables_and_callbacks_set_the_same_prices():
    world = world_of("1121")
    search = gw.TurnSearch(world)
    layers = gw.TurnLayers(world)
    layers.assign("price", np.array([[1, 1, -1, 1]], np.int8))
    for unit, options in [
        (UNIT, gw.TurnOptions(layers=layers)),
        (UNIT, gw.TurnOptions(overlay=gw.Overlay([(2, 0)]))),
        (UNIT, gw.TurnOptions(step=lambda start, end, price: -1 if price == 2 else price)),
        (UNIT, gw.TurnOptions(tile=lambda _, tile: gw.TileRules(3 - 2 * tile.price))),
        (UNIT, gw.TurnOptions(gw.wesnoth_rules(), is_known=lambda cell: cell[0] < 2)),
        (dataclasses.replace(UNIT, terrain=[gw.TerrainRules(2, behaviour="dont_enter")]), None),
    ]:
        assert search.table(unit, options).move_cost.tolist() == [[0, 1, -1, -1]]
    with pytest.raises(ValueError, match="array is 1x4, but floor 0 is 4x1"):
        layers.assign("price", np.ones((4, 1)))


def test_explore_is_lazy_and_keeps_what_it_needs():
    world = open_world(300, 300)
    asked = []
    options = gw.TurnOptions(layers=gw.TurnLayers(world), is_known=lambda c: not asked.append(c))
    tiles = gw.TurnSearch(world).explore(UNIT, options)
    del world, options
    assert [next(tiles).move_cost for _ in range(5)] == [0, 1, 1, 1, 2]
    assert 0 < len(asked) < 10_000
    assert len(list(gw.TurnSearch(open_world(20, 20)).explore(UNIT))) == 400


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda world, layers, search: search.range(UNIT),
        lambda world, layers, search: world.remove_floor(0),
        lambda world, layers, search: world.add_floor(np.ones((40, 40))),
        lambda world, layers, search: layers.clear("price"),
    ],
)
def test_explore_ends_in_an_error_once_it_is_stale(interrupt):
    world = open_world(40, 40)
    layers, search = gw.TurnLayers(world), gw.TurnSearch(world)
    layers.set("price", (5, 5), 3)
    tiles = search.explore(UNIT, gw.TurnOptions(layers=layers))
    next(tiles)
    interrupt(world, layers, search)
    with pytest.raises(gw.StaleIdError):
        next(tiles)


def test_a_scene_file():
    scene = gw.read_turn_scene(SOURCE / "examples/march.json")
    assert (scene.name, scene.unit.cell) == ("A march to the far shore", (0, 4))
    assert scene.options.layers.get("dangerous", (7, 0)) == 1
    assert gw.TurnSearch(scene.world).position(scene.unit, (3, 4), scene.options).move_cost == 3


@pytest.mark.skipif("GRIDWEND_DATA" not in os.environ, reason="GRIDWEND_DATA is not set")
def test_freeciv_cases():
    cases = json.loads(Path(os.environ["GRIDWEND_DATA"], "turns/cases.json").read_text())["cases"]
    plain = [case for case in cases if case["mode"] == "plain" and case["freeciv_is_optimal"]]
    assert plain
    for case in plain:
        scene = gw.parse_turn_scene(json.dumps(case))
        tiles = gw.TurnSearch(scene.world).explore(scene.unit, scene.options)
        rows = enumerate(case["best_cc"])
        expected = {(x, y): cc for y, row in rows for x, cc in enumerate(row) if cc is not None}
        assert {tile.cell: tile.combined_cost for tile in tiles} == expected, case["name"]


@pytest.mark.parametrize("goal", [(19, 19), lambda cell: cell == (19, 19)])
def test_a_paused_path_keeps_its_callbacks(goal):
    search, unit = gw.TurnSearch(gw.World(np.ones((20, 20)), 4)), gw.Unit((0, 0), 5)
    path = search.path(unit, goal, gw.TurnOptions(step=lambda *_: 2, budget=5))
    assert path.status == "budget_spent"
    gc.collect()
    while path.status == "budget_spent":
        path = search.resume(50)
    assert path == search.path(unit, goal, gw.TurnOptions(step=lambda *_: 2))
    assert search.work_done > 0
    with pytest.raises(ZeroDivisionError):
        search.path(unit, goal, gw.TurnOptions(step=lambda *_: 1 // 0, budget=1))
    with pytest.raises(gw.Error):
        search.resume()


def test_tiles_are_read_by_budget_and_go_out_of_date():
    world = gw.World(np.ones((20, 20)), 4)
    search = gw.TurnSearch(world)
    tiles = search.explore(gw.Unit((0, 0)))
    (first, is_over), (rest, is_done) = tiles.read(20), tiles.read()
    assert (is_over, is_done, len(first) + len(rest)) == (False, True, 400)
    search.status()
    world.set_terrain((5, 5), 0)
    assert search.path_to((1, 0)).status == "out_of_date"
    with pytest.raises(gw.StaleIdError):
        search.status()


def test_approaches_sight_and_large_occupants():
    world = gw.World(np.ones((2, 6)), 4)
    search, unit = gw.TurnSearch(world), gw.Unit((0, 0), 9)
    assert search.position(unit, (5, 0), gw.TurnOptions(approach="beside")).cell == (4, 0)
    ogre = gw.Occupant((2, 0), mover=world.add_mover(gw.Mover(footprint=gw.square_footprint(2))))
    play = gw.TurnOptions(gw.TurnRules(zones="off"), occupants=[ogre])
    assert search.position(unit, (5, 0), play) is None
    assert search.position(unit, (5, 0), dataclasses.replace(play, is_seen=lambda _: False))
    assert gw.wesnoth_rules().attack == "after_move"
