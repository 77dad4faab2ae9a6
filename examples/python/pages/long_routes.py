import numpy as np

import gridwend as gw

world = gw.World(np.random.default_rng(1).integers(1, 10, (1000, 1000)))
hierarchy = gw.Hierarchy(world)
hierarchy.update()  # Call this again after edits.
path = gw.Finder(world).find((5, 5), (990, 700), hierarchy=hierarchy)
print(path.status)  # found
