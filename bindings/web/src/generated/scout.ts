// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "../code/scout.wasm.js";
import { callFree, Handle, type Pointer } from "../handle.js";
import type { Id } from "../values.js";
import type { WorldBase } from "./core.js";

/** Finds what is nearest by walking, searching no farther than it must. */
export class ScoutBase extends Handle {
  /** It keeps its memory from one search to the next. */
  constructor(world: WorldBase, mover?: Id) { super(code, "scout", callFree<Pointer>(code, "scout_create", world, mover), world); this.measureFor(world, mover); }
}
