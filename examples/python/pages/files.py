import gridwend as gw

crypt = gw.read_map("examples/maps/crypt.tmx")
print(crypt.world.path(crypt.find("spawn")[0], crypt.find("exit")).cost)  # 6.0
