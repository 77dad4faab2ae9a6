// The maps of the survey, which nothing was tuned to, and the things that live on them.
import * as gw from "gridwend";
import { randomFrom } from "./harness.js";

/** `count` floors, all with this terrain. */
function sheetOf(width, height, costAt, count = 1) {
  const terrain = new Uint8Array(width * height);
  for (let y = 0, i = 0; y < height; ++y) {
    for (let x = 0; x < width; ++x) terrain[i++] = costAt(x, y);
  }
  return { width, height, terrain, count };
}

function caves(width, height) {
  const random = randomFrom(12);
  const [across, down] = [Math.min(width, 1024), Math.min(height, 1024)];
  let { terrain } = sheetOf(across, down, () => random() > 0.42);
  const at = (x, y) => terrain[((y + down) % down) * across + ((x + across) % across)];
  const three = (x, y) => at(x - 1, y) + at(x, y) + at(x + 1, y);
  const isRoomy = (x, y) => three(x, y - 1) + three(x, y) + three(x, y + 1) >= 5;
  for (let i = 0; i < 4; ++i) ({ terrain } = sheetOf(across, down, isRoomy));
  return sheetOf(width, height, at);
}

/** Nested walls around corridors three wide, with their gaps in opposite corners by turns. */
function spiral(width, height) {
  return sheetOf(width, height, (x, y) => {
    const inset = Math.min(x, y, width - 1 - x, height - 1 - y);
    const [along, from] = inset % 8 === 7 ? [x, y] : [width - 1 - x, height - 1 - y];
    return inset % 4 !== 3 || (along === inset + 1 && from === inset);
  });
}

const plain = (width, height) => sheetOf(width, height, () => 1);

function noise(width, height) {
  const random = randomFrom(12);
  return sheetOf(width, height, () => 1 + 9 * random());
}

/** The same number of cells, on up to 256 floors. */
function floors(width, height) {
  const side = Math.max(10, width / 16);
  return sheetOf(side, side, () => 1, (width * height) / side ** 2);
}

export const kinds = [caves, spiral, plain, noise, floors];

/** Stairs lead from the last cell of each floor to the first of the next. */
export function worldOf({ width, height, terrain, count }) {
  const world = gw.World.create(width, height, { terrain });
  for (let floor = 1; floor < count; ++floor) {
    world.addFloor({ x: 0, y: 0, width, height }, terrain);
    world.addWay({ from: [width - 1, height - 1, floor - 1], to: [0, 0, floor] });
  }
  return world;
}

function joinedCells(world, { width, height, count }) {
  const random = randomFrom(12);
  const draw = () => [width, height, count].map((side) => Math.floor(side * random()));
  const drawn = new Map(Array.from({ length: 999 }, draw).map((cell) => [`${cell}`, cell]));
  const cells = [...drawn.values()].filter((cell) => world.cellInfo(cell).terrain > 0);
  const parts = cells.slice(0, 5).map((hub) => cells.filter((to) => world.isReachable(hub, to)));
  return parts.sort((a, b) => b.length - a.length)[0];
}

function cycle(items) {
  let next = 0;
  return () => items[next++ % items.length];
}

const makers = {
  text({ sheet: { width, height, terrain } }) {
    const glyphs = Buffer.from("#.23456789");
    const glyphAt = (x, y) => (x < width ? glyphs[terrain[y * width + x]] : 10);
    return sheetOf(width + 1, height, glyphAt).terrain;
  },
  field: (s) => s.world.field(s.goal),
  spare: (s) => new gw.Field(s.world),
  finder: (s) => new gw.Finder(s.world),
  landmarks: (s) => new gw.Landmarks(s.world).update(),
  sight: (s) => new gw.Sight(s.world),
  turns: (s) => new gw.TurnSearch(s.world),
  layers: (s) => new gw.TurnLayers(s.world),
  scout: (s) => new gw.Scout(s.world),
  tree: (s) => new gw.KdTree(s.points),
  quadtree(s) {
    const tree = new gw.Quadtree();
    s.objects = tree.addEach(s.cells.map(([x, y]) => ({ at: [x, y] })));
    return tree;
  },
  hunts(s) {
    const hunts = new gw.Hunts(s.world, { maxSteps: 10 });
    s.creatures = s.pack.map((cell) => hunts.add(cell));
    s.creatures.slice(1).forEach((target, i) => hunts.hunt(s.creatures[i], target));
    hunts.update();
    return hunts;
  },
  crowd(s) {
    const crowd = new gw.Crowd(s.world);
    for (const cell of s.pack) crowd.follow(crowd.add(cell), s.field);
    return crowd;
  },
  chase(s) {
    const mover = s.world.addMover({ body: {} });
    const chase = gw.Pursuit.create(s.world);
    chase.moveParty(s.goal);
    for (const cell of s.pack) chase.add({ cell, mover });
    chase.step(16);
    return chase;
  },
  save: (s) => s.chase.save(),
};

/** Each part that `makers` lists is made when an operation first asks for it. */
export class Scene {
  #parts = {};

  static {
    for (const [name, make] of Object.entries(makers)) {
      Object.defineProperty(this.prototype, name, {
        get() {
          return (this.#parts[name] ??= make(this));
        },
      });
    }
  }

  constructor(sheet) {
    this.sheet = sheet;
    this.world = worldOf(sheet);
    this.floors = this.world.floors;
    [this.goal, this.door, ...this.cells] = joinedCells(this.world, sheet);
    this.array = Int32Array.from(this.cells.flat());
    this.points = Float32Array.from(this.cells.flatMap(([x, y]) => [x, y]));
    this.pack = this.cells.slice(0, Math.min(200, this.cells.length / 4));
    this.toggle = cycle([0, 1]);
    this.geometry = new gw.Geometry({}, this.world.bounds());
  }

  get partCount() {
    return Object.keys(this.#parts).length;
  }

  /** Gives each operation the same series of cells. */
  rewind() {
    this.cell = cycle(this.cells);
    this.point = cycle(this.cells.map(([x, y]) => [x, y]));
  }

  free() {
    for (const part of [this.world, ...Object.values(this.#parts)]) part.free?.();
  }
}
