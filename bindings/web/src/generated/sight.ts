// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "../code/sight.wasm.js";
import { callFree, Handle, type Pointer } from "../handle.js";
import type { Cell, Loose } from "../values.js";
import type { SightOptions, VantageOptions } from "./types.js";
import type { WorldBase } from "./core.js";

/** Symmetric field of view and line of sight. */
export class SightBase extends Handle {
  /** It sees nothing until `compute`. */
  constructor(world: WorldBase) { super(code, "sight", callFree<Pointer>(code, "sight_create", world), world); }
  /** Whether the view holds the cell. */
  isVisible(cell: Loose<Cell>): boolean { return this.call<boolean>("sight_is_visible", cell); }
  /** The view, each cell once. */
  visibleCells(): Cell[] { return this.call<Cell[]>("sight_visible_cells"); }
  /** Whether a view computed from the first cell would hold the second. */
  sees(from: Loose<Cell>, to: Loose<Cell>, options?: Loose<SightOptions>): boolean { return this.call<boolean>("sight_sees", from, to, options); }
  /** The cells by which the first sees the second, ends included. It is empty if `sees` is false. */
  line(from: Loose<Cell>, to: Loose<Cell>, options?: Loose<SightOptions>): Cell[] { return this.call<Cell[]>("sight_line", from, to, options); }
  /** The places to stand that are in range of `target` and see it. */
  vantageCells(target: Loose<Cell>, options?: Loose<VantageOptions>): Cell[] { return this.call<Cell[]>("sight_vantage_cells", target, options); }
}
