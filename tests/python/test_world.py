import copy
import math
import typing

import numpy as np
import pytest

import gridwend as gw
from support import listed, open_world, world_of


@pytest.mark.parametrize("kind", [4, 8, *typing.get_args(gw.Layout)])
def test_a_grid_comes_back_as_it_went_in(kind):
    grid = gw.Grid(
        kind, corners="one", lengths=(2, 3), wrap="none" if "staggered" in str(kind) else "x"
    )
    assert open_world(4, 4, grid).grid == grid
    assert open_world(4, 4, kind).grid == gw.Grid(kind)


def test_words_may_be_spelt_as_on_the_command_line():
    assert open_world(4, 4, "hex-odd-q").grid.kind == "hex_odd_q"


def test_edits():
    world = open_world(4, 3)
    world.set_terrain((0, 0), 2)
    world.fill((1, 0, 2, 2), 3)
    world.paste([[4, 5]], (2, 2))
    world.set_terrain_each([(3, 0), (3, 1)], 0)
    world.set_terrain_each(np.array([(0, 1), (0, 2)]), [6, 7])
    assert world.terrain_array().tolist() == [[2, 3, 3, 0], [6, 3, 3, 0], [7, 1, 4, 5]]
    assert (world.terrain((0, 2)), world.terrain((9, 9))) == (7, None)


def test_a_refused_edit_changes_nothing():
    world = open_world(4, 3)
    with pytest.raises(gw.OutOfBoundsError, match=r"\(4,0\)"):
        world.set_terrain_each([(0, 0), (4, 0)], 0)
    with pytest.raises(ValueError, match="3 cells but 2 terrains"):
        world.set_terrain_each([(0, 0), (1, 0), (2, 0)], [0, 0])
    assert (world.terrain_array() == 1).all()


@pytest.mark.parametrize("floor", [(), (0,)])
def test_floor_0_comes_back_as_the_game_writes_it(floor):
    def at(x):
        return (x, 0, *floor)

    world = world_of("....")
    world.add_floor(np.ones((1, 1)))
    world.add_way(gw.Way((0, 0, 0), (0, 0, 1)))
    field = world.field(at(0))
    assert field.next_free(at(2), lambda cell: cell not in {at(1)}) is None
    assert (field.next(at(2)), field.next((0, 0, 1)), field.farthest()) == (at(1), at(0), at(3))
    assert listed(field.advance([at(0), at(3)])) == [at(0), at(2)]
    assert listed(world.path(at(0), at(1)).cells) == [at(0), at(1)]
    assert listed(world.paths([at(0)], [at(1)])[0].cells) == [at(0), at(1)]
    assert listed(world.sight(at(3), 0).cells) == [at(3)]
    assert next(gw.TurnSearch(world).explore(gw.Unit(at(2)))).cell == at(2)

    crowd = gw.Crowd(world)
    agent = crowd.add(at(3))
    crowd.follow(agent, field)
    with pytest.raises(gw.WrongTypeError):  # A call that is refused leaves no trace.
        world.is_barred((0, 0), "east")
    assert (crowd.step()[0].end, crowd.cell(agent)) == (at(2), at(2))


def test_cells_have_a_floor_while_the_world_has_floors():
    world = world_of("...")
    assert world.path((0, 0), (1, 0)).cells.tolist() == [[0, 0], [1, 0]]
    cellar = world.add_floor(np.ones((1, 2)), origin=(-5, 7))
    stairs = gw.Way((2, 0, 0), (-5, 7, cellar), steps=3)
    way = world.add_way(stairs)
    field = world.field((-4, 7, cellar))

    assert (world.floors, world.bounds(cellar)) == ([0, 1], (-5, 7, 2, 1))
    assert (world.way(way), world.ways.tolist()) == (stairs, [way])
    assert field.next((0, 0, 0)) == (1, 0, 0)
    assert field.distances.tolist() == [[6, 5, 4]]
    assert field.distances_on(cellar).tolist() == [[1, 0]]
    assert not world.path((0, 0), (-4, 7, 1), overlay=gw.Overlay(closed_ways=[way]))

    world.remove_floor(cellar)
    assert world.way(way) is None
    assert (-4, 7, 1) not in world
    assert world.field((2, 0)).next((0, 0)) == (1, 0)
    with pytest.raises(gw.OutOfBoundsError, match="no floor 1"):
        field.distances_on(cellar)


