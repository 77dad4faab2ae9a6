import type { Cell } from "./grid.js";
import { Handle, type Id } from "./handle.js";
import type { Overlay } from "./movers.js";
import type { SpatialIndex } from "./spatial.js";
import type { World } from "./world.js";

type Counter = "computed" | "repaired" | "evicted" | "work" | "maps" | "bytes";

/** Creatures that hunt each other, with one map for each target. */
export class Hunts extends Handle {
  #world: World;
  /** The cost of one step of each creature. */
  #units = new Map<Id, number>();

  /** `maxSteps` is a whole number. */
  constructor(world: World, options?: { maxBytes?: number; maxSteps?: number }) {
    super(world.native, "hunts", world.call("hunts_create", options));
    this.#world = world.share();
  }

  add(at: Cell, mover?: Id): Id {
    const creature = this.call<Id>("hunts_add", at, mover);
    this.#units.set(creature, this.#world.stepCost(mover));
    return creature;
  }
  move(creature: Id, to: Cell): void {
    this.call("hunts_move", creature, to);
  }
  remove(creature: Id): void {
    this.call("hunts_remove", creature);
    this.#units.delete(creature);
  }
  hunt(hunter: Id, target: Id): void {
    this.call("hunts_hunt", hunter, target);
  }
  stop(hunter: Id): void {
    this.call("hunts_stop", hunter);
  }
  update(): void {
    this.call("hunts_update");
  }
  next(hunters: readonly Id[]): (Cell | null)[] {
    return this.call("hunts_next", hunters, { length: hunters.length });
  }
  /** In steps. */
  cost(hunters: readonly Id[]): number[] {
    const costs = this.call<number[]>("hunts_cost", hunters, { length: hunters.length });
    return costs.map((cost, i) => cost / this.#units.get(hunters[i])!);
  }
  get counters(): Record<Counter, number> {
    return this.call("hunts_counters");
  }
  override free(): void {
    this.#world.free();
    super.free();
  }
}

export interface ScoutOptions {
  /** How many to find; 1 by default. */
  count?: number;
  /** In steps. */
  maxCost?: number;
  overlay?: Overlay;
}

export interface Reached {
  cell: Cell;
  cost: number;
  /** Of an object. */
  id: Id;
}

/** Finds what is nearest by walking cost. */
export class Scout extends Handle {
  constructor(world: World, mover?: Id) {
    super(world.native, "scout", world.call("scout_create", mover));
    this.unit = world.stepCost(mover);
  }

  nearestCells(from: Cell, isWanted: (cell: Cell) => boolean, options?: ScoutOptions): Reached[] {
    const { count = 1, maxCost = Infinity, overlay } = options ?? {};
    return this.call("scout_nearest_cells", from, isWanted, maxCost, overlay, { length: count });
  }

  /** `floors` has each floor's index. `cellOf` gives null to pass an object over. */
  nearestObjects(
    from: Cell,
    floors: readonly (SpatialIndex<number | Id, unknown> | null)[],
    cellOf: (floor: number, id: Id) => Cell | null,
    { count = 1, maxCost = Infinity, overlay }: ScoutOptions = {},
  ): Reached[] {
    const room = { length: count };
    return this.call("scout_nearest_objects", from, floors, cellOf, maxCost, overlay, room);
  }
}
