import pickle

import numpy as np

import gridwend as gw

world = gw.load_map("../maps/keep.txt")
hero = (30, 9)

# [fields]
hunt = world.field(hero)
flee = gw.Field(world)
flee.flee_from(hunt)
loot = world.field({(2, 2): 0, (3, 15): -10})  # The second heap is worth ten steps more.

monsters = np.array([(2, 8), (14, 2), (35, 15)])
monsters = hunt.advance(monsters)  # One call moves them all.
thief = gw.most_desired_step({flee: 1, loot: 3}, (20, 10))
# [/fields]
print(monsters.tolist(), thief)

# [paths]
others = gw.Overlay(blocked=monsters, dearer={(7, 3): 20})
path = world.path((2, 2), hero, overlay=others, next_to=True)
if path:
    x, y = path.cells[1]

wader = world.add_mover(gw.Mover(costs={3: 1, 5: 2}, neighbourhood=4))
costs = [each.cost for each in world.paths(monsters, [hero] * 3, mover=wader)]
# [/paths]
print(path.status, (int(x), int(y)), costs)

# [colony]
base = gw.World(np.ones((6, 9), dtype=int), gw.Grid(4))
base.fill((6, 0, 1, 6), 0)  # (x, y, width, height): a wall from north to south.

fire = gw.CostLayer(base)
fire.fill((2, 0, 1, 3), 10)
careful = gw.Overlay(layers={fire: 3})

food = gw.GoalSet(base)
food.add_each([(4, 0), (0, 5), (8, 0)])
meal = gw.Finder(base).find_nearest((0, 0), food, overlay=careful)

rooms = gw.RegionMap(base)
hall = rooms.region(rooms.name_at((0, 0)))
# [/colony]
print(meal.goal, meal.cost, hall.size)

# [near]
visible = world.sight(hero, radius=8, light_walls=True).mask  # bool [y, x]

tree = gw.KdTree(monsters)
rows, distances = tree.nearest(hero, count=2)
heard = tree.within_each([hero, (2, 2)], radius=10)  # heard[i] has the rows near place i.
# [/near]
print(visible.sum(), rows.tolist(), distances.round(1).tolist(), [ids.tolist() for ids in heard])

# [turns]
field = gw.World(np.ones((6, 8), dtype=int), "hex_odd_r")
knight = gw.Unit((1, 2), move_rate=3)
play = gw.TurnOptions(gw.wesnoth_rules(), occupants=[gw.Occupant((3, 2), "enemy")])

search = gw.TurnSearch(field)
reach = [tile.cell for tile in search.range(knight, play) if tile.may_stop]
turns = search.table(knight, play).arrival_turn  # [y, x]
# [/turns]
print(len(reach))
print(turns)

# [crowd]
crowd = gw.Crowd(world)
player = crowd.add(hero, gw.Agent(team=1))
for den in (2, 2), (3, 2), (4, 2):
    crowd.hunt(crowd.add(den), player)
for _ in range(40):
    cells = crowd.advance()  # A row for each of crowd.agents.
# [/crowd]
print(cells.tolist())

# [pursuit]
tower = gw.World(np.ones((3, 8), dtype=int))
cellar = tower.add_floor(np.ones((3, 8), dtype=int))
tower.add_lift(gw.Lift(stops=[(7, 1, 0), (7, 1, cellar)]))
goblin = tower.add_mover(gw.Mover(body=gw.Body(width=600, height=1400)))

chase = gw.Pursuit(tower)
chase.move_party((0, 1, cellar))
chase.add(gw.Hunter((0, 1, 0), goblin))
for event in chase.step(30_000):  # Milliseconds.
    print(event.time, event.kind)
# [/pursuit]

# [saves]
game = {"world": world, "crowd": crowd, "hunt": hunt, "player": player}
loaded = pickle.loads(pickle.dumps(game))  # Or copy.deepcopy(game).
loaded["world"].set_terrain((5, 5), 0)
loaded["hunt"].update()  # It is on the loaded world, as the loaded crowd is.
# [/saves]
print(loaded["hunt"].cost((5, 5)), loaded["crowd"].step() == crowd.step())

# [files]
crypt = gw.read_map("../maps/crypt.tmx", rules={"class:rubble": 9})
way_out = crypt.world.path(crypt.find("spawn")[0], crypt.find("exit"))

room = gw.parse_map("#@~.#", legend={"~": 5, "@": (1, "hero")})
# [/files]
print(len(way_out), room.places)
