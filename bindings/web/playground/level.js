import { World } from "gridwend";

/** The world's floors, ways and lifts on another grid. Thin walls do not carry over. */
function copyOnto(layout, original) {
  const world = World.empty({ grid: { layout } });
  for (const floor of original.floors) {
    world.addFloor(original.bounds(floor));
    world.setElevation(floor, original.elevation(floor));
  }
  for (const lift of original.lifts) world.addLift(original.lift(lift));
  world.addWays(original.ways.map((id) => original.way(id)).filter(({ lift }) => !lift));
  return world;
}

/** A map on either kind of grid, with what has been painted on it and where its markers are. */
export class Level {
  /** For each class of scene, the cells of its markers. */
  markers = new Map();
  /** For each stroke of the brush, the edits that take it back. */
  strokes = [];
  #worlds = new Map();

  constructor(world) {
    this.world = world;
    this.#worlds.set(this.layout, world);
  }

  /** The choice of grid that stands for its world's. */
  get layout() {
    return this.world.grid.layout.startsWith("hex") ? "hex_odd_r" : "square";
  }

  /** The world that it began with is kept, so that going back loses nothing. */
  useLayout(layout) {
    if (layout === this.layout) return;
    const next = this.#worlds.get(layout) ?? copyOnto(layout, this.world);
    for (const floor of next.floors)
      next.paste(next.bounds(floor), this.world.terrain(floor), floor);
    this.#worlds.set(layout, (this.world = next));
  }

  free() {
    for (const world of this.#worlds.values()) world.free();
  }
}
