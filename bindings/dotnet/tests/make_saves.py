"""make_saves.py FOLDER: writes the saves that SaveTests.cs loads."""

import sys
from pathlib import Path

import gridwend as gw

world = gw.World([[1, 1, 0, 1], [1, 5, 1, 1]], 4)
orc = world.add_mover(gw.Mover(body=gw.Body(width=900)))

chase = gw.Pursuit(world)
chase.move_party((3, 0))
chase.add(gw.Hunter((0, 0), orc, tag=77))
chase.step(300)

folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)
(folder / "chase.json").write_text(gw.format_chase_save(chase.save()))
objects = {"world": world, "field": world.field((3, 0))}
for name, each in objects.items():
    (folder / name).write_bytes(each.to_bytes())
