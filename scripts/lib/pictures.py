"""The pictures of the manual. gridwend draws each map and gives every position on it."""

import contextlib
import io
import itertools
import json
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageOps

import gridwend as gw

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "docs/pictures"
KEEP = ROOT / "examples/maps/keep.txt"
WIDTH = 608
INK, WHITE, GREEN, CYAN = "#101018", "#ffffff", "#46dc78", "#28dcff"
YELLOW, ORANGE = "#ffe25a", "#f98e3c"


class Sketch:
    """The library's picture of a square map, on which to mark cells."""

    def __init__(self, world: gw.World, thing: gw.Field | gw.Path | gw.Sight | None = None):
        png = world.to_png() if thing is None else thing.to_png()
        self.image = Image.open(io.BytesIO(png)).convert("RGB")
        self.scale = self.image.width / world.bounds()[2]
        self.pen = ImageDraw.Draw(self.image, "RGBA")

    def box(self, cell: Iterable[float], size: int = 1, margin: float = 0) -> list[float]:
        corners = [c + margin for c in cell] + [c + size - margin for c in cell]
        return [c * self.scale for c in corners]

    def disc(self, cell: Iterable[float], colour: str, size: int = 1) -> None:
        self.pen.ellipse(self.box(cell, size, 0.12), colour, INK, round(self.scale / 12))

    def tint(self, cell: Iterable[float], colour: str) -> None:
        self.pen.rectangle(self.box(cell), colour)

    def line(self, cells: Iterable[Iterable[float]], colour: str) -> None:
        points = [tuple(self.box(cell, margin=0.5)[:2]) for cell in cells]
        self.pen.line(points, colour, round(self.scale / 5), "curve")


def command(*arguments: object) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        png = Path(folder, "picture.png")
        words = [sys.executable, "-m", "gridwend", *map(str, arguments), "--png", png]
        done = subprocess.run(words, capture_output=True, text=True)
        if done.returncode not in (0, 3):  # A check with findings has the status 3.
            sys.exit(done.stderr)
        return Image.open(png).convert("RGB")


def command_on(text: str, file: str, verb: str, *arguments: object) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, file).write_text(text)
        return command(verb, Path(folder, file), *arguments)


def side_by_side(images: list[Image.Image]) -> Image.Image:
    gap = images[0].width // 40
    step = images[0].width + gap
    sheet = Image.new("RGB", (step * len(images) - gap, images[0].height), WHITE)
    for index, image in enumerate(images):
        sheet.paste(image, (index * step, 0))
    return sheet


