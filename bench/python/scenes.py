"""The maps of the survey, which nothing was tuned to, and the things that live on them."""

from functools import cached_property
from itertools import cycle, pairwise

import numpy as np

import gridwend as gw
from maps import caves_of

SEED = 12


def caves(width: int, height: int) -> list[np.ndarray]:
    patch = caves_of(np.random.default_rng(SEED), min(width, 1024), min(height, 1024))
    return [np.tile(patch, (height // patch.shape[0], width // patch.shape[1]))]


def spiral(width: int, height: int) -> list[np.ndarray]:
    """Nested walls around corridors three wide, with their gaps in opposite corners by turns."""
    cost = np.ones((height, width), np.uint8)
    for turn, inset in enumerate(range(3, min(width, height) // 2 - 2, 4)):
        ring = cost[inset:-inset, inset:-inset]
        ring[[0, -1]] = ring[:, [0, -1]] = 0
        ring[(0, 1) if turn % 2 else (-1, -2)] = 1
    return [cost]


def plain(width: int, height: int) -> list[np.ndarray]:
    return [np.ones((height, width), np.uint8)]


def noise(width: int, height: int) -> list[np.ndarray]:
    return [np.random.default_rng(SEED).integers(1, 10, (height, width), np.uint8)]


def floors(width: int, height: int) -> list[np.ndarray]:
    """The same number of cells, on up to 256 floors."""
    side = max(10, width // 16)
    return plain(side, side) * (width * height // side**2)


KINDS = [caves, spiral, plain, noise, floors]


def world_of(sheets: list[np.ndarray]) -> gw.World:
    """Stairs lead from the last cell of each floor to the first of the next."""
    world = gw.World(sheets[0])
    height, width = sheets[0].shape
    for sheet in sheets[1:]:
        floor = world.add_floor(sheet)
        world.add_way(gw.Way((width - 1, height - 1, floor - 1), (0, 0, floor)))
    return world


class Scene:
    """Each part is made when an operation first asks for it."""

    def __init__(self, sheets: list[np.ndarray]):
        self.sheets = sheets
        self.world = world_of(sheets)
        self.floors = self.world.floors
        self.goal, self.door, *self.cells = self._joined_cells()
        self.array = np.array(self.cells)
        self.points = self.array[:, :2].astype(float)
        self.pack = self.cells[: min(200, len(self.cells) // 4)]
        self.toggle = cycle((0, 1)).__next__
        self.spare = gw.Field(self.world)
        self.finder = gw.Finder(self.world)
        self.sight = self.world.sight(self.goal, 10)
        self.turns = gw.TurnSearch(self.world)
        self.scout = gw.Scout(self.world)
        self.geometry = self.world.geometry()
        self.rewind()

    def rewind(self) -> None:
        """Gives each operation the same series of cells."""
        self.cell = cycle(self.cells).__next__
        self.point = cycle([cell[:2] for cell in self.cells]).__next__

    def _joined_cells(self) -> list[tuple[int, int, int]]:
        height, width = self.sheets[0].shape
        drawn = np.random.default_rng(SEED).integers(
            (width, height, len(self.sheets)), size=(999, 3)
        )
        cells = [
            cell for cell in dict.fromkeys(map(tuple, drawn.tolist())) if self.world.terrain(cell)
        ]
        parts = (
            [cell for cell in cells if self.world.is_reachable(cell, hub)] for hub in cells[:5]
        )
        return max(parts, key=len)

    @cached_property
    def texts(self) -> list[bytes]:
        glyphs = np.frombuffer(b"#.23456789\n", np.uint8)
        ended = np.pad(self.sheets[0], ((0, 0), (0, 1)), constant_values=10)
        return [glyphs[ended].tobytes()] * len(self.sheets)

    @cached_property
    def field(self) -> gw.Field:
        return self.world.field(self.goal)

    @cached_property
    def path(self) -> gw.Path:
        return self.world.path(self.cells[0], self.goal)

    @cached_property
    def marks(self) -> gw.Landmarks:
        landmarks = gw.Landmarks(self.world)
        landmarks.update()
        return landmarks

    @cached_property
    def tree(self) -> gw.KdTree:
        return gw.KdTree(self.points)

    @cached_property
    def quadtree(self) -> gw.Quadtree:
        quadtree = gw.Quadtree()
        self.objects = quadtree.add_each(self.points)
        return quadtree

    @cached_property
    def hunts(self) -> gw.Hunts:
        hunts = gw.Hunts(self.world, max_steps=10)
        self.ids = [hunts.add(cell) for cell in self.pack]
        for hunter, target in pairwise(self.ids):
            hunts.hunt(hunter, target)
        hunts.update()
        return hunts

    @cached_property
    def crowd(self) -> gw.Crowd:
        crowd = gw.Crowd(self.world)
        for cell in self.pack:
            crowd.follow(crowd.add(cell), self.field)
        return crowd

    @cached_property
    def chase(self) -> gw.Pursuit:
        mover = self.world.add_mover(gw.Mover(body=gw.Body()))
        chase = gw.Pursuit(self.world)
        chase.move_party(self.goal)
        for cell in self.pack:
            chase.add(gw.Hunter(cell, mover))
        chase.step(16)
        return chase

    @cached_property
    def save(self) -> str:
        return gw.format_chase_save(self.chase.save())
