import { cell as cellCodec, codecOf } from "./codecs.js";
import { type Cell, type Cells, countCells } from "./grid.js";
import { callFree, Handle, type Id } from "./handle.js";
import { asText, packed, type Room } from "./invoke.js";
import type { Overlay } from "./movers.js";
import { unlimited } from "./scalars.js";
import type { World } from "./world.js";

/** A goal that starts below 0 steps attracts more. */
export type Goals = Cell | readonly (Cell | { cell: Cell; start?: number })[];

export interface FieldOptions {
  flow?: "towards" | "outward";
  /** In steps. */
  maxCost?: number;
  overlay?: Overlay;
  /** Pause after this much work; `update` goes on. */
  budget?: number;
}

export interface FleeOptions {
  numerator?: number;
  denominator?: number;
  avoidThreats?: boolean;
  overlay?: Overlay;
}

export interface Desire {
  field: Field;
  weight: number;
}

export interface FieldInfo {
  workDone: number;
  memoryBytes: number;
  isCurrent: boolean;
  /** The whole number that stands for one step. */
  stepCost: number;
}

const costCodec = codecOf("field", { name: "cost", type: "cost" });

/** A Dijkstra map. Its costs are in steps, and `Infinity` where there is no way. */
export class Field extends Handle {
  #world: World;
  #stepCost: number;

  constructor(world: World, mover?: Id) {
    super(world.native, "field", world.call("field_create", mover));
    this.#world = world.share();
    this.unit = this.#stepCost = world.stepCost(mover);
  }

  compute(goals: Goals, options?: FieldOptions): this {
    const list: readonly unknown[] = typeof goals[0] === "number" ? [goals] : goals;
    const full = list.map((goal) => (Array.isArray(goal) ? { cell: goal } : goal));
    return this.#remake("field_compute", full, options);
  }
  fleeFrom(threats: Field, options?: FleeOptions): this {
    return this.#remake("field_flee_from", threats, options);
  }
  blend(desires: readonly Desire[]): this {
    return this.#remake("field_blend", desires);
  }
  /** Takes effect in the next `update`, as does `removeGoal`. */
  addGoal(cell: Cell, start = 0): void {
    this.call("field_add_goal", cell, start);
  }
  removeGoal(cell: Cell): void {
    this.call("field_remove_goal", cell);
  }
  /** Redoes only what edits and changed goals have touched. */
  update(budget = Infinity): void {
    this.call("field_update", budget);
  }

  get info(): FieldInfo {
    return this.call("field_get_info");
  }
  isFinal(cell: Cell): boolean {
    return this.call("field_is_final", cell);
  }
  cost(cell: Cell): number {
    return this.askAbout(this.native.exports.gw_field_cost, cell, costCodec);
  }
  costEach(cells: Cells): Float64Array {
    return this.call("field_cost", cells, this.#inSteps(countCells(cells)));
  }
  /** The step downhill, if there is one, to a cell that `isFree` allows. */
  next(from: Cell, isFree?: (cell: Cell) => boolean): Cell | null {
    if (isFree) return this.call("field_next_free", from, isFree);
    return this.askAbout(this.native.exports.gw_field_next, from, cellCodec);
  }
  /** x, y and floor for each; the floor is -1 where there is no step. */
  nextEach(cells: Cells): Int32Array {
    const room = { length: countCells(cells), take: packed(Int32Array, 3) };
    return this.call("field_next", cells, room);
  }
  bestSteps(from: Cell): Cell[] {
    return this.call("field_best_steps", from);
  }
  route(from: Cell): Cell[] {
    return this.call("field_route", from);
  }
  nearestGoal(from: Cell): Cell | null {
    return this.call("field_nearest_goal", from);
  }
  farthest(): Cell | null {
    return this.call("field_farthest");
  }
  cellsBetween(least: number, most: number): Cell[] {
    return this.call("field_cells_between", least, most);
  }

  /** A floor's costs, row by row. */
  distances(floor = 0): Float64Array {
    return this.call("field_copy_costs", this.#inSteps(this.#area(floor)), floor);
  }
  /** The x and y of the move from each cell of a floor, row by row. */
  arrows(floor = 0): Int8Array {
    const room = { length: this.#area(floor), take: packed(Int8Array, 2) };
    return this.call("field_copy_arrows", room, floor);
  }
  toText(floor = 0): string {
    return this.call("field_to_text", floor, asText);
  }

  override free(): void {
    this.#world.free();
    super.free();
  }

  #remake(name: string, ...given: unknown[]): this {
    this.unit = this.#stepCost;
    try {
      this.call(name, ...given);
    } finally {
      this.unit = this.info.stepCost;
    }
    return this;
  }

  #area(floor: number): number {
    const { width, height } = this.#world.bounds(floor);
    return width * height;
  }

  #inSteps(length: number): Room {
    const take: Room["take"] = (buffer, address) => {
      const { unit } = this;
      const costs = new Int32Array(buffer, address, length);
      const steps = new Float64Array(length);
      for (let i = 0; i < length; ++i)
        steps[i] = costs[i] === unlimited ? Infinity : costs[i] / unit;
      return steps;
    };
    return { length, take };
  }
}

/** The step that several fields want most between them, with no blend to compute. */
export function mostDesiredStep(desires: readonly [Desire, ...Desire[]], from: Cell): Cell | null {
  return callFree(desires[0].field.native, "most_desired_step", desires, from);
}
