// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "./parts/goal_sets.js";
import { adopt, callFree, type Class, Handle, type Pointer } from "../handle.js";
import type { Bytes, Cell, Cells, Loose } from "../values.js";
import type { GoalSetOptions } from "./types.js";
import type { WorldBase } from "./core.js";

/** The cells of all the things of one kind, for `Finder.find_nearest`. A cell may hold several. */
export class GoalSet extends Handle {
  /** It has no goals yet. */
  constructor(world: WorldBase, options?: Loose<GoalSetOptions>) { super(code, "goal_set", callFree<Pointer>(code, "goal_set_create", world, options), world); }
  /** Add one goal. Its cell may be blocked. */
  add(cell: Loose<Cell>): void { return this.call<void>("goal_set_add", cell); }
  /** Add many. One bad cell refuses them all. */
  addEach(cells: Loose<Cells>): void { return this.call<void>("goal_set_add_each", cells); }
  /** Remove one of the goals on a cell. */
  remove(cell: Loose<Cell>): void { return this.call<void>("goal_set_remove", cell); }
  /** Remove every goal. */
  clear(): void { return this.call<void>("goal_set_clear"); }
  /** The number of goals on one cell. */
  count(cell: Loose<Cell>): number { return this.call<number>("goal_set_count", cell); }
  /** The number of goals. */
  get size(): number { return this.call<number>("goal_set_size"); }
  /** The cell of each goal, in order. */
  get cells(): Cell[] { return this.call<Cell[]>("goal_set_cells"); }
  /** The options that it was made with. */
  get options(): Required<GoalSetOptions> { return this.call<Required<GoalSetOptions>>("goal_set_get_options"); }
  /** A save, which `fromBytes` loads. */
  toBytes(): Uint8Array { return this.call<Uint8Array>("goal_set_to_bytes"); }
  /** Load a save, onto the world that was saved with it. */
  static fromBytes<T extends Handle>(this: Class<T>, world: WorldBase, bytes: Bytes): T { return adopt(callFree<Pointer>(code, "goal_set_from_bytes", world, bytes), this, world); }
  /** A copy, on a copy of its world. */
  clone(world: WorldBase): this { return adopt(this.call<Pointer>("goal_set_clone", world), this.constructor, world); }
  /** Come level with `other`, after the worlds have. */
  copyFrom(other: GoalSet): void { this.call<void>("goal_set_copy_from", other); this.refresh(); }
}
