import type { WorldBase } from "./generated/core.js";
import { HuntsBase } from "./generated/hunts.js";
import type { HuntOptions } from "./generated/types.js";
import { inSteps } from "./invoke.js";
import type { CellLike, Id } from "./values.js";

/** Creatures that hunt each other, with one map for each target. */
export class Hunts extends HuntsBase {
  #world: WorldBase;
  /** The cost of one step of each creature. */
  #units = new Map<Id, number>();

  constructor(world: WorldBase, options?: HuntOptions) {
    super(world, options);
    this.#world = this.own(world.share());
  }

  override add(at: CellLike, mover?: Id): Id {
    const creature = super.add(at, mover);
    this.#units.set(creature, this.#world.steps(1, mover));
    return creature;
  }
  override remove(creature: Id): void {
    super.remove(creature);
    this.#units.delete(creature);
  }
  /** In steps. */
  cost(hunters: readonly Id[]): number[] {
    const costs = this.call<number[]>("hunts_cost", hunters, { length: hunters.length });
    return costs.map((cost, i) => cost / this.#units.get(hunters[i])!);
  }
  /** A copy of the map that the hunter follows, row by row; null if none is kept. */
  distances(hunter: Id, floor = 0): Float64Array | null {
    const { width, height } = this.#world.bounds(floor);
    const room = inSteps(width * height, this.#units.get(hunter)!);
    const [costs, isKept] = this.call<[Float64Array, boolean]>(
      "hunts_copy_costs",
      hunter,
      room,
      floor,
    );
    return isKept ? costs : null;
  }
}
