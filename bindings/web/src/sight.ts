import { SightBase, type WorldBase } from "./generated/core.js";
import type { SightOptions } from "./generated/types.js";
import { packed } from "./invoke.js";
import { type CellLike, coordinatesOf } from "./values.js";

/** Symmetric field of view and line of sight. */
export class Sight extends SightBase {
  #world: WorldBase;
  #floor = 0;

  constructor(world: WorldBase) {
    super(world);
    this.#world = this.own(world.share());
  }

  compute(eye: CellLike, options?: SightOptions): this {
    this.call("sight_compute", eye, options);
    this.#floor = coordinatesOf(eye)[2] ?? 0;
    return this;
  }
  /** `sees` for each of many cells. */
  seesEach(from: CellLike, ends: readonly CellLike[], options?: SightOptions): boolean[] {
    return ends.map((to) => this.sees(from, to, options));
  }
  /** 1 for each visible cell of the eye's floor, row by row. */
  mask(): Uint8Array {
    const { width, height } = this.#world.bounds(this.#floor);
    return this.call("sight_copy_mask", { length: width * height, take: packed(Uint8Array) });
  }
}
