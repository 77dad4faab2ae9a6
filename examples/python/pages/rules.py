import gridwend as gw

world = gw.load_map("examples/maps/keep.txt")
fire = gw.CostLayer(world)
fire.fill((24, 7, 6, 6), 9)  # (x, y, width, height)

careful = gw.Overlay(layers={fire: 3})  # A burning cell costs 3 x 9 more.
print(len(world.path((10, 9), (35, 9))))  # 27
print(len(world.path((10, 9), (35, 9), overlay=careful)))  # 34
