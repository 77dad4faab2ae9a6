"""The job of tests/determinism/workload.cpp, step for step."""

import hashlib

import numpy as np

import gridwend as gw
from support import SOURCE

WIDTH, HEIGHT = 96, 64


class Workload:
    def __init__(self):
        self.state = 2027
        self.hash = 0xCBF29CE484222325

    def run(self):
        self.on_world(8, 1)
        self.on_world("hex_odd_r", 9)
        self.among_points()
        return self.hash

    def below(self, bound):
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self.state >> 33) % bound

    def mix(self, *values):
        for value in values:
            self.hash = (self.hash ^ int(value)) * 0x100000001B3 % 2**64

    def mix_cells(self, cells):
        self.mix(*(sum(int(part) * 1000**axis for axis, part in enumerate(c)) for c in cells))

    def open_cell(self):
        return self.below(WIDTH), 2 * self.below(HEIGHT // 2)

    def on_world(self, grid, dearest):
        terrain = [[1 + self.below(dearest) for _ in range(WIDTH)] for _ in range(HEIGHT)]
        world = gw.World(terrain, grid)
        for _ in range(30):
            x, y = self.open_cell()
            world.fill((x * 3 // 4, y + 1, 20, 1), 0)
        for room in self.fields, self.routes, self.sight_and_turns, self.crowd, self.chase:
            room(world)

    def fields(self, world):
        hunt = world.field(self.open_cell())
        world.fill((10, 31, 70, 1), 0)
        hunt.update()
        flee = gw.Field(world)
        flee.flee_from(hunt)
        costs = flee.exact_costs()
        for _ in range(20):
            x, y = self.open_cell()
            self.mix(costs[y, x])
            self.mix_cells(hunt.route((x, y)))

    def routes(self, world):
        landmarks = gw.Landmarks(world)
        landmarks.update()
        unit = 70 if world.grid.kind == 8 else 1
        for i in range(40):
            path = world.path(
                self.open_cell(), self.open_cell(), landmarks=landmarks if i % 2 else None
            )
            self.mix(round(path.cost * unit) if path else 0)
            self.mix_cells(path.cells)

    def sight_and_turns(self, world):
        eye = self.open_cell()
        self.mix_cells(gw.Geometry(world.grid).line(eye, self.open_cell()))
        self.mix_cells(world.sight(eye, 20).cells)
        for tile in gw.TurnSearch(world).range(gw.Unit(eye, 12)):
            self.mix_cells([tile.cell])
            self.mix(tile.moves_left)

    def crowd(self, world):
        agents = gw.Crowd(world)
        for x in range(40):
            agents.go_to(agents.add((x, 0)), self.open_cell())
        for _ in range(30):
            self.mix_cells(agents.advance())

    def chase(self, world):
        world.add_floor(np.ones((8, 8)))
        world.add_way(gw.Way((4, 0), (4, 4, 1), "lift"))
        orc = world.add_mover(gw.Mover(body=gw.Body()))
        pursuit = gw.Pursuit(world)
        pursuit.move_party((1, 1, 1))
        for x in range(4):
            pursuit.add(gw.Hunter((x, 0), orc))
        for _ in range(60):
            pursuit.step(700)
            for order in pursuit.orders:
                self.mix_cells([order.cell])
                self.mix(order.height)

    def among_points(self):
        points = [(self.below(100_000) / 1024, self.below(100_000) / 1024) for _ in range(3000)]
        tree = gw.KdTree(points)
        for point in points[:20]:
            self.mix(*tree.within(point, 6))
            for row, distance in zip(*tree.nearest(point, 5), strict=True):
                self.mix(int(distance * 2**50) + row)


def test_the_hash_is_that_of_every_other_platform():
    expected = (SOURCE / "tests/determinism/hash.out").read_text()
    assert Workload().run() == int(expected, 16)


def test_saves_have_the_bytes_that_javascript_gives():
    """bindings/web/test/saves.test.js plays the same game."""
    world = gw.World([[1 + (7 * x + 3 * y) % 4 for x in range(20)] for y in range(12)])
    world.set_edge((3, 3), (4, 3), "wall")
    rook = world.add_mover(gw.Mover(neighbourhood=4, body=gw.Body()))
    field = world.field((19, 11), mover=rook)
    hunts = gw.Hunts(world)
    hunts.hunt(hunts.add((0, 0)), hunts.add((9, 9)))
    hunts.update()
    crowd = gw.Crowd(world)
    crowd.go_to(crowd.add((0, 1)), (15, 9))
    crowd.step()
    layers = gw.TurnLayers(world)
    layers.set("price", (2, 2), 5)
    chase = gw.Pursuit(world)
    chase.move_party((18, 2))
    chase.add(gw.Hunter((1, 1), rook))
    chase.step(900)
    quadtree = gw.Quadtree()
    quadtree.add((1.5, 2.25))
    things = world, field, hunts, crowd, layers, chase, quadtree, gw.KdTree([(0.1, 2), (3, 4)])
    digests = [f"{type(it).__name__} {hashlib.sha256(it.to_bytes()).hexdigest()}" for it in things]
    assert digests == (SOURCE / "tests/determinism/saves.out").read_text().splitlines()
