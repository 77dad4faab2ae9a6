"""The same game logic in python-tcod and in gridwend, with the answers compared."""

import numpy as np
import tcod

import gridwend as gw

random = np.random.default_rng(1)
cost = random.choice([0, 1, 1, 1, 1, 3], size=(25, 40))
hero, orc, troll, door = (3, 4), (35, 20), (20, 12), (5, 5)
for x, y in hero, orc, troll:
    cost[y, x] = 1

# [world]
world = gw.World(cost, gw.Grid(8, corners="always", lengths=(2, 3)))
# [/world]

# [old_field]
distance = tcod.path.maxarray(cost.shape)
distance[hero[::-1]] = 0
tcod.path.dijkstra2d(distance, cost, 2, 3, out=distance)
way_home = tcod.path.hillclimb2d(distance, orc[::-1], True, True)
# [/old_field]

# [new_field]
field = world.field(hero, flow="outward")
costs = field.exact_costs()  # The same integers; field.distances has them in steps.
route = field.route(orc)
# [/new_field]
print("same costs:", np.array_equal(costs, distance))
print("same ends:", np.array_equal(route[[0, -1]], way_home[[0, -1], ::-1]))

# [old_path]
crowded = cost.copy()
crowded[troll[::-1]] += 10
finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=crowded, cardinal=2, diagonal=3))
finder.add_root(orc[::-1])
steps = [(x, y) for y, x in finder.path_to(hero[::-1])[1:].tolist()]
# [/old_path]

# [new_path]
path = world.path(orc, hero, overlay=gw.Overlay(dearer={troll: 10}))
moves = [(x, y) for x, y in path.cells[1:].tolist()]
# [/new_path]
print("same price:", 2 * path.cost == finder.distance[hero[::-1]], steps[-1] == moves[-1])

# [edit]
world.set_terrain(door, 0)  # Instead of cost[y, x] = 0.
field.update()  # Instead of another dijkstra2d.
# [/edit]
cost[door[::-1]] = 0
distance = tcod.path.maxarray(cost.shape)
distance[hero[::-1]] = 0
tcod.path.dijkstra2d(distance, cost, 2, 3, out=distance)
print("same after an edit:", np.array_equal(field.exact_costs(), distance))
