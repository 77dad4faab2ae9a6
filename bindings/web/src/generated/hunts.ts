// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "../code/hunts.wasm.js";
import { callFree, Handle, type Pointer } from "../handle.js";
import type { Cell, Id, Loose } from "../values.js";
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
}
