import gridwend as gw

world = gw.load_map("examples/maps/keep.txt")
field = world.field((30, 9))  # The cost from every cell to the hero.
print(field.next((6, 3)))  # (7, 3)

world.set_terrain((7, 3), 0)  # A door shuts.
field.update()
print(field.next((6, 3)))  # (5, 3)
