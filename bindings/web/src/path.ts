import type { Cell, Cells } from "./grid.js";
import { callFree, Handle, type Id } from "./handle.js";
import type { Overlay } from "./movers.js";
import type { World } from "./world.js";

export type Target = Cell | { anyOf: Cells } | { nextTo: Cell } | { within: number; of: Cell };

export interface PathOptions {
  /** In steps. */
  maxCost?: number;
  /** If the goal is cut off, end as near to it as possible. */
  closest?: boolean;
  /** Pause after this much work; `Finder.resume` goes on. */
  budget?: number;
  waypoints?: "none" | "bends" | "any_angle";
  overlay?: Overlay;
  landmarks?: Landmarks;
}

/** Plain data, with nothing to free. */
export interface Path {
  status: "found" | "closest" | "unreachable" | "budget_spent";
  reason: "none" | "goal_blocked" | "no_route" | "over_limit" | "budget_spent";
  /** In steps; `Infinity` if there is no route. */
  cost: number;
  /** Both ends included. */
  cells: Cell[];
  waypoints: Cell[];
}

function queryOf(from: Cell, to: Target) {
  if (typeof to === "object" && to !== null) {
    if ("anyOf" in to) return { from, to: from, kind: "any_of", goals: to.anyOf };
    if ("nextTo" in to) return { from, kind: "next_to", to: to.nextTo };
    if ("within" in to) return { from, kind: "within", to: to.of, radius: to.within };
  }
  return { from, to };
}

function answerIn(path: Handle): Path {
  const info = path.call<Path & { waypointCount: number }>("path_get_info");
  const cells = path.call<Cell[]>("path_cells");
  const waypoints = info.waypointCount > 0 ? path.call<Cell[]>("path_waypoints") : [];
  const cost = cells.length > 0 ? info.cost : Infinity;
  return { status: info.status, reason: info.reason, cost, cells, waypoints };
}

/** Finds routes for one mover, and keeps its memory between them. */
export class Finder extends Handle {
  #path: Handle;
  #batch: Handle[] = [];

  constructor(world: World, mover?: Id) {
    super(world.native, "finder", world.call("finder_create", mover));
    this.unit = world.stepCost(mover);
    this.#path = this.#newPath();
  }

  find(from: Cell, to: Target, options?: PathOptions): Path {
    this.call("finder_find", queryOf(from, to), options, this.#path);
    return answerIn(this.#path);
  }
  /** A route for each pair of ends. One bad pair refuses them all. */
  findEach(queries: readonly { from: Cell; to: Target }[], options?: PathOptions): Path[] {
    const ends = queries.map(({ from, to }) => queryOf(from, to));
    const paths = ends.map((_, i) => (this.#batch[i] ??= this.#newPath()));
    this.call("finder_find_each", ends, options, paths);
    return paths.map(answerIn);
  }
  /** Goes on with the last search, whose budget was spent. */
  resume(budget = Infinity): Path {
    this.call("finder_resume", this.#path, budget);
    return answerIn(this.#path);
  }
  /** All the work of its searches with a budget, and some of the others'. */
  get workDone(): number {
    return this.call("finder_work_done");
  }
  /** Where edits have broken the route of the last `find`, or -1 if it can still be walked. */
  firstBrokenStep(): number {
    return this.call("finder_first_broken_step", this.#path);
  }
  override free(): void {
    for (const path of [this.#path, ...this.#batch]) path.free();
    super.free();
  }

  #newPath(): Handle {
    const path = new Handle(this.native, "path", callFree(this.native, "path_create"));
    path.unit = this.unit;
    return path;
  }
}

/** Prepared costs that speed up long routes on a map that seldom changes. */
export class Landmarks extends Handle {
  constructor(world: World, mover?: Id) {
    super(world.native, "landmarks", world.call("landmarks_create", mover));
  }

  update(budget = Infinity): this {
    this.call("landmarks_update", budget);
    return this;
  }
  get info(): { isCurrent: boolean; isSafe: boolean; memoryBytes: number } {
    return this.call("landmarks_get_info");
  }
}
