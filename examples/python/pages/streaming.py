import numpy as np

import gridwend as gw

world = gw.World.endless()
meadow = np.ones((32, 32), int)
world.load_chunk(meadow, (0, 0))
world.load_chunk(meadow, (64, 0))
print(world.path((5, 5), (70, 5)).reason)  # unloaded

world.load_chunk(meadow, (32, 0))
print(world.path((5, 5), (70, 5)).cost)  # 65.0
