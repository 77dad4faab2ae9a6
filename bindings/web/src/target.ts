import type { CellLike, CellsLike } from "./values.js";

/** Where a route or an order ends. */
export type Target =
  CellLike | { anyOf: CellsLike } | { nextTo: CellLike } | { within: number; of: CellLike };

/** @internal The fields of C's struct, for a target that is no plain cell. */
export function destinationOf(to: Target) {
  if (typeof to !== "object" || to === null) return undefined;
  if ("anyOf" in to) return { to: Int32Array.of(0, 0, 0), kind: "any_of", goals: to.anyOf };
  if ("nextTo" in to) return { to: to.nextTo, kind: "next_to" };
  if ("within" in to) return { to: to.of, kind: "within", radius: to.within };
}
