"""Runs both sides of each row of the table in docs/from-tcod.md, and compares them as it says."""

import re
from itertools import pairwise

import numpy as np
import pytest
import tcod

import gridwend as gw
from support import SOURCE

ROWS = re.findall(
    r"(?m)^\| `(.*)` \| `(.*)` \| (.*) \|$", (SOURCE / "docs/from-tcod.md").read_text()
)
A, B = 2, 3
NO_WAY = 2**31 - 1


class Scene:
    """The names that the table's code uses."""

    def __init__(self, seed, terrains):
        random = np.random.default_rng(seed)
        self.cost = random.choice(terrains, (31, 23)).astype(np.int8)
        self.s, self.t = (7, 8), (int(random.integers(15, 30)), int(random.integers(1, 22)))
        self.cost[self.s] = self.cost[self.t] = 1

    def run(self, code):
        cost, s = self.cost.copy(), self.s
        finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=A, diagonal=B))
        finder.add_root(s)
        world = gw.World(cost.T, gw.Grid(8, "always", (A, B)))
        names = vars(tcod.path) | vars(tcod.map) | vars(tcod.los) | vars(tcod.constants)
        names |= {name: getattr(gw, name) for name in ("Field", "Geometry", "Mover")}
        names |= {"a": A, "b": B, "s": s, "t": self.t, "cost": cost, "finder": finder}
        names |= {"world": world, "field": world.field(s, flow="outward")}
        *statements, answer = code.split("; ")
        exec("\n".join(statements), names)
        return np.array(eval(answer, names))

    def length(self, path, cost=None):
        total = 0
        for here, there in pairwise(path):
            assert abs(there - here).max() == 1
            assert self.cost[tuple(there)] > 0
            total += (B if (there != here).all() else A) * (cost or self.cost[tuple(there)])
        return total

    def cost_through(self, step):
        return self.run("finder.resolve(); finder.distance")[tuple(step[0])] + self.length(step)


def same_ends(old, new):
    return np.array_equal(old[[0, -1]], new[[0, -1]])


def same_line(scene, old, new):
    """Where they differ, the true line is as near to the one cell as to the other."""
    across = np.subtract(scene.t, scene.s)[::-1] * (1, -1)
    return same_ends(old, new) and np.array_equal(
        *(abs((it - scene.s) @ across) for it in (old, new))
    )


def same_but_edges(_, old, new):
    around = np.lib.stride_tricks.sliding_window_view(np.pad(new, 1, "edge"), (3, 3))
    is_edge = around.any((2, 3)) & ~around.all((2, 3))
    return new.sum() > 9 and not (old != new)[~is_edge].any()


MIXED, PLAIN, OPEN = [0, 1, 1, 1, 1, 3], [0, 1, 1, 1, 1], [1]
#: For each phrase of the last column: the terrains of its maps, and its test.
SAME = {
    "values": (MIXED, lambda _, old, new: np.array_equal(old, new)),
    "values, but for tcod's rounding": (
        PLAIN,
        lambda _, old, new: np.allclose(np.where(old == NO_WAY, np.inf, old), new, atol=1),
    ),
    "ends": (MIXED, lambda _, old, new: same_ends(old, new)),
    "ends and cost": (
        MIXED,
        lambda it, old, new: same_ends(old, new) and it.length(old) == it.length(new),
    ),
    "ends and length": (
        MIXED,
        lambda it, old, new: same_ends(old, new) and it.length(old, 1) == it.length(new, 1),
    ),
    "cost to the end": (MIXED, lambda it, old, new: it.cost_through(old) == it.cost_through(new)),
    "start, and end beside `t`": (
        MIXED,
        lambda it, *paths: all(tuple(p[0]) == it.s and abs(p[-1] - it.t).max() == 1 for p in paths),
    ),
    "cells, away from walls": (OPEN, lambda _, old, new: np.array_equal(old, new)),
    "cells, but at the edges of shadows": (MIXED, same_but_edges),
    "ends, and cells but where the line runs between two": (OPEN, same_line),
}


def test_every_row_is_found():
    table = (SOURCE / "docs/from-tcod.md").read_text().count("\n| ")
    assert len(ROWS) == table - 1 > 0


@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::PendingDeprecationWarning")
@pytest.mark.parametrize(("old", "new", "same"), ROWS, ids=range(1, len(ROWS) + 1))
def test_a_row(old, new, same):
    terrains, agree = SAME[same]
    for seed in range(12):
        scene = Scene(seed, terrains)
        assert agree(scene, scene.run(old), scene.run(new)), seed
