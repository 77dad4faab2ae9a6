// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "./parts/landmarks.js";
import { adopt, callFree, type Class, Handle, type Pointer } from "../handle.js";
import type { Bytes, Id, Loose } from "../values.js";
import type { Rect, LandmarksInfo } from "./types.js";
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
  /** Keep the picture of a chunk that is about to be unloaded, for `estimate` and `outline`. */
  remember(area: Loose<Rect>, floor: number = 0): void { return this.call<void>("hierarchy_remember", area, floor); }
  /** Drop what it remembers of a rectangle. */
  forget(area: Loose<Rect>, floor: number = 0): void { return this.call<void>("hierarchy_forget", area, floor); }
  /** A save of what it remembers, which `fromBytes` loads. */
  toBytes(): Uint8Array { return this.call<Uint8Array>("hierarchy_to_bytes"); }
  /** Load a save. Call `update` next. */
  static fromBytes<T extends Handle>(this: Class<T>, world: WorldBase, bytes: Bytes): T { return adopt(callFree<Pointer>(code, "hierarchy_from_bytes", world, bytes), this, world); }
  /** Whether `update` has nothing to do. */
  get isCurrent(): boolean { return this.call<boolean>("hierarchy_is_current"); }
  /** All the work that `update` has ever done. */
  get workDone(): number { return this.call<number>("hierarchy_work_done"); }
  /** The memory in use. */
  get memoryBytes(): number { return this.call<number>("hierarchy_memory_bytes"); }
}
