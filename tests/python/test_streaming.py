import pickle

import numpy as np
import pytest

import gridwend as gw


def road():
    world = gw.World.endless()
    for x in range(-320, 0, 32):
        world.load_chunk(np.full((32, 32), 2), (x, 10**8))
    return world, (-1, 10**8), (-320, 10**8)


def test_searches_cross_chunks_and_stop_where_they_end():
    world, start, goal = road()
    assert (world.is_endless(), goal in world, (0, 0) in world) == (True, True, False)
    assert world.path(start, goal).cost == world.field(goal).cost(start) == 2 * 319
    world.unload_chunk((-64, 10**8, 32, 32))
    assert world.path(start, goal).reason == "unloaded"
    assert tuple(world.path(start, goal, closest=True).cells[-1]) == (-32, 10**8)
    assert not world.sight(start).is_visible(goal)
    world.fill_chunk((-64, 10**8, 32, 32), 1)
    assert pickle.loads(pickle.dumps(world.sight(start))).is_visible(goal)
    assert world.add_endless_floor() == 1


def test_no_array_or_picture_covers_an_endless_floor():
    world, start, goal = road()
    arrays = [lambda: world.sight(start).mask, lambda: world.field(goal).distances]
    for call in [world.bounds, world.terrain_array, world.to_png, *arrays]:
        with pytest.raises(gw.Error, match="endless"):
            call()
    assert "endless" in repr(world)


def test_what_a_hierarchy_remembers_is_pickled():
    world, start, goal = road()
    hierarchy = gw.Hierarchy(world)
    hierarchy.remember((-320, 10**8, 256, 32))
    world.unload_chunk((-320, 10**8, 256, 32))
    hierarchy.update()
    world, hierarchy = pickle.loads(pickle.dumps((world, hierarchy)))
    assert gw.Finder(world).estimate(start, goal, hierarchy) == pytest.approx(2 * 319, rel=0.05)
