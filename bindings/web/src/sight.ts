import type { Cell } from "./grid.js";
import { Handle, type Id } from "./handle.js";
import { packed } from "./invoke.js";
import type { World } from "./world.js";

export type Measure = "moves" | "straight";

export interface SightOptions {
  radius?: number;
  measure?: Measure;
  lightWalls?: boolean;
}

export interface VantageOptions {
  mover?: Id;
  minRadius?: number;
  maxRadius?: number;
  measure?: Measure;
}

/** Symmetric field of view and line of sight. */
export class Sight extends Handle {
  #world: World;
  #floor = 0;

  constructor(world: World) {
    super(world.native, "sight", world.call("sight_create"));
    this.#world = world.share();
  }

  compute(eye: Cell, options?: SightOptions): this {
    this.call("sight_compute", eye, options);
    this.#floor = eye[2] ?? 0;
    return this;
  }
  isVisible(cell: Cell): boolean {
    return this.call("sight_is_visible", cell);
  }
  visibleCells(): Cell[] {
    return this.call("sight_visible_cells");
  }
  /** 1 for each visible cell of the eye's floor, row by row. */
  mask(): Uint8Array {
    const { width, height } = this.#world.bounds(this.#floor);
    return this.call("sight_copy_mask", { length: width * height, take: packed(Uint8Array) });
  }
  sees(from: Cell, to: Cell, options?: SightOptions): boolean {
    return this.call("sight_sees", from, to, options);
  }
  /** Where a mover could stand and see `target`. */
  vantageCells(target: Cell, options?: VantageOptions): Cell[] {
    return this.call("sight_vantage_cells", target, options);
  }
  override free(): void {
    this.#world.free();
    super.free();
  }
}
