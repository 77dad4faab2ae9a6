"""Navigation for tile-based games.

    world = gridwend.World(cost)   # a 2-D array [y, x]; 0 is a wall
    hunt = world.field([(10, 4)])  # cells are (x, y)
    hunt.next((30, 20))

Costs are in steps, and ids are integers. Any object may be used from any thread.
"""

from gridwend import _copying  # noqa: F401
from gridwend._native import *  # noqa: F403
from gridwend._native import __version__ as __version__
from gridwend.constants import *  # noqa: F403
from gridwend.errors import *  # noqa: F403
from gridwend.records import *  # noqa: F403
