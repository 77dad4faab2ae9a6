import gridwend as gw

crypt = gw.read_map("examples/maps/crypt.tmx", rules={"class:rubble": 9})
print(crypt.world.path(crypt.find("spawn")[0], crypt.find("exit")).cost)  # 10.0
