import { ScoutBase } from "./generated/scout.js";
import type { CellTest, Reached, ScoutOptions } from "./generated/types.js";
import type { SpatialIndex } from "./spatial.js";
import type { CellLike, Id, Loose } from "./values.js";

/** Finds what is nearest by walking cost. */
export class Scout extends ScoutBase {
  nearestCells(from: CellLike, isWanted: CellTest, options?: Loose<ScoutOptions>): Reached[] {
    const { count = 1, maxCost = Infinity, overlay } = options ?? {};
    return this.call("scout_nearest_cells", from, isWanted, maxCost, overlay, { length: count });
  }

  /** `floors` has each floor's index. `cellOf` gives null to pass an object over. */
  nearestObjects(
    from: CellLike,
    floors: readonly (SpatialIndex<unknown> | null)[],
    cellOf: (floor: number, id: Id) => CellLike | null,
    { count = 1, maxCost = Infinity, overlay }: Loose<ScoutOptions> = {},
  ): Reached[] {
    const room = { length: count };
    return this.call("scout_nearest_objects", from, floors, cellOf, maxCost, overlay, room);
  }
}
