import gridwend as gw

world = gw.load_map("examples/maps/keep.txt")
path = world.path((2, 2), (35, 15))
print(path.status, len(path.cells), path.cells[1])  # found 40 [3 2]
