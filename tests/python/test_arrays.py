import numpy as np
import pytest

import gridwend as gw
from support import listed, open_world, random_costs

COST = random_costs(1)


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize(
    "dtype", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4", "f2", "f4", "f8", "?"]
)
def test_terrain_is_read_by_value(dtype, order):
    array = COST.astype(dtype, order=order)
    assert np.array_equal(gw.World(array).terrain_array(), array)


def tiles_with_a_cost():
    tiles = np.zeros(COST.shape, [("glyph", "u1"), ("cost", "i4")])
    tiles["cost"] = COST
    return tiles["cost"]


@pytest.mark.parametrize(
    "view",
    [
        COST.T,
        COST[::-2, 3::2],
        np.broadcast_to(COST[0], (4, 23)),
        tiles_with_a_cost(),
        COST.tolist(),
    ],
)
def test_views_and_lists_are_read_by_value(view):
    assert np.array_equal(gw.World(view).terrain_array(), view)


@pytest.mark.parametrize("bad", [-1, 65_536, 2**32 + 1, 1.5, np.nan, np.inf])
def test_a_bad_cost_is_named_with_its_place(bad):
    with pytest.raises(gw.InvalidArgumentError, match=rf"holds {bad} at \[1, 2\].* 0 to 65535"):
        gw.World([[1, 1, 1], [1, 1, bad]])


@pytest.mark.parametrize(
    ("array", "error", "cause"),
    [
        (np.ones((2, 2, 2)), ValueError, r"2-D.*\(2, 2, 2\)"),
        (np.ones(4), ValueError, "2-D"),
        (np.ones((0, 4)), ValueError, "4x0"),
        ([[1, 1], [1]], ValueError, "expected an array"),
        (["#.", ".."], TypeError, "dtype is <U2"),
        (np.ones((2, 2), complex), TypeError, "complex"),
        (np.ma.masked_equal(COST, 7), TypeError, "masked"),
        (np.broadcast_to(1, (60_000, 60_000)), gw.TooLargeError, "60000x60000"),
    ],
)
def test_other_arrays_are_refused(array, error, cause):
    with pytest.raises(error, match=cause) as raised:
        gw.World(array)
    assert isinstance(raised.value, gw.Error)


@pytest.mark.parametrize(
    "goals",
    [
        (3, 1),
        [3, 1],
        (3, 1, 0),
        (np.int8(3), np.uint64(1)),
        np.array([3, 1]),
        [(3, 1)],
        {(3, 1)},
        {(3, 1): 0},
        np.array([[3, 1]], np.uint8),
        np.array([[3.0, 1.0, 0.0]]),
        np.array([[1, 3]])[:, ::-1],
        [np.array([3, 1])],
    ],
)
def test_goals_in_every_form(goals):
    assert listed(open_world(5, 3).field(goals).cells_between(0, 0)) == [(3, 1)]


@pytest.mark.parametrize("goals", [[], {}, np.empty((0, 2), int), np.array([]), iter(())])
def test_no_goals_reach_nothing(goals):
    assert np.isinf(open_world(5, 3).field(goals).distances).all()


@pytest.mark.parametrize(
    ("goals", "error", "cause"),
    [
        ((9, 1), gw.OutOfBoundsError, r"goal \(9,1\)"),
        ((-1, 0), IndexError, r"\(-1,0\)"),
        ((1.5, 1), TypeError, "whole number, but got 1.5"),
        ((1, 2, 3, 4), TypeError, r"\(x, y\)"),
        ({1, 2}, TypeError, r"\(x, y\)"),
        ("ab", TypeError, "'ab'"),
        ((2**40, 0), ValueError, "1099511627776 is not between"),
        (np.array([[2**32, 0]]), ValueError, "4294967296"),
        (np.ones((3, 2), bool), TypeError, "mask"),
        (np.ones((3, 5), int), ValueError, r"shape is \(3, 5\)"),
        ({(1, 1): np.nan}, ValueError, "NaN"),
        ({(1, 1): np.inf}, gw.TooLargeError, "starts at"),
    ],
)
def test_bad_goals_name_the_cause(goals, error, cause):
    with pytest.raises(error, match=cause):
        open_world(5, 3).field(goals)


def test_a_bad_record_names_its_field():
    with pytest.raises(gw.InvalidArgumentError, match=r"Grid.corners: 'no' is not one of: never, "):
        open_world(2, 2, gw.Grid(corners="no"))
    with pytest.raises(gw.WrongTypeError, match=r"Mover.costs: expected a mapping"):
        open_world(2, 2).add_mover(gw.Mover(costs=[1, 2]))
    with pytest.raises(gw.WrongTypeError, match=r"expected gridwend.Way"):
        open_world(2, 2).add_way(((0, 0), (1, 1)))


def test_arrays_are_copies_both_ways():
    cost = np.ones((2, 3), np.uint16)
    world = gw.World(cost)
    cost[:] = 0
    world.terrain_array()[:] = 0
    field = world.field((0, 0))
    field.distances[:] = -1
    assert field.distances[0].tolist() == [0, 1, 2]
