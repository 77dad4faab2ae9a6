import numpy as np
import pytest

import gridwend as gw

RANDOM = np.random.default_rng(0)
POINTS, PLACES = RANDOM.integers(0, 60, (300, 2)), RANDOM.integers(0, 60, (40, 2))
NORMS = {"euclidean": 2, "manhattan": 1, "chebyshev": np.inf}


def kd_tree(metric):
    return gw.KdTree(POINTS, metric=metric), np.arange(len(POINTS))


def quadtree(metric):
    tree = gw.Quadtree(metric=metric)
    ids = tree.add_each(np.zeros_like(POINTS))
    tree.move_each(ids, POINTS)
    return tree, ids


@pytest.mark.parametrize("metric", NORMS)
@pytest.mark.parametrize("make", [kd_tree, quadtree])
def test_queries_agree_with_brute_force(make, metric):
    tree, ids = make(metric)
    apart = np.linalg.norm(PLACES[:, None] - POINTS, NORMS[metric], axis=2)
    order = apart.argsort(kind="stable")[:, :3]
    nearest, distances = tree.nearest_each(PLACES, 3)
    assert np.array_equal(nearest, ids[order])
    assert np.allclose(distances, np.take_along_axis(apart, order, 1))
    for place, row, batched in zip(PLACES, apart, tree.within_each(PLACES, 6), strict=True):
        assert sorted(tree.within(place, 6)) == sorted(batched) == ids[row <= 6].tolist()
        assert tree.count_within(place, 6) == len(batched)
    inside = ((POINTS >= 10) & (POINTS <= 20)).all(axis=1)
    assert sorted(tree.in_box((10, 10), (20, 20))) == ids[inside].tolist()
    close = np.triu(np.linalg.norm(POINTS[:, None] - POINTS, NORMS[metric], axis=2) <= 1, 1)
    assert sorted(tree.close_pairs(1).tolist()) == ids[np.argwhere(close)].tolist()


def test_filters_wrap_and_short_rows():
    tree = gw.KdTree([(0, 0), (1, 0), (9, 0)], teams=[1, 2, 3], wrap=(10, 0))
    assert sorted(tree.within((0, 0), 1, teams=1)) == [0, 2]
    assert tree.nearest((0, 0), accept=lambda row: row != 0)[0].tolist() == [1]
    ids, distances = tree.nearest_each([(2, 0)], 10**12, radius=1)
    assert (ids.tolist(), distances.tolist()) == ([[1, -1, -1]], [[1, np.inf, np.inf]])
    assert tree.nearest_each([], 2)[0].shape == (0, 2)
    assert len(gw.KdTree([]).within_each([], 1)) == 0


def test_objects_come_and_go():
    tree = gw.Quadtree()
    ogre = tree.add((1, 2), radius=3, teams=4)
    tree.move(ogre, (5, 6))
    assert tree.get(ogre) == gw.Object((5, 6), 3, 4)
    tree.replace(ogre, gw.Object((0, 0)))
    assert tree.get(ogre) == gw.Object((0, 0))
    tree.remove(ogre)
    tree.add((0, 0))
    assert (ogre in tree, len(tree)) == (False, 1)
    with pytest.raises(gw.StaleIdError):
        tree.move(ogre, (0, 0))


@pytest.mark.parametrize("bad", [np.nan, np.inf, 1e300])
def test_bad_coordinates_are_refused(bad):
    with pytest.raises(gw.InvalidArgumentError):
        gw.KdTree([(0, 0), (bad, 0)])
    with pytest.raises(gw.InvalidArgumentError):
        gw.Quadtree().add((bad, 0))


@pytest.mark.parametrize("make", [kd_tree, quadtree])
def test_nearest_first_goes_on_until_it_is_stopped(make):
    tree, _ = make("euclidean")
    seen = []
    tree.nearest_first((9, 9), lambda *hit: seen.append(hit) or len(seen) < 7, accept=bool)
    assert seen == list(zip(*tree.nearest((9, 9), 7, accept=bool), strict=True))
