// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "./parts/landmarks.js";
import { callFree, Handle, type Pointer } from "../handle.js";
import type { Id } from "../values.js";
import type { LandmarksInfo } from "./types.js";
import type { WorldBase } from "./core.js";

/** A table that makes long routes faster to find. */
export class Landmarks extends Handle {
  /** Empty until the first `update`. */
  constructor(world: WorldBase, mover?: Id) { super(code, "landmarks", callFree<Pointer>(code, "landmarks_create", world, mover), world); this.measureFor(world, mover); }
  /** Catch up with the world. */
  update(budget: number = Infinity): this { this.call<void>("landmarks_update", budget); return this; }
  /** All the work that `update` has ever done. */
  get workDone(): number { return this.call<number>("landmarks_work_done"); }
  get info(): LandmarksInfo { return this.call<LandmarksInfo>("landmarks_get_info"); }
}

/** A coarse picture of the world, which gives long routes that are nearly the cheapest. */
export class Hierarchy extends Handle {
  /** Empty until the first `update`. */
  constructor(world: WorldBase, mover?: Id) { super(code, "hierarchy", callFree<Pointer>(code, "hierarchy_create", world, mover), world); this.measureFor(world, mover); }
  /** Redo what edits have touched. */
  update(budget: number = Infinity): this { this.call<void>("hierarchy_update", budget); return this; }
  /** Whether `update` has nothing to do. */
  get isCurrent(): boolean { return this.call<boolean>("hierarchy_is_current"); }
  /** All the work that `update` has ever done. */
  get workDone(): number { return this.call<number>("hierarchy_work_done"); }
  /** The memory in use. */
  get memoryBytes(): number { return this.call<number>("hierarchy_memory_bytes"); }
}
