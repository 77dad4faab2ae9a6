import { GridwendError } from "./error.js";
import type { WorldBase } from "./generated/core.js";
import { TurnSearchBase } from "./generated/turns.js";
import type { CellTest, HitTest, Strike, Threat, TurnOptions } from "./generated/types.js";
import type { TurnPath, TurnStatus, TurnStep, Unit, WalkOutcome } from "./generated/types.js";
import type { CellLike, CellsLike, Loose } from "./values.js";

const columns = ["turn", "arrivalTurn", "movesLeft", "moveCost", "extraCost"] as const;

/** Members of `TurnStep` for a whole floor, row by row, with -1 where the unit cannot stop. */
export type TurnTable = Record<(typeof columns)[number], Float64Array>;

function pathOf([outcome, steps]: [WalkOutcome, TurnStep[]]): TurnPath {
  return { ...outcome, steps };
}

/** Movement by turns and move points. */
export class TurnSearch extends TurnSearchBase {
  #world: WorldBase;
  #explorations = 0;
  /** The goals of the last `path`, unless it threw. */
  #goals?: CellsLike | CellTest;

  constructor(world: WorldBase) {
    super(world);
    this.#world = this.own(world.share());
  }

  /** To the best of the goals, or to the best tile that a function accepts. */
  path(unit: Loose<Unit>, goals: CellsLike | CellTest, options?: Loose<TurnOptions>): TurnPath {
    const name = typeof goals === "function" ? "turn_search_path_where" : "turn_search_path";
    this.#goals = undefined;
    const steps = this.call<TurnStep[]>(name, unit, goals, options);
    this.#goals = goals;
    return steps.length > 0 ? { status: "found", steps, obstacle: null } : this.#lastPath();
  }
  /** Goes on with the last `path`, whose budget was spent. */
  resume(budget = Infinity): TurnPath {
    const goals = this.#goals;
    if (!goals) throw new GridwendError("invalid_argument", "there is no search to resume");
    this.#goals = undefined;
    if (typeof goals === "function") this.call("turn_search_resume_where", goals, budget);
    else this.call("turn_search_resume", budget);
    this.#goals = goals;
    return this.#lastPath();
  }
  /** Where the best path to `goal` would end; null if there is none. */
  position(unit: Loose<Unit>, goal: CellLike, options?: Loose<TurnOptions>): TurnStep | null {
    const step = this.call<TurnStep>("turn_search_position", unit, goal, options);
    return step.cell && step;
  }
  arrivals(
    units: readonly Loose<Unit>[],
    target: CellLike,
    options?: Loose<TurnOptions>,
  ): (TurnStep | null)[] {
    const room = { length: units.length };
    const steps = this.call<TurnStep[]>("turn_search_arrivals", units, target, options, room);
    return steps.map((step) => step.cell && step);
  }
  /** Every tile where the unit can stop, in order of cost, found as they are read. */
  *explore(unit: Loose<Unit>, options?: Loose<TurnOptions>): Generator<TurnStep, void> {
    const length = 64;
    for (const check = this.#begin(unit, options); ; check()) {
      const tiles = this.call<TurnStep[]>("turn_search_read_tiles", { length });
      yield* tiles;
      if (tiles.length < length) return;
    }
  }
  /** As `explore`, in lists that each take about `budget` work. One may be empty. */
  *exploreInSlices(
    unit: Loose<Unit>,
    budget: number,
    options?: Loose<TurnOptions>,
  ): Generator<TurnStep[], void> {
    for (const check = this.#begin(unit, options); ; check()) {
      const isOver = this.call<boolean>("turn_search_read_slice", budget);
      yield this.call<TurnStep[]>("turn_search_slice");
      if (isOver) return;
    }
  }
  /** All of `explore` on one floor, as arrays. */
  table(unit: Loose<Unit>, options?: Loose<TurnOptions>, floor = 0): TurnTable {
    const { x, y, width, height } = this.#world.bounds(floor);
    const blanks = columns.map((name) => [name, new Float64Array(width * height).fill(-1)]);
    const table = Object.fromEntries(blanks) as TurnTable;
    for (const tile of this.explore(unit, options)) {
      if ((tile.cell[2] ?? 0) !== floor) continue;
      const at = (tile.cell[1] - y) * width + tile.cell[0] - x;
      for (const name of columns) table[name][at] = tile[name];
    }
    return table;
  }
  /** The stops of this turn that are among the cells, or that a function accepts. */
  attackTiles(
    unit: Loose<Unit>,
    cells: CellsLike | CellTest,
    options?: Loose<TurnOptions>,
  ): TurnStep[] {
    const isTest = typeof cells === "function";
    const name = isTest ? "turn_search_attack_tiles_where" : "turn_search_attack_tiles";
    return this.call(name, unit, cells, options);
  }
  threats(
    enemies: readonly Loose<Unit>[],
    { canHit, ...options }: Loose<TurnOptions> & { canHit?: HitTest } = {},
  ): Threat[] {
    return this.call("turn_search_threats", enemies, canHit, options);
  }
  /** The same threats, with who makes each and from where. */
  strikes(
    enemies: readonly Loose<Unit>[],
    { canHit, ...options }: Loose<TurnOptions> & { canHit?: HitTest } = {},
  ): Strike[] {
    return this.call("turn_search_strikes", enemies, canHit, options);
  }
  /** This turn's part of a plan on the true map, up to an ambush. */
  walk(unit: Loose<Unit>, plan: TurnPath, options?: Loose<TurnOptions>): TurnPath {
    return pathOf(this.call("turn_search_walk", unit, plan.steps, options));
  }
  /** To a tile of the last query, with no new search. */
  pathTo(cell: CellLike): TurnPath {
    const status = this.call<TurnStatus>("turn_search_path_status", cell);
    const steps = status === "found" ? this.call<TurnStep[]>("turn_search_path_to", cell) : [];
    return { status, steps, obstacle: null };
  }

  #lastPath(): TurnPath {
    return pathOf(this.call("turn_search_last_path"));
  }

  /** Returns a function that throws once another exploration has begun. */
  #begin(unit: Loose<Unit>, options?: Loose<TurnOptions>): () => void {
    this.call("turn_search_explore", unit, options);
    const own = ++this.#explorations;
    return () => {
      if (own !== this.#explorations)
        throw new GridwendError("stale_id", "a newer query has begun");
    };
  }
}
