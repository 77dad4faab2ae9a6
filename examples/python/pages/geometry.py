import gridwend as gw

hexes = gw.Geometry("hex_odd_r")
print(len(hexes.ring((4, 4), 3)), hexes.distance((15, 8), (21, 1)))  # 18 10

screen = gw.Projection("hex_odd_r", width=28, height=32)
print(screen.cell_at((240, 243)))  # (9, 10)
