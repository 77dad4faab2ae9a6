"""The plain data that goes into the library and comes out, one module for each room.

Records are frozen: `dataclasses.replace` makes a changed copy. Their values are checked by the
call that they are given to.
"""

from gridwend.records.crowd import *  # noqa: F403
from gridwend.records.files import *  # noqa: F403
from gridwend.records.grid import *  # noqa: F403
from gridwend.records.pursuit import *  # noqa: F403
from gridwend.records.search import *  # noqa: F403
from gridwend.records.spatial import *  # noqa: F403
from gridwend.records.turns import *  # noqa: F403
from gridwend.records.world import *  # noqa: F403
