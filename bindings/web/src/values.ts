// The values that have a form of their own in JavaScript.
import { checkLength, refuse } from "./error.js";
import type { Glyph, Rect, TerrainCost } from "./generated/types.js";
import type { Handle, Saved } from "./handle.js";

/** A result leaves out a floor of 0, unless the world has floors and the game writes it. */
export type Cell = readonly [x: number, y: number, floor?: number];
/** An `Int32Array` has x, y and floor for each. */
export type Cells = readonly Cell[] | Int32Array;
export type Point = readonly [x: number, y: number];
/** Names something that can be removed. 0 is none; as a mover, it is the default one. */
export type Id = number;
/**
 * Rows, or one array that goes row by row. 0 is a wall; any other number costs itself to enter,
 * unless a mover says not.
 */
export type Terrain = ArrayLike<number> | readonly ArrayLike<number>[];
export type Bytes = ArrayBuffer | ArrayBufferView | Saved;
export type Contents = string | ArrayBuffer | ArrayBufferView;
/** A map or a file that it names. An object is JSON that has been parsed, or Phaser's entry for it. */
export type MapContents = Contents | object;

type Numbers = ArrayBufferView & ArrayLike<number>;
export type CellLike = Cell | Numbers | { x: number; y: number; floor?: number };
/** A typed array has x, y and floor for each. One cell is a list of one. */
export type CellsLike = readonly CellLike[] | CellLike;
export type PointLike = Point | Numbers | { x: number; y: number };
export type RectLike = Rect | readonly [x: number, y: number, width: number, height: number];

/** The lists that may also be plain objects. */
type Keyed<T> = T extends readonly Glyph[]
  ? Readonly<Record<string, number | readonly [terrain: number, place: string]>>
  : T extends readonly TerrainCost[]
    ? Readonly<Record<number, number>>
    : never;

/** `T` as an argument, where cells, points, rectangles and tables may have any of their forms. */
export type Loose<T> = T extends Point
  ? PointLike
  : T extends Cell
    ? CellLike
    : T extends readonly Cell[]
      ? CellsLike
      : T extends Rect
        ? RectLike
        : T extends Handle | ArrayBufferView | ((...given: never[]) => unknown)
          ? T
          : { [Key in keyof T]: Loose<T[Key]> } | Keyed<T>;

/** @internal */
export function rectOf(value: RectLike): Rect {
  if (!Array.isArray(value)) return value as Rect;
  if (value.length !== 4) refuse("a rectangle", "[x, y, width, height] or an object", value);
  const [x, y, width, height] = value;
  return { x, y, width, height };
}

/** @internal Cells and points are arrays, typed arrays, or objects such as a game engine's vectors. */
export function coordinatesOf(value: unknown): ArrayLike<number> {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return value as number[];
  const { x, y, floor } = (value ?? {}) as Record<string, number>;
  return x === undefined ? [] : floor === undefined ? [x, y] : [x, y, floor];
}

/** @internal Gives any form of a list of cells as an array of them, or an `Int32Array`. */
export function listOfCells(given: unknown): unknown {
  const list = given as ArrayLike<unknown> | undefined;
  if (!ArrayBuffer.isView(given)) {
    return typeof (list?.[0] ?? (given as { x?: unknown })?.x) === "number" ? [given] : given;
  }
  const { length } = list!;
  if (length === 2) return [given];
  if (given instanceof Int32Array) return given;
  return cellsIn(given as Numbers);
}

/** @internal */
export function cellsIn(numbers: ArrayLike<number>): CellLike[] {
  const { length } = numbers;
  if (length % 3 !== 0)
    throw new TypeError(`${length} numbers are not x, y and floor for each cell`);
  return Array.from({ length: length / 3 }, (_, i) =>
    (numbers as Int32Array).subarray(3 * i, 3 * i + 3),
  );
}

/** @internal */
export function countCells(cells: CellsLike): number {
  const list = listOfCells(cells) as ArrayLike<unknown>;
  return list instanceof Int32Array ? list.length / 3 : list.length;
}

/** @internal Gives terrain as one array. It checks the size, which C takes on trust. */
export function flatTerrain(
  terrain: Terrain | undefined,
  width: number,
  height: number,
  name = "terrain",
) {
  if (terrain == null) return undefined;
  if (typeof terrain[0] !== "object") {
    checkLength(name, terrain, width * height);
    return terrain;
  }
  checkLength(name, terrain, height, "rows");
  const flat: number[] = [];
  for (const [y, row] of (terrain as ArrayLike<number>[]).entries()) {
    checkLength(`row ${y} of ${name}`, row, width);
    for (let x = 0; x < width; ++x) flat.push(row[x]);
  }
  return flat;
}
