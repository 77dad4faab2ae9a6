import gridwend as gw

rows = [[1, 1, 0, 1], [1, 3, 0, 1]]  # 0 is a wall, and another number is the cost of entering.
world = gw.World(rows, grid=4)  # Or 8, or a hex layout such as "hex_odd_r".
print(world.is_reachable((0, 0), (3, 0)))  # False

world.set_terrain((2, 0), 1)  # A door opens.
print(world.path((0, 0), (3, 0)).cost)  # 3.0