def test_a_mover_counts_in_its_own_steps():
    world = world_of("12", "33", grid=8)
    rook = world.add_mover(gw.Mover(costs={2: 5}, neighbourhood=4))
    assert world.move_cost((0, 0), (1, 1)) == 3 * 99 / 70
    assert world.move_cost((0, 0), (1, 1), rook) is None
    assert world.path((0, 0), (1, 0), mover=rook).cost == 5
    assert world.field((1, 0), mover=rook, max_cost=5).distances.tolist() == [[5, 0], [math.inf, 5]]
    world.set_cost(2, 0, rook)
    assert (world.entry_cost((1, 0)), world.entry_cost((1, 0), rook)) == (2, None)


@pytest.mark.parametrize("make", [gw.Field, gw.Finder, gw.Landmarks, gw.Scout])
def test_stale_and_foreign_movers_are_refused(make):
    world = open_world(2, 2)
    gone = world.add_mover(gw.Mover())
    world.remove_mover(gone)
    world.add_mover(gw.Mover())
    for mover in gone, open_world(3, 2).add_mover(gw.Mover({1: 4})), 0, -1:
        with pytest.raises(gw.StaleIdError):
            make(world, mover)


def test_edges_and_regions():
    world = world_of("....")
    assert world.would_cut_off((1, 0))
    world.set_edge((1, 0), (2, 0), "one_way")
    assert (world.is_barred((1, 0), (2, 0)), world.is_barred((2, 0), (1, 0))) == (False, True)
    assert (world.is_reachable((0, 0), (3, 0)), world.is_reachable((3, 0), (0, 0))) == (True, False)
    assert world.region_count() == 2


