"""A roguelike, for docs/guides/roguelike.md. It plays itself unless it is given --play."""

import pickle
import sys
from dataclasses import dataclass

import numpy as np

import gridwend as gw

# [level]
LEVEL = """
########################################
#......#.........#...........#.........#
#.@....#...g.....#...#...#...#....a....#
#......+.........#...........+.........#
#......#......g..+...#...#...#...#.....#
####+###.........#......g....#...#..*..#
#......####+##########+###########+#####
#..g...#.........~~~...........#.......#
#......+........~~~~~..........+...g...#
#......#.........~~~...........#.......#
########################################
"""
WALL, FLOOR, DOOR, WATER = 0, 1, 2, 3  # Each number is also the cost of entering.
GLYPHS = "#.+~"
LEGEND = {"+": DOOR, "~": WATER} | {glyph: (FLOOR, glyph) for glyph in "@ga*"}
GRID = gw.Grid(8, lengths=gw.EQUAL_DIAGONALS)
# [/level]
KEYS = {"h": (-1, 0), "j": (0, 1), "k": (0, -1), "l": (1, 0)}
KEYS |= {"y": (-1, -1), "u": (1, -1), "b": (-1, 1), "n": (1, 1)}


@dataclass
class Monster:
    glyph: str
    health: int = 2
    is_awake: bool = False


class Game:
    # [start]
    def __init__(self):
        level = gw.parse_map(LEVEL, legend=LEGEND, grid=GRID)
        places = {place.cell: place.name for place in level.places}
        self.hero, self.amulet = (tuple(level.find(glyph)[0].tolist()) for glyph in "@*")
        self.monsters = {cell: Monster(name) for cell, name in places.items() if name in "ga"}
        self.health = 20

        self.world = level.world
        self.world.set_terrain_opaque(DOOR, True)
        self.is_seen = np.zeros_like(self.world.terrain_array(), dtype=bool)  # [y, x]
        self.remembered = gw.World(~self.is_seen, GRID)  # All floor, until it is seen.
        self.look()

    # [/start]
    # [look]
    def look(self):
        self.view = self.world.sight(self.hero, radius=8, light_walls=True)
        self.is_seen |= self.view.mask
        self.remembered.paste(np.where(self.is_seen, self.world.terrain_array(), FLOOR))
        for cell, monster in self.monsters.items():
            monster.is_awake |= self.view.is_visible(cell)

    # [/look]
    # [act]
    def act(self, cell):
        if self.world.move_cost(self.hero, cell) is None:
            return  # A wall or its corner is in the way.
        if monster := self.monsters.get(cell):
            monster.health -= 1
            if monster.health == 0:
                del self.monsters[cell]
        elif self.world.terrain(cell) == DOOR:
            self.world.set_terrain(cell, FLOOR)
        else:
            self.hero = cell
        self.look()
        self.move_monsters()

    # [/act]
    # [monsters]
    def move_monsters(self):
        approach = self.world.field(self.hero)
        flee = gw.Field(self.world)
        flee.flee_from(approach)
        posts = self.view.vantage_cells(self.hero, min_radius=3, max_radius=4)
        snipe = self.world.field(posts) if len(posts) else approach

        def is_free(cell):
            return cell != self.hero and cell not in self.monsters

        for cell, monster in list(self.monsters.items()):
            if not monster.is_awake:
                continue
            field = flee if monster.health == 1 else snipe if monster.glyph == "a" else approach
            if field.next(cell) == self.hero or (field is snipe and field.cost(cell) == 0):
                self.health -= 1
            elif step := field.next_free(cell, is_free):
                self.monsters[step] = self.monsters.pop(cell)
                if self.world.terrain(step) == DOOR:
                    self.world.set_terrain(step, FLOOR)

    # [/monsters]
    # [explore]
    def explore(self):
        if self.is_seen[self.amulet[::-1]]:
            return tuple(self.remembered.path(self.hero, self.amulet).cells[1].tolist())
        frontier = gw.Field(self.remembered)
        frontier.compute_from_array(np.where(self.is_seen, np.inf, 0))
        return frontier.next(self.hero)

    # [/explore]
    def press(self, key):
        if key in KEYS:
            self.act((self.hero[0] + KEYS[key][0], self.hero[1] + KEYS[key][1]))
        elif key == "x" and (step := self.explore()):
            self.act(step)

    def is_over(self):
        return self.hero == self.amulet or self.health <= 0

    def __str__(self):
        screen = np.where(self.is_seen, np.array(list(GLYPHS))[self.world.terrain_array()], " ")
        things = {cell: monster.glyph for cell, monster in self.monsters.items()}
        for (x, y), glyph in ({self.amulet: "*"} | things | {self.hero: "@"}).items():
            if self.view.is_visible((x, y)):
                screen[y, x] = glyph
        rows = ["".join(row).rstrip() for row in screen]
        return "\n".join([*filter(None, rows), f"Health: {self.health}"])


def play():
    game = Game()
    while not game.is_over():
        for key in input(f"{game}\nMove with hjklyubn or explore with x, then press Enter: "):
            if not game.is_over():
                game.press(key)
    return game


def play_by_itself():
    game = Game()
    for _ in range(24):
        game.press("x")
    print(game)
    # [save]
    saved = pickle.dumps(game)
    game = pickle.loads(saved)
    # [/save]
    while not game.is_over():
        game.press("x")
    return game


if __name__ == "__main__":
    ended = play() if "--play" in sys.argv else play_by_itself()
    print("You have the amulet." if ended.health > 0 else "You die.")
