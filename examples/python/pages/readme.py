import gridwend as gw

world = gw.load_map("examples/maps/keep.txt")  # Or gw.World(array), in which 0 is a wall.
print(len(world.path((2, 2), (35, 15))))  # 40

field = world.field((35, 9))  # One search serves every monster.
world.set_terrain((7, 3), 0)  # A door shuts,
field.update()  # and only what that changed is redone.
print(field.next((6, 3)))  # (5, 3)
