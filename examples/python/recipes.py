"""The code of docs/recipes.md."""

from concurrent.futures import ThreadPoolExecutor

import gridwend as gw

KEEP = "../maps/keep.txt"


def doors():
    # [doors]
    wall, floor, shut, locked = 0, 1, 2, 3  # The game's own tile ids.
    prices = {wall: gw.FORBIDDEN, floor: 1, shut: 2, locked: gw.FORBIDDEN}
    world = gw.World([[floor, shut, floor, locked, floor]], mover=gw.Mover(tiles=prices))
    world.set_terrain_opaque(shut, True)
    world.set_terrain_opaque(locked, True)

    dog = world.add_mover(gw.Mover(tiles=prices | {shut: gw.FORBIDDEN}))
    warden = world.add_mover(gw.Mover(tiles=prices | {locked: 4}))
    assert world.path((0, 0), (4, 0), mover=warden).cost == 8
    assert not world.is_reachable((0, 0), (2, 0), dog)

    world.set_terrain((1, 0), floor)  # Somebody opens the first door.
    assert world.is_reachable((0, 0), (2, 0), dog)
    # [/doors]
    # [thin_door]
    world.set_edge((0, 0), (1, 0), "wall")  # It shuts, for feet and eyes,
    world.set_edge((0, 0), (1, 0), "open")  # and opens again.
    # [/thin_door]


def allowed_areas():
    world = gw.load_map(KEEP)
    # [area]
    home = gw.CostLayer(world)
    home.clear(gw.FORBIDDEN)  # Everything is barred,
    home.fill((1, 1, 16, 5), 0)  # but for this rectangle: (x, y, width, height).
    assert not world.path((2, 2), (30, 9), overlay=gw.Overlay(layers={home: 1}))

    crowd = gw.Crowd(world)
    pawn = crowd.add((2, 2))
    crowd.set_layers(pawn, {home: 1})
    crowd.go_to(pawn, (30, 9))
    assert crowd.step()[0].status == "no_route"
    # [/area]


def group_moves():
    world = gw.load_map(KEEP)
    # [group]
    crowd = gw.Crowd(world, gw.CrowdOptions(timed_moves=True))
    squad = [crowd.add((x, y)) for x in (1, 2, 3) for y in (1, 2)]
    crowd.send_group(squad, (28, 9))

    moves = crowd.step()
    while any(move.status != "arrived" for move in moves):
        moves = crowd.step()  # A game does this once a tick.
    # [/group]
    print("the squad stands on", *(move.end for move in moves))


def worker_threads():
    world = gw.load_map(KEEP)
    # [threads]
    snapshot = world.copy()
    with ThreadPoolExecutor() as pool:
        jobs = [pool.submit(snapshot.path, (2, 2), goal) for goal in [(30, 9), (35, 15)]]
        world.set_terrain((7, 3), 0)  # The game goes on editing while they search.
        paths = [job.result() for job in jobs]
    snapshot.copy_from(world)  # It catches up before the next batch.

    finder = gw.Finder(world)
    broken = [path for path in paths if finder.first_broken_step(path) is not None]
    # [/threads]
    print(len(broken), "routes must be found again")


def saves():
    world = gw.load_map(KEEP)
    crowd = gw.Crowd(world)
    orc = crowd.add((2, 2))
    crowd.go_to(orc, (30, 9))
    # [save]
    save = {"world": world.to_bytes(), "crowd": crowd.to_bytes(), "orc": orc}

    world = gw.World.from_bytes(save["world"])  # Load the world first.
    crowd = gw.Crowd.from_bytes(world, save["crowd"])
    assert crowd.cell(save["orc"]) == (2, 2)
    # [/save]

    # [rollback]
    past_world = world.copy()  # Make the snapshot's objects once.
    past_crowd = crowd.copy(past_world)

    past_world.copy_from(world)  # Take a snapshot. The world always goes first.
    past_crowd.copy_from(crowd)
    first_time = [crowd.step() for _ in range(8)]
    world.set_terrain((7, 3), 0)

    world.copy_from(past_world)  # Roll back.
    crowd.copy_from(past_crowd)
    assert [crowd.step() for _ in range(8)] == first_time
    # [/rollback]


def budgets():
    world = gw.load_map(KEEP)
    # [budget]
    field = world.field((30, 9), budget=0)  # This only notes the goal.
    while not field.is_current:
        field.update(budget=500)  # A game does this once a frame.
    # [/budget]


for recipe in doors, allowed_areas, group_moves, worker_threads, saves, budgets:
    recipe()
