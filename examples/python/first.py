# [first]
import numpy as np

import gridwend as gw

cost = np.ones((50, 80), dtype=np.uint8)  # [y, x]; 0 is a wall
cost[:40, 20] = 0
world = gw.World(cost)  # or gw.load_map("keep.tmx")

hunt = world.field([(10, 4)])  # Cells are (x, y).
print("a monster steps to", hunt.next((30, 20)))
print(f"it is {hunt.distances[20, 30]:.1f} steps away")

world.set_terrain((20, 12), 1)  # A door opens.
hunt.update()  # Only what that changed is redone.
path = world.path((30, 20), (10, 4))
print(f"now {len(path.cells)} cells, {path.cost:.1f} steps")
# [/first]