@pytest.mark.parametrize("clone", [gw.World.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_independent(clone):
    world = open_world(2, 1)
    clone(world).set_terrain((0, 0), 0)
    assert world.terrain((0, 0)) == 1


def test_limits():
    with pytest.raises(gw.TooLargeError, match="max_side"):
        gw.World(np.ones((1, 9)), limits=gw.WorldLimits(max_side=8))
    assert gw.World.empty().floors == []


def test_geometry():
    hexes = gw.Geometry("hex_odd_r")
    assert [len(shape((5, 5), 2)) for shape in (hexes.ring, hexes.spiral, hexes.range)] == [
        12,
        19,
        19,
    ]
    assert listed(hexes.neighbours((0, 1))) == [(1, 1), (1, 2), (0, 2), (-1, 1), (0, 0), (1, 0)]
    assert (hexes.to_hex((2, 3)), hexes.to_cell((1, 3))) == ((1, 3), (2, 3))
    assert hexes.rotated((1, 1), (0, 1), 1) == hexes.shift((0, 1), hexes.directions[1]) == (1, 2)
    assert gw.Geometry().reflected((2, 1), (0, 0), 0) == (2, -1)

    ring = open_world(10, 1, gw.Grid(4, wrap="x")).geometry()
    assert (ring.distance((1, 0), (9, 0)), ring.nearest_image((9, 0), (1, 0))) == (2, (-1, 0))
    assert listed(ring.line((1, 0), (9, 0))) == [(1, 0), (0, 0), (9, 0)]
    with pytest.raises(gw.Error):
        hexes.distance((-(2**31), 0), (2**31 - 1, 0))


def test_projection():
    screen = gw.Projection(4, 16, 8, origin=(8, 4))
    assert (screen.centre((2, 1)), screen.cell_at((47.5, 8))) == ((40, 12), (2, 1))
    assert sorted(screen.corners((0, 0))) == [(0, 0), (0, 8), (16, 0), (16, 8)]
    assert screen.side((0, 0), (1, 0)) == [(16, 0), (16, 8)]


def test_cones_gaps_lines_and_heights():
    world = world_of(".#...", "#....", grid=8)
    sight = gw.Sight(world)
    assert listed(sight.line((0, 0), (1, 1))) == [(0, 0), (1, 1)]
    assert listed(sight.line((0, 0), (1, 1), block_diagonal_gaps=True)) == []
    sight.compute((2, 0), facing=(1, 0), cone_width=90, straight_radius=1.5)
    assert sorted(listed(sight.cells)) == [(2, 0), (3, 0), (3, 1)]
    assert not sight.sees((0, 0), (4, 0), eye_height=1, opaque_height=2)
    assert sight.sees((0, 0), (4, 0), eye_height=2, opaque_height=2)


def test_opacity_comes_from_any_array():
    world = world_of("#..", "...")
    wanted = np.array([[0, 1, 0], [0, 0, 1]], bool)
    forms = wanted, wanted * np.uint8(7), wanted * 256, np.asfortranarray(wanted), wanted.tolist()
    for given in forms:
        world.fill_opacity(world.bounds(), "usual")
        assert world.is_opaque((0, 0))
        world.paste_opacity(given)
        assert [[world.is_opaque((x, y)) for x in range(3)] for y in range(2)] == wanted.tolist()
    world.paste_opacity([[True]], (1, 1))
    assert world.opacity((1, 1)) == "opaque"
    with pytest.raises(gw.OutOfBoundsError, match="2x3"):
        world.paste_opacity(wanted.T)
    with pytest.raises(ValueError, match="2-D"):
        world.paste_opacity(wanted[0])


def test_sight():
    world = world_of("..#..", grid=8)
    sight = world.sight((0, 0))
    assert sight.mask.tolist() == [[True, True, True, False, False]]
    assert sorted(listed(sight.cells)) == [(0, 0), (1, 0), (2, 0)]
    assert sight.sees_each((0, 0), [(1, 0), (4, 0)]).tolist() == [True, False]

    world.set_opacity((2, 0), "clear")
    assert (sight.is_visible((4, 0)), sight.sees((0, 0), (4, 0))) == (False, True)
    sight.compute((4, 0), 1)
    assert sight.mask.tolist() == [[False, False, False, True, True]]
    assert listed(sight.vantage_cells((4, 0), min_radius=2, max_radius=3)) == [(1, 0)]
    with pytest.raises(ValueError, match="no view"):
        _ = gw.Sight(world).mask


def test_a_square_footprint_needs_room():
    world = gw.World([[1, 1, 1], [1, 1, 0]])
    ogre = world.add_mover(gw.Mover(footprint=gw.square_footprint(2)))
    assert [world.entry_cost((x, 0), ogre) for x in (0, 1)] == [1, None]


@pytest.mark.parametrize("grid", [8, "hex_doubled_odd", "hex_doubled_even", "staggered_odd_r"])
def test_the_terrain_array_holds_each_cell(grid):
    world = gw.World(np.arange(1, 36).reshape(5, 7), grid, origin=(-3, 2))
    cells = [[world.terrain((x, y)) or 0 for x in range(-3, 4)] for y in range(2, 7)]
    assert world.terrain_array().tolist() == cells


def test_edges_and_ways_come_in_batches():
    world = gw.World(np.ones((2, 4)), 4)
    left = np.array([(1, 0), (1, 1)])
    world.set_edges(left, np.add(left, (1, 0)), "one_way")
    assert (world.is_reachable((0, 0), (3, 0)), world.is_reachable((3, 0), (0, 0))) == (True, False)
    with pytest.raises(gw.InvalidArgumentError, match="2 starts but 1 ends"):
        world.set_edges(left, [(2, 0)])
    ways = world.add_ways(gw.Way((3, y), (0, y)) for y in range(2))
    assert world.path((3, 1), (0, 1)).cost == 1
    assert world.has_way(ways[0])
    world.remove_ways(ways)
    assert (world.has_way(ways[0]), world.has_mover(world.default_mover)) == (False, True)
    assert not world.path((3, 1), (0, 1))


def test_a_table_of_tiles_guesses_nothing():
    mover = gw.Mover(tiles={7: 2, 9: gw.FORBIDDEN})
    world = gw.World([[7, 7, 9]], mover=mover)
    assert [world.entry_cost((x, 0)) for x in range(3)] == [2, 2, None]
    with pytest.raises(gw.InvalidArgumentError):
        gw.World([[7, 8]], mover=mover)


def test_a_straight_walk_and_the_work_of_landmarks():
    world = gw.World([[1, 1, 1], [1, 0, 1], [1, 1, 1]])
    finder, landmarks = gw.Finder(world), gw.Landmarks(world)
    assert [finder.can_walk_straight((0, 0), end) for end in [(2, 0), (2, 2)]] == [True, False]
    landmarks.update()
    assert landmarks.work_done > 0
