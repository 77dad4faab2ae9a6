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

hunts = gw.Hunts(world)
hunts.hunt(hunts.add((0, 0)), hunts.add((3, 0)))
hunts.update()

crowd = gw.Crowd(world)
crowd.go_to(crowd.add((2, 1)), (3, 0))
crowd.step()

layers = gw.TurnLayers(world)
layers.set("price", (1, 0), 4)

quadtree = gw.Quadtree()
quadtree.add((1.5, 2), radius=1)

folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)
(folder / "chase.json").write_text(gw.format_chase_save(chase.save()))
objects = {
    "world": world,
    "field": world.field((3, 0)),
    "hunts": hunts,
    "crowd": crowd,
    "chase": chase,
    "layers": layers,
    "quadtree": quadtree,
    "kd_tree": gw.KdTree([(0, 0), (3, 4)]),
}
for name, each in objects.items():
    (folder / name).write_bytes(each.to_bytes())
