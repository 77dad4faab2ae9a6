// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "./parts/cost_layers.js";
import { adopt, callFree, type Class, Handle, type Pointer } from "../handle.js";
import type { Cell, Id, Loose } from "../values.js";
import type { Rect, Surcharge } from "./types.js";
import type { WorldBase } from "./core.js";

/** A lasting grid of extra costs and barred cells, which searches, agents and movers may name. It is part of its world, and stays there until `remove`. This object is only a handle to it. */
export class CostLayer extends Handle {
  /** Add a layer that is 0 everywhere. */
  constructor(world: WorldBase) { super(code, "cost_layer", callFree<Pointer>(code, "cost_layer_create", world), world); }
  /** A handle to one of the world's `costLayers`, as after loading. */
  static of<T extends Handle>(this: Class<T>, world: WorldBase, id: Id): T { return adopt(callFree<Pointer>(code, "cost_layer_of", world, id), this, world); }
  /** What names the layer, in this world and in its saves and copies. */
  get id(): Id { return this.call<Id>("cost_layer_id"); }
  /** The cell's extra cost, or `forbidden`. */
  at(cell: Loose<Cell>): number { return this.call<number>("cost_layer_at", cell); }
  /** Give a cell an extra cost, or make it `forbidden`. */
  set(cell: Loose<Cell>, extra: number): void { return this.call<void>("cost_layer_set", cell, extra); }
  /** Set many cells. One bad value refuses them all. */
  setEach(cells: Loose<readonly Surcharge[]>): void { return this.call<void>("cost_layer_set_each", cells); }
  /** Set a rectangle. */
  fill(area: Loose<Rect>, extra: number, floor: number = 0): void { return this.call<void>("cost_layer_fill", area, extra, floor); }
  /** Copy in the values of a rectangle, row by row. */
  paste(area: Loose<Rect>, extras: ArrayLike<number>, floor: number = 0): void { return this.call<void>("cost_layer_paste", area, extras, floor); }
  /** Set a whole floor, row by row. */
  assign(extras: ArrayLike<number>, floor: number = 0): void { return this.call<void>("cost_layer_assign", extras, floor); }
  /** Give one value to every cell, on later floors too. */
  clear(extra: number = 0): void { return this.call<void>("cost_layer_clear", extra); }
  /** Take the layer out of its world, unless a mover names it. */
  remove(): void { return this.call<void>("cost_layer_remove"); }
}
