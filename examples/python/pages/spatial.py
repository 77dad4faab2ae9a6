import gridwend as gw

chests = gw.KdTree([(2, 3), (13, 14), (40, 8), (11, 9)])
print(sorted(chests.within((10, 10), radius=6).tolist()))  # [1, 3]