def hunt() -> list[Image.Image]:
    """Monsters stream down one field, which is repaired as a wall goes up and comes down."""
    world = gw.load_map(KEEP)
    hero, dens = (35, 9), [(1, 1), (1, 16), (15, 1)]
    wall = [(25, 7), (25, 10), (25, 11), (25, 12)]
    edits = {34 + 2 * i: (cell, 0) for i, cell in enumerate(wall)}
    edits |= {70 + 2 * i: (cell, 1) for i, cell in enumerate(wall)}
    crowd, field = gw.Crowd(world), world.field(hero)
    built, frames = set(), []
    for tick in range(-60, 96):
        if tick in edits:
            cell, terrain = edits[tick]
            if (under := crowd.agent_at(cell)) is not None:
                crowd.remove(under)
            world.set_terrain(cell, terrain)
            field.update()
            built ^= {cell}
        if crowd.agent_at(den := dens[tick // 2 % 3]) is None and tick % 2 == 0:
            crowd.follow(crowd.add(den), field)
        moves = crowd.step()
        for part in (0, 0.5) if tick >= 18 else ():
            sketch = Sketch(world, field)
            for cell in built:
                sketch.pen.rectangle(sketch.box(cell, margin=0.06), INK, CYAN, 4)
            for move in moves:
                sketch.disc(between(move, part), WHITE)
            sketch.disc(hero, CYAN)
            frames.append(sketch.image)
        for move in moves:
            if move.status == "arrived":
                crowd.remove(move.agent)
    return frames


def world() -> Image.Image:
    """One map under the three kinds of grid."""
    rows = ["..........", "...#......", "...#..##..", "...#......", "......33..", "..#...33.."]
    text = "\n".join([*rows, "..#.......", ".........."])
    grids = "4", "8", "hex-odd-r"
    images = [command_on(text, "map.txt", "field", "--goal", "1,2", "--grid", g) for g in grids]
    return side_by_side([ImageOps.pad(image, images[0].size, color=INK) for image in images])


def fields() -> Image.Image:
    return command("field", KEEP, "--goal", "30,9")


def routes() -> Image.Image:
    return command("path", KEEP, "--from", "2,2", "--to", "35,15")


def rules() -> Image.Image:
    """The same trip with and without a layer of fire."""
    world = gw.load_map(KEEP)
    fire = gw.CostLayer(world)
    fire.fill((24, 7, 6, 6), 9)
    sketch = Sketch(world)
    for cell in itertools.product(range(38), range(18)):
        if fire.at(cell) and world.terrain(cell):
            sketch.tint(cell, YELLOW + "a0")
    ends = (10, 9), (35, 9)
    sketch.line(world.path(*ends).cells, WHITE)
    sketch.line(world.path(*ends, overlay=gw.Overlay(layers={fire: 3})).cells, GREEN)
    sketch.disc(ends[0], GREEN)
    sketch.disc(ends[1], CYAN)
    return sketch.image


def sight() -> Image.Image:
    world = gw.load_map(KEEP)
    return Sketch(world, world.sight((22, 8), 14, measure="straight", light_walls=True)).image


def turns() -> Image.Image:
    cost = np.ones((11, 24), dtype=int)
    cost[1:6, 5:8], cost[6:10, 13:17], cost[4:11, 10], cost[0:4, 18] = 3, 2, -1, -1
    scene = {"width": 24, "height": 11, "start": [2, 6], "move_rate": 5, "cost": cost.tolist()}
    scene |= {"rules": "wesnoth", "grid": "hex-odd-r"}
    return command_on(json.dumps(scene), "scene.json", "turns", "--to", "22,3")


def geometry() -> Image.Image:
    """A ring, a range and a line on hexes."""
    grid, bounds = gw.Grid("hex_odd_r"), (0, 0, 22, 9)
    shapes, screen = gw.Geometry(grid, bounds), gw.Projection(grid, 52, 60, origin=(34, 38))
    image = Image.new("RGB", (1186, 436), INK)
    pen = ImageDraw.Draw(image)
    for colour, cells in [
        ("#60626e", itertools.product(range(22), range(9))),
        (ORANGE, shapes.ring((4, 4), 3)),
        (YELLOW, shapes.range((11, 4), 2)),
        (CYAN, shapes.line((15, 8), (21, 1))),
    ]:
        for cell in cells:
            pen.polygon(screen.corners(cell), colour, INK, 2)
    return image


def spatial() -> Image.Image:
    dice = np.random.default_rng(1)
    camps = dice.uniform((10, 8), (110, 42), (9, 2))
    points = (camps.repeat(130, axis=0) + dice.normal(0, 6, (1170, 2))).clip(0, (120, 50))
    text = "x,y\n" + "".join(f"{x:.2f},{y:.2f}\n" for x, y in points)
    return command_on(text, "points.csv", "near", "--at", "52,24", "--radius", 12)


def crowds() -> list[Image.Image]:
    """Two groups of mixed sizes change sides through one gate."""
    world = gw.World(np.ones((16, 38), dtype=int))
    world.fill((18, 0, 2, 5), 0)
    world.fill((18, 11, 2, 5), 0)
    cart = world.add_mover(gw.Mover(footprint=gw.square_footprint(2)))
    crowd, looks = gw.Crowd(world), {}
    for left, goal, colour in (1, (32, 8), YELLOW), (31, (5, 8), CYAN):
        group = {crowd.add((left + i % 6, 3 + i // 6)): 1 for i in range(30)}
        group |= {crowd.add((left + 2 * i, 9), mover=cart): 2 for i in range(3)}
        crowd.send_group(list(group), goal)
        looks |= {agent: (colour, size) for agent, size in group.items()}
    frames = []
    for _ in range(150):
        moves = crowd.step()
        for part in 0, 0.5:
            sketch = Sketch(world)
            for move in moves:
                sketch.disc(between(move, part), *looks[move.agent])
            frames.append(sketch.image)
        if all(move.status == "arrived" for move in moves):
            break
    return frames + frames[-1:] * 20


def between(move: gw.AgentMove, part: float) -> list[float]:
    return [a + (b - a) * part for a, b in zip(move.start, move.end, strict=True)]


def pursuit() -> Image.Image:
    return command("chase", ROOT / "examples/scenes/lift.json")


def saving() -> Image.Image:
    """A snapshot, a wrong guess that is played on from it, and the replay after a rollback."""
    world = gw.World(np.ones((9, 13), dtype=int))
    crowd = gw.Crowd(world)
    for y in range(3, 6):
        crowd.go_to(crowd.add((1, y)), (11, y))

    def play(ticks: int) -> Image.Image:
        trails = [[crowd.cell(agent) for agent in crowd.agents]]
        trails += [crowd.advance().tolist() for _ in range(ticks)]
        sketch = Sketch(world)
        for trail in zip(*trails, strict=True):
            sketch.line(trail, WHITE)
            sketch.disc(trail[-1], GREEN)
        return sketch.image

    images = [play(2)]
    past_world = world.copy()
    past_crowd = crowd.copy(past_world)
    world.fill((6, 2, 1, 5), 0)
    images.append(play(7))
    world.copy_from(past_world)
    crowd.copy_from(past_crowd)
    return side_by_side([*images, play(7)])


def files() -> Image.Image:
    crypt = ROOT / "examples/maps/crypt.tmx"
    trip = "path", crypt, "--from", "spawn", "--to", "exit"
    return side_by_side([command(*trip), command(*trip, "--cost", "class:rubble=9")])


def check() -> Image.Image:
    rows = [
        "########################",
        "#.......#.......#......#",
        "#...............#......#",
        "#...............#..###.#",
        "#.......#..........#.#.#",
        "#.......#.......#..###.#",
        "###..######..####......#",
        "#...............#......#",
        "#...............#......#",
        "########################",
    ]
    return command_on("\n".join(rows), "level.txt", "check", "--from", "2,2", "--size", 2)


def python() -> Image.Image:
    with contextlib.redirect_stdout(None):
        first = runpy.run_path(str(ROOT / "examples/python/first.py"))
    sketch = Sketch(first["world"], first["hunt"])
    sketch.line(first["path"].cells, WHITE)
    return sketch.image.crop((0, 0, sketch.image.width // 2, sketch.image.height // 2))


def dotnet() -> Image.Image:
    """The map of examples/dotnet/first.cs, before and after its door opens."""
    world = gw.parse_map("...#....\n.#.#.##.\n.#...#..").world
    before = Sketch(world, world.path((0, 2), (7, 2))).image
    world.set_terrain((5, 2), 1)
    return side_by_side([before, Sketch(world, world.path((0, 2), (7, 2))).image])


def colony() -> Image.Image:
    """Haulers on their way to a store, in rooms like those of examples/guides/mine.cpp."""
    y, x = np.mgrid[:32, :64] % 16
    world = gw.World(((x > 3) & (y > 3)) | (x == 9) | (y == 9))
    shelves = [(12, 12), (44, 12)]
    store, crowd = world.field(shelves), gw.Crowd(world)
    for cell in np.random.default_rng(1).permutation(store.cells_between(12, np.inf))[:90]:
        crowd.follow(crowd.add(cell), store)
    for _ in range(6):
        crowd.step()
    sketch = Sketch(world, store)
    for cell in crowd.advance():
        sketch.disc(cell, WHITE)
    for cell in shelves:
        sketch.disc(cell, CYAN)
    return sketch.image


def streaming() -> Image.Image:
    noise = np.random.default_rng(4).random((16, 32)).repeat(2, 0).repeat(2, 1)
    terrain = np.where(noise < 0.18, 0, np.where(noise < 0.4, 3, 1))
    chunks = [(0, 0), (0, 16), (16, 16), (32, 16), (32, 0)]
    endless, shown = gw.World.endless(), gw.World(np.zeros_like(terrain))
    for x, y in chunks:
        endless.load_chunk(terrain[y : y + 16, x : x + 16], (x, y))
        shown.paste(terrain[y : y + 16, x : x + 16], (x, y))
    start, goal = (3, 3), (60, 5)
    sketch = Sketch(shown)
    for x, y in itertools.product(range(0, 64, 16), range(0, 32, 16)):
        fill = None if (x, y) in chunks else "#e4e4ec"
        sketch.pen.rectangle(sketch.box((x, y), 16), fill, "#8c8c96")
    sketch.line(endless.path(start, goal, closest=True).cells, GREEN)
    sketch.disc(start, WHITE)
    sketch.disc(goal, YELLOW)
    return sketch.image


def towers() -> Image.Image:
    return Image.open(ROOT / "build/screenshots/godot_tower_defence.png").convert("RGB")


def godot() -> Image.Image:
    return Image.open(ROOT / "build/screenshots/godot_hex_turns.png").convert("RGB")


def narrowed(image: Image.Image) -> Image.Image:
    width = min(image.width, WIDTH)
    return image.resize((width, round(image.height * width / image.width)), Image.Resampling.BOX)


def save(name: str, drawn: Image.Image | list[Image.Image]) -> None:
    if not isinstance(drawn, list):
        narrowed(drawn).quantize(128, dither=Image.Dither.NONE).save(
            FOLDER / f"{name}.png", optimize=True
        )
        return
    frames = [frame.resize(narrowed(frame).size, Image.Resampling.NEAREST) for frame in drawn]
    palette = side_by_side(frames[:: len(frames) // 6]).quantize(63, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        FOLDER / f"{name}.gif",
        save_all=True,
        append_images=rest,
        duration=70,
        loop=0,
        optimize=True,
    )


PICTURES = [hunt, world, fields, routes, rules, sight, turns, geometry, spatial, crowds, pursuit]
PICTURES += [streaming, saving, files, check, python, dotnet, colony, towers, godot]
for draw in PICTURES:
    if draw.__name__ in sys.argv[1:] or not sys.argv[1:]:
        save(draw.__name__, draw())
