// The worlds of the C++ survey, and the things that live on them.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import * as gw from "gridwend";
import { randomFrom } from "./harness.js";

const printer = fileURLToPath(new URL("../../../build/dev/bench/survey_worlds", import.meta.url));

export async function* scenesOf(width, height) {
  const printed = execFileSync(printer, [width, height], { maxBuffer: Infinity });
  for (let start = 0, end; (end = printed.indexOf("\f", start)) >= 0; start = end + 1) {
    const top = printed.indexOf("\n", start);
    const text = printed.subarray(top + 1, end);
    yield [`${printed.subarray(start, top)}`, new Scene(text, await gw.loadMap(text))];
  }
}

/** `count` floors, all with this terrain. */
export function worldOf({ width, height, terrain, count, stairs }) {
  const world = gw.World.create(width, height, { terrain });
  for (let floor = 1; floor < count; ++floor)
    world.addFloor({ x: 0, y: 0, width, height }, terrain);
  world.addWays(stairs);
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
class Scene {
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

  constructor(text, world) {
    Object.assign(this, { text, world, floors: world.floors });
    const [terrain, stairs] = [
      new Uint8Array(world.terrain()),
      world.ways.map((id) => world.way(id)),
    ];
    this.sheet = { ...world.bounds(), terrain, count: this.floors.length, stairs };
    [this.goal, this.door, ...this.cells] = joinedCells(world, this.sheet);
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
