// The values that have a form of their own in JavaScript.

/** Results leave out a floor of 0. */
export type Cell = readonly [x: number, y: number, floor?: number];
/** An `Int32Array` has x, y and floor for each. */
export type Cells = readonly Cell[] | Int32Array;
export type Point = readonly [x: number, y: number];
/** Names something that can be removed. `0n` is none; as a mover, it is the default one. */
export type Id = bigint;
/** Row by row. 0 is a wall; any other number costs itself to enter, unless a mover says not. */
export type Terrain = ArrayLike<number>;
export type Bytes = ArrayBuffer | ArrayBufferView;
export type Contents = string | Bytes;

/** @internal */
export function countCells(cells: Cells): number {
  return cells instanceof Int32Array ? cells.length / 3 : cells.length;
}
