import gridwend as gw

world = gw.World([[1] * 24] * 11, "hex_odd_r")
knight = gw.Unit((2, 6), move_rate=5)
search = gw.TurnSearch(world)
print(len(search.range(knight)))  # 65
print(search.path(knight, (22, 3)).steps[-1].arrival_turn)  # 5
