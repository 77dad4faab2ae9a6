// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "./parts/hunts.js";
import { adopt, callFree, type Class, Handle, type Pointer } from "../handle.js";
import type { Bytes, Cell, Id, Loose } from "../values.js";
import type { HuntOptions, HuntCounters } from "./types.js";
import type { WorldBase } from "./core.js";

/** Creatures that hunt each other, sharing one map for each target. Say what has moved, call `update` once a frame, then ask for moves. */
export class HuntsBase extends Handle {
  /** It has no creatures yet. */
  constructor(world: WorldBase, options?: Loose<HuntOptions>) { super(code, "hunts", callFree<Pointer>(code, "hunts_create", world, options), world); }
  /** Add a creature, and return its id. */
  add(at: Loose<Cell>, mover?: Id): Id { return this.call<Id>("hunts_add", at, mover); }
  /** Say where a creature is now. */
  move(creature: Id, to: Loose<Cell>): void { return this.call<void>("hunts_move", creature, to); }
  /** Remove a creature; its hunters stop. */
  remove(creature: Id): void { return this.call<void>("hunts_remove", creature); }
  /** Set one creature on another. */
  hunt(hunter: Id, target: Id): void { return this.call<void>("hunts_hunt", hunter, target); }
  /** Call a hunter off. */
  stop(hunter: Id): void { return this.call<void>("hunts_stop", hunter); }
  /** Bring every map that is needed up to date. */
  update(): void { return this.call<void>("hunts_update"); }
  /** The hunter's move, if it has one. */
  next(hunters: readonly Id[]): (Cell | null)[] { return this.call<(Cell | null)[]>("hunts_next", hunters, { length: hunters.length }); }
  /** Whether the id is still in use. */
  contains(id: Id): boolean { return this.call<boolean>("hunts_contains", id); }
  /** The work done so far, and the memory in use. */
  get counters(): HuntCounters { return this.call<HuntCounters>("hunts_counters"); }
  /** The options that it was made with. */
  get options(): Required<HuntOptions> { return this.call<Required<HuntOptions>>("hunts_get_options"); }
  /** The ids of all creatures. */
  get creatures(): Id[] { return this.call<Id[]>("hunts_creatures"); }
  /** Where it is, unless it has gone. */
  cell(creature: Id): Cell | null { return this.call<Cell | null>("hunts_cell", creature); }
  /** Its mover, unless either has gone. */
  mover(creature: Id): Id { return this.call<Id>("hunts_mover", creature); }
  /** The creature that it hunts, if any. */
  target(hunter: Id): Id { return this.call<Id>("hunts_target", hunter); }
  /** A save, which `fromBytes` loads. */
  toBytes(): Uint8Array { return this.call<Uint8Array>("hunts_to_bytes"); }
  /** Load a save, onto the world that was saved with it. */
  static fromBytes<T extends Handle>(this: Class<T>, world: WorldBase, bytes: Bytes): T { return adopt(callFree<Pointer>(code, "hunts_from_bytes", world, bytes), this, world); }
  /** A copy, on a copy of its world. */
  clone(world: WorldBase): this { return adopt(this.call<Pointer>("hunts_clone", world), this.constructor, world); }
  /** Come level with `other`, after the worlds have. */
  copyFrom(other: HuntsBase): void { this.call<void>("hunts_copy_from", other); this.refresh(); }
}
