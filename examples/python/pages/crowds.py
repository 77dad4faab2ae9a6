import gridwend as gw

world = gw.load_map("examples/maps/keep.txt")
crowd = gw.Crowd(world)
west, east = crowd.add((2, 3)), crowd.add((12, 3))
crowd.go_to(west, (12, 3))  # They must pass each other at a door.
crowd.go_to(east, (2, 3))
for _ in range(20):
    crowd.step()
print(crowd.cell(west), crowd.cell(east))  # (12, 3) (2, 3)
