import { FinderBase, type WorldBase } from "./generated/core.js";
import type { GoalSet } from "./generated/goal_sets.js";
import code from "./generated/parts/core.js";
import type { PathOptions, PathReason, PathStatus } from "./generated/types.js";
import { callFree, Handle } from "./handle.js";
import { destinationOf, type Target } from "./target.js";
import type { Cell, CellLike, CellsLike, Id, Loose } from "./values.js";
import { coordinatesOf } from "./values.js";

/** Plain data, with nothing to free. */
export interface Path {
  status: PathStatus;
  reason: PathReason;
  /** In steps; `Infinity` if there is no route. */
  cost: number;
  /** Both ends included. */
  cells: Cell[];
  waypoints: Cell[];
  /** The goal that `findNearest` has found. */
  goal?: Cell;
}

function queryOf(from: CellLike, to: Target) {
  const destination = destinationOf(to);
  return destination ? { from, ...destination } : { from, to };
}

function answerIn(path: Handle, { spelling }: Handle): Path {
  path.spelling = spelling;
  const info = path.call<Path & { waypointCount: number }>("path_get_info");
  const cells = path.call<Cell[]>("path_cells");
  const waypoints = info.waypointCount > 0 ? path.call<Cell[]>("path_waypoints") : [];
  const cost = cells.length > 0 ? info.cost : Infinity;
  return { status: info.status, reason: info.reason, cost, cells, waypoints };
}

/** Finds routes for one mover, and keeps its memory between them. */
export class Finder extends FinderBase {
  #path = this.#newPath();
  #batch: Handle[] = [];
  #world: WorldBase;
  #seeksNearest = false;

  constructor(world: WorldBase, mover?: Id) {
    super(world, mover);
    this.#world = this.own(world.share());
  }

  /** With `closest`, a goal beyond the edge of its floor stands for the nearest cell of the edge. */
  find(from: CellLike, to: Target, options?: Loose<PathOptions>): Path {
    const edge = options?.closest && !destinationOf(to) && this.#edgeNear(to as CellLike);
    this.call("finder_find", queryOf(from, edge || to), options, this.#path);
    this.#seeksNearest = false;
    const path = this.#answer();
    return edge && path.status === "found"
      ? { ...path, status: "closest", reason: "goal_blocked" }
      : path;
  }
  /** A cheapest route to any of the goals. The path's `goal` says which. */
  findNearest(from: CellLike, goals: GoalSet, options?: Loose<PathOptions>): Path {
    this.call("finder_find_nearest", from, goals, options, this.#path);
    this.#seeksNearest = true;
    return this.#answer();
  }
  /** A route for each pair of ends. One bad pair refuses them all. */
  findEach(
    queries: readonly { from: CellLike; to: Target }[],
    options?: Loose<PathOptions>,
  ): Path[] {
    const ends = queries.map(({ from, to }) => queryOf(from, to));
    const paths = ends.map((_, i) => (this.#batch[i] ??= this.#newPath()));
    this.call("finder_find_each", ends, options, paths);
    return paths.map((path) => answerIn(path, this));
  }
  /** Goes on with the last search, whose budget was spent. */
  resume(budget = Infinity): Path {
    this.call("finder_resume", this.#path, budget);
    return this.#answer();
  }
  /**
   * Where edits have broken a route, or -1 if it can still be walked. By default it is that of the
   * last `find`, which is quicker to check.
   */
  firstBrokenStep(route?: { cells: CellsLike; waypoints?: CellsLike }): number {
    const path = route ? (this.#batch[0] ??= this.#newPath()) : this.#path;
    if (route) path.call("path_assign", route.cells, route.waypoints ?? []);
    return this.call("finder_first_broken_step", path);
  }

  #answer(): Path {
    const path = answerIn(this.#path, this);
    if (this.#seeksNearest && path.status === "found") path.goal = this.#path.call("path_goal");
    return path;
  }

  /** Nothing for a cell that is on the map. */
  #edgeNear(cell: CellLike): CellLike | undefined {
    const parts = Array.from(coordinatesOf(cell));
    if (parts.length < 2 || this.#world.contains(cell)) return undefined;
    if (this.#world.isEndless(parts[2])) return undefined;
    const { x, y, width, height } = this.#world.bounds(parts[2]);
    parts[0] = Math.max(x, Math.min(parts[0], x + width - 1));
    parts[1] = Math.max(y, Math.min(parts[1], y + height - 1));
    return parts as never;
  }

  #newPath(): Handle {
    const path = new Handle(code, "path", callFree(code, "path_create"), this);
    path.costUnit = this.costUnit;
    return this.own(path);
  }
}
