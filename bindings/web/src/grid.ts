import code from "./generated/parts/grid.js";
import type { Grid, Lean, Shape, TileShape } from "./generated/types.js";
import { callFree } from "./handle.js";
import type { Cell, CellLike, CellsLike, Loose, Point, PointLike, RectLike } from "./values.js";
import { countCells } from "./values.js";

/** The rules of moves that a grid and a mover both have. */
export type Moves = Omit<Grid, "layout" | "wrap">;

/** Distances, shapes, lines and pixels on a grid. With no `bounds` it is endless. */
export class Geometry {
  constructor(
    readonly grid: Grid = {},
    readonly bounds?: RectLike,
  ) {}

  /** In moves, ignoring walls. */
  distance(from: CellLike, to: CellLike): number {
    return this.#ask("grid_distance", this.bounds, from, to);
  }
  shape(shape: Shape, centre: CellLike, radius: number): Cell[] {
    return this.#ask("grid_shape", this.bounds, shape, centre, radius);
  }
  /** The cells at exactly `radius`, clockwise. */
  ring(centre: CellLike, radius: number): Cell[] {
    return this.shape("ring", centre, radius);
  }
  /** The rings from 0 to `radius`, in order. */
  spiral(centre: CellLike, radius: number): Cell[] {
    return this.shape("spiral", centre, radius);
  }
  /** The cells within `radius`, row by row. */
  range(centre: CellLike, radius: number): Cell[] {
    return this.shape("range", centre, radius);
  }
  neighbours(cell: CellLike): Cell[] {
    return this.ring(cell, 1);
  }
  line(from: CellLike, to: CellLike, lean: Lean = "right"): Cell[] {
    return this.#ask("grid_line", this.bounds, from, to, lean);
  }
  rotated(cell: CellLike, centre: CellLike, turns: number): Cell {
    return this.#ask("grid_rotated", this.bounds, cell, centre, turns);
  }
  reflected(cell: CellLike, centre: CellLike, axis: number): Cell {
    return this.#ask("grid_reflected", this.bounds, cell, centre, axis);
  }
  /** `cell`, or its copy beyond a seam if that is nearer to `viewer`. */
  nearestImage(cell: CellLike, viewer: CellLike): Cell {
    return this.#ask("grid_nearest_image", this.bounds, cell, viewer);
  }
  /** The cell at `offset`, which on hexes is axial. */
  shift(cell: CellLike, offset: PointLike): Cell {
    return this.#ask("grid_shift", this.bounds, cell, offset);
  }
  toHex(cell: CellLike): Point {
    return this.#ask("grid_to_hex", cell);
  }
  toCell(hex: PointLike, floor = 0): Cell {
    return this.#ask("grid_to_cell", hex, floor);
  }
  centres(tile: Loose<TileShape>, cells: CellsLike): Point[] {
    return this.#ask("grid_centres", tile, cells, { length: countCells(cells) });
  }
  corners(tile: Loose<TileShape>, cell: CellLike): Point[] {
    return this.#ask("grid_corners", tile, cell);
  }
  /** The two ends, clockwise, of the side towards the offset `facing`. */
  side(tile: Loose<TileShape>, cell: CellLike, facing: PointLike): [Point, Point] {
    return this.#ask("grid_side", tile, cell, facing, { length: 2 });
  }
  cellAt(tile: Loose<TileShape>, pixel: PointLike, floor = 0): Cell {
    return this.#ask("grid_cell_at", tile, pixel, floor);
  }

  #ask<T>(name: string, ...given: unknown[]): T {
    return callFree(code, name, this.grid, ...given);
  }
}
