import gridwend as gw

world = gw.World([[1] * 8] * 3)
cellar = world.add_floor([[1] * 8] * 3)
world.add_lift(gw.Lift(stops=[(7, 1, 0), (7, 1, cellar)]))
goblin = world.add_mover(gw.Mover(body=gw.Body(width=600, height=1400)))  # Millimetres.

chase = gw.Pursuit(world)
chase.move_party((0, 1, cellar))
chase.add(gw.Hunter((0, 1, 0), goblin))
events = chase.step(30_000)  # Milliseconds.
print(*(event.kind for event in events))  # boarded departed emerged
