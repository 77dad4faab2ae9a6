import gridwend as gw

world = gw.load_map("examples/maps/keep.txt")
view = world.sight((22, 8), radius=14, measure="straight", light_walls=True)
print(view.is_visible((14, 9)), view.is_visible((30, 9)))  # True False
