"""Views of a map that the game keeps in an array, and so hands over whole for each view."""

import numpy as np
import tcod.constants
import tcod.map

import gridwend as gw
from harness import Row, race, require_agreement
from maps import Map

RADIUS = 10


def beside_tcod(ground: Map, count: int, changes_all: bool) -> Row:
    """Between two views a door opens or shuts, or with `changes_all` the map is turned round.

    Each side gets the array in its own sense: transparent for tcod, and opaque for gridwend.
    """
    first = ground.cost > 0
    second = first[::-1, ::-1].copy() if changes_all else first.copy()
    second[ground.open_cells(1)[0][::-1]] ^= True
    world = gw.World(np.ones_like(ground.cost))
    sight = gw.Sight(world)
    algorithm = tcod.constants.FOV_SYMMETRIC_SHADOWCAST

    def theirs(transparent, _, eye):
        return tcod.map.compute_fov(transparent, eye[::-1], RADIUS, True, algorithm)

    def ours(_, opaque, eye):
        world.paste_opacity(opaque)
        sight.compute(eye, RADIUS, measure="straight", light_walls=True)
        return sight.mask

    def each_view(view):
        def run(batch):
            for transparent, opaque, eye in batch:
                view(transparent, opaque, eye)

        return run

    eyes = ground.open_cells(3 * count)
    arrays = [(transparent, ~transparent) for transparent in (first, second)]
    queries = [(*arrays[i % 2], eye) for i, eye in enumerate(eyes)]
    # The two differ at the edges of shadows and on the rim of the circle.
    old, new = theirs(*queries[0]), ours(*queries[0])
    require_agreement((old & new).sum() > 0.8 * (old | new).sum(), ground.name)
    times = race([each_view(theirs), each_view(ours)], queries, turns=3)
    return Row(f"  {ground.name}", *times, "us")
