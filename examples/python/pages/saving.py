import gridwend as gw

world = gw.load_map("examples/maps/keep.txt")
save = world.to_bytes()

world.set_terrain((7, 3), 0)
world.copy_from(gw.World.from_bytes(save))  # This undoes the edit.
print(world.terrain((7, 3)))  # 1
