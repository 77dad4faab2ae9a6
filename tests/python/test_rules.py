import copy
import pickle

import numpy as np
import pytest

import gridwend as gw


def test_a_field_under_a_layer_is_that_of_the_summed_map():
    random = np.random.default_rng(1)
    terrain = random.integers(0, 5, (40, 50))
    terrain[0, 0] = 1
    world = gw.World(terrain)
    danger = gw.CostLayer(world)
    field = world.field((0, 0), overlay=gw.Overlay(layers={danger: 3}))
    for _ in range(3):
        extras = random.integers(0, 4, terrain.shape)
        danger.assign(extras)
        field.update()
        summed = gw.World(np.where(terrain > 0, terrain + 3 * extras, 0))
        assert np.array_equal(field.exact_costs(), summed.field((0, 0)).exact_costs())
    assert field.overlay.layers == {danger: 3}


def test_a_layer_is_copied_with_its_world():
    world = gw.World(np.ones((3, 4), int))
    layer = gw.CostLayer(world)
    layer.set_each({(1, 1): gw.FORBIDDEN, (2, 1): 7})
    for other_world, other in (
        copy.deepcopy((world, layer)),
        pickle.loads(pickle.dumps((world, layer))),
    ):
        assert other_world.cost_layers == [layer.id]
        other.set((2, 1), 1)
        assert gw.CostLayer.of(other_world, layer.id).at((2, 1)) == 1
        assert (other.at((1, 1)), layer.at((2, 1))) == (gw.FORBIDDEN, 7)


def test_a_layer_refuses_an_array_of_another_shape():
    layer = gw.CostLayer(gw.World(np.ones((3, 4), int)))
    with pytest.raises(gw.Error, match=r"indexed \[y, x\]"):
        layer.assign(np.ones((4, 3), int))


def test_an_agent_keeps_to_its_area():
    world = gw.World(np.ones((3, 5), int), 4)
    area = gw.CostLayer(world)
    area.paste([[gw.FORBIDDEN], [gw.FORBIDDEN]], (2, 0))
    crowd = gw.Crowd(world)
    pawn = crowd.add((0, 0))
    crowd.set_layers(pawn, {area: 1})
    crowd.go_to(pawn, (4, 0))
    assert (2, 2) in [tuple(crowd.advance()[0]) for _ in range(8)]
    assert crowd.layers(pawn) == {area.id: 1}


def test_heights_and_sides_cost_steps():
    world = gw.World([[1, 1, 1]], mover=gw.Mover(climbing=gw.Climbing(max_up=2, up_cost=5)))
    world.paste_heights(np.array([[-1, 1, 1]]))
    world.set_side_costs([(1, 0)], [(2, 0)], 4)
    assert world.path((0, 0), (2, 0)).cost == 16
    world.set_height((0, 0), -2)
    assert (world.height((0, 0)), world.is_reachable((0, 0), (2, 0))) == (-2, False)
