import type { WorldBase } from "./generated/core.js";
import { HuntsBase } from "./generated/hunts.js";
import type { HuntOptions } from "./generated/types.js";
import { inSteps } from "./invoke.js";
import type { Id } from "./values.js";

/** Creatures that hunt each other, with one map for each target. */
export class Hunts extends HuntsBase {
  #world: WorldBase;
  /** The cost of one step of each creature that has been asked about. */
  #units = new Map<Id, number>();

  constructor(world: WorldBase, options?: HuntOptions) {
    super(world, options);
    this.#world = this.own(world.share());
  }

  override remove(creature: Id): void {
    super.remove(creature);
    this.#units.delete(creature);
  }
  /** In steps. */
  cost(hunters: readonly Id[]): number[] {
    const costs = this.call<number[]>("hunts_cost", hunters, { length: hunters.length });
    return costs.map((cost, i) => cost / this.#unitOf(hunters[i]));
  }
  /** A copy of the map that the hunter follows, row by row; null if none is kept. */
  distances(hunter: Id, floor = 0): Float64Array | null {
    const { width, height } = this.#world.bounds(floor);
    const room = inSteps(width * height, this.#unitOf(hunter));
    const [costs, isKept] = this.call<[Float64Array, boolean]>(
      "hunts_copy_costs",
      hunter,
      room,
      floor,
    );
    return isKept ? costs : null;
  }

  /** @internal */
  override refresh(): void {
    this.#units.clear();
  }

  #unitOf(creature: Id): number {
    const mover = this.#units.has(creature) ? 0 : this.mover(creature);
    if (mover) this.#units.set(creature, this.#world.steps(1, mover));
    return this.#units.get(creature) ?? 1;
  }
}
