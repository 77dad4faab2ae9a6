import { callFree } from "./handle.js";
import { core } from "./native.js";

/** Results leave out a floor of 0. */
export type Cell = readonly [x: number, y: number, floor?: number];
/** An `Int32Array` has x, y and floor for each. */
export type Cells = readonly Cell[] | Int32Array;
export type Point = readonly [x: number, y: number];

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Layout =
  "square" | `hex_${"odd" | "even"}_${"r" | "q"}` | "hex_axial" | `hex_doubled_${"odd" | "even"}`;

export interface Moves {
  neighbourhood?: "four" | "eight";
  /** How many walls a diagonal may brush. */
  corners?: "never" | "one" | "always";
  straightLength?: number;
  diagonalLength?: number;
}

export interface Grid extends Moves {
  layout?: Layout;
  wrap?: "none" | "x" | "y" | "xy";
}

export interface TileShape {
  width?: number;
  height?: number;
  origin?: Point;
  hexSide?: number;
  isometric?: boolean;
  flatAxial?: boolean;
}

/** Distances, shapes, lines and pixels on a grid. With no `bounds` it is endless. */
export class Geometry {
  constructor(
    readonly grid: Grid = {},
    readonly bounds?: Rect,
  ) {}

  /** In moves, ignoring walls. */
  distance(from: Cell, to: Cell): number {
    return this.#ask("distance", this.bounds, from, to);
  }
  /** The ring of radius 1 holds a cell's neighbours. */
  shape(shape: "ring" | "spiral" | "range", centre: Cell, radius: number): Cell[] {
    return this.#ask("shape", this.bounds, shape, centre, radius);
  }
  line(from: Cell, to: Cell, lean: "right" | "left" = "right"): Cell[] {
    return this.#ask("line", this.bounds, from, to, lean);
  }
  rotated(cell: Cell, centre: Cell, turns: number): Cell {
    return this.#ask("rotated", this.bounds, cell, centre, turns);
  }
  reflected(cell: Cell, centre: Cell, axis: number): Cell {
    return this.#ask("reflected", this.bounds, cell, centre, axis);
  }
  toHex(cell: Cell): Point {
    return this.#ask("to_hex", cell);
  }
  toCell(hex: Point, floor = 0): Cell {
    return this.#ask("to_cell", hex, floor);
  }
  centres(tile: TileShape, cells: Cells): Point[] {
    return this.#ask("centres", tile, cells, { length: countCells(cells) });
  }
  corners(tile: TileShape, cell: Cell): Point[] {
    return this.#ask("corners", tile, cell);
  }
  /** The two ends, clockwise, of the side towards the offset `facing`. */
  side(tile: TileShape, cell: Cell, facing: Point): [Point, Point] {
    return this.#ask("side", tile, cell, facing, { length: 2 });
  }
  cellAt(tile: TileShape, pixel: Point, floor = 0): Cell {
    return this.#ask("cell_at", tile, pixel, floor);
  }

  #ask<T>(name: string, ...given: unknown[]): T {
    return callFree(core, `grid_${name}`, this.grid, ...given);
  }
}

/** @internal */
export function countCells(cells: Cells): number {
  return cells instanceof Int32Array ? cells.length / 3 : cells.length;
}
