import type { WorldBase } from "./generated/core.js";
import { RegionMapBase } from "./generated/scout.js";
import { packed } from "./invoke.js";
import type { Id } from "./values.js";

/** Names the regions of one mover. If doors are walls to it, they are a building's rooms. */
export class RegionMap extends RegionMapBase {
  #world: WorldBase;

  constructor(world: WorldBase, mover?: Id) {
    super(world, mover);
    this.#world = this.own(world.share());
  }

  /** The name at each position of a floor, row by row; -1 where the mover cannot stand. */
  labels(floor = 0): Int32Array {
    const { width, height } = this.#world.bounds(floor);
    const room = { length: width * height, take: packed(Int32Array) };
    return this.call("region_map_copy_labels", room, floor);
  }
}
