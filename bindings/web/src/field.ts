import { Call } from "./call.js";
import { cell as cellCodec, codecOf } from "./codecs.js";
import { refuse } from "./error.js";
import { FieldBase, type WorldBase } from "./generated/core.js";
import type { CellTest, Desire, FieldOptions, FleeOptions, Goal } from "./generated/types.js";
import { inSteps, invoke, packed } from "./invoke.js";
import type { Cell, CellLike, CellsLike, Id, Loose } from "./values.js";
import { cellsIn, countCells, listOfCells } from "./values.js";

/** A goal that starts below 0 steps attracts more. */
export type Goals = CellLike | readonly (CellLike | Loose<Goal>)[];

const costCodec = codecOf({ name: "cost", role: "out", type: "cost" });

/** A Dijkstra map. Its costs are in steps, and `Infinity` where there is no way. */
export class Field extends FieldBase {
  #world: WorldBase;
  #stepCost = this.costUnit;

  constructor(world: WorldBase, mover?: Id) {
    super(world, mover);
    this.#world = this.own(world.share());
  }

  compute(goals: Goals, options?: Loose<FieldOptions>): this {
    const given = listOfCells(goals) as (CellLike | Loose<Goal>)[] | Int32Array;
    const list = given instanceof Int32Array ? cellsIn(given) : given;
    if (!Array.isArray(list)) refuse("goals", "a cell, or an array of cells and goals", goals);
    const full = list.map((goal) => ("cell" in Object(goal) ? goal : { cell: goal }));
    return this.#remake("field_compute", full, options);
  }
  /** From a start value in steps for each position, row by row. `Infinity` is no goal. */
  computeFromArray(starts: ArrayLike<number>, floor = 0, options?: Loose<FieldOptions>): this {
    return this.#remake("field_compute_from_array", starts, floor, options);
  }
  fleeFrom(threats: Field, options?: Loose<FleeOptions>): this {
    return this.#remake("field_flee_from", threats, options);
  }
  blend(desires: readonly Desire[]): this {
    return this.#remake("field_blend", desires);
  }

  cost(cell: CellLike): number {
    return this.askAbout(this.native.functions.field_cost, cell, costCodec);
  }
  costEach(cells: CellsLike): Float64Array {
    return this.call("field_cost", cells, inSteps(countCells(cells), this.costUnit));
  }
  /** The step downhill, if there is one, to a cell that `isFree` allows. */
  next(from: CellLike, isFree?: CellTest): Cell | null {
    if (isFree) return this.call("field_next_free", from, isFree);
    return this.askAbout(this.native.functions.field_next, from, cellCodec);
  }
  /** x, y and floor for each; the floor is -1 where there is no step. */
  nextEach(cells: CellsLike): Int32Array {
    const room = { length: countCells(cells), take: packed(Int32Array, 3) };
    return this.call("field_next", cells, room);
  }
  /** As `nextEach`, but a cell that has no step stays as it is, so the result can go back in. */
  advance(cells: CellsLike): Int32Array {
    const room = { length: countCells(cells), take: packed(Int32Array, 3) };
    return this.call("field_advance", cells, room);
  }
  /** Whether `update` has nothing to do. */
  get isCurrent(): boolean {
    return this.info.isCurrent;
  }

  /** A floor's costs, row by row. */
  distances(floor = 0): Float64Array {
    return this.call("field_copy_costs", inSteps(this.#area(floor), this.costUnit), floor);
  }
  /** The x and y of the move from each cell of a floor, row by row. */
  arrows(floor = 0): Int8Array {
    const room = { length: this.#area(floor), take: packed(Int8Array, 2) };
    return this.call("field_copy_arrows", room, floor);
  }

  /** @internal */
  override refresh(): void {
    const { mover } = this;
    if (this.#world.hasMover(mover)) this.#stepCost = this.#world.steps(1, mover);
    this.costUnit = this.info.stepCost;
  }

  /** A derived field counts a step as more than its mover does. */
  #remake(name: string, ...given: unknown[]): this {
    this.costUnit = this.#stepCost;
    try {
      this.call(name, ...given);
    } finally {
      this.costUnit = this.info.stepCost;
    }
    return this;
  }

  #area(floor: number): number {
    const { width, height } = this.#world.bounds(floor);
    return width * height;
  }
}

/** The step that several fields want most between them, with no blend to compute. */
export function mostDesiredStep(
  desires: readonly [Desire, ...Desire[]],
  from: CellLike,
): Cell | null {
  return invoke(new Call(desires[0]?.field), "most_desired_step", [desires, from]);
}
