import { checkLength } from "./error.js";
import code from "./generated/parts/spatial.js";
import type { IndexCell, Space, SpatialObject } from "./generated/types.js";
import { adopt, callFree, Handle } from "./handle.js";
import { takeIds } from "./ids.js";
import { packed, type Room } from "./invoke.js";
import type { Bytes, Id, Loose, PointLike } from "./values.js";

/** A typed array has x and y for each. Coordinates are held as 32-bit floats. */
export type Points = readonly PointLike[] | (ArrayBufferView & ArrayLike<number>);

export interface Filter<Key = Id> {
  /** A mask; an object passes if it shares a bit. */
  teams?: number;
  accept?: (id: Key) => boolean;
}

export interface Hit<Key = Id> {
  id: Key;
  distance: number;
}

/** The answers for place `i` are `items` from `starts[i]` up to `starts[i + 1]`. */
export interface Batch<Items> {
  starts: Uint32Array;
  items: Items;
}

const narrowed = (points: Points) =>
  ArrayBuffer.isView(points) && !(points instanceof Float32Array)
    ? new Float32Array(points)
    : points;
const spaceOf = (space: Space) =>
  Object.fromEntries(Object.entries(space).filter(([key]) => key !== "world"));
const countPoints = (points: Points) => points.length / (ArrayBuffer.isView(points) ? 2 : 1);

/** The queries of both trees. `Keys` is the typed array that holds their ids. */
export abstract class SpatialIndex<Keys> extends Handle {
  /** @internal */ abstract takeKeys: Room["take"];

  get size(): number {
    return this.call("index_size");
  }
  get memoryBytes(): number {
    return this.call("index_memory_bytes");
  }

  within(at: PointLike, radius: number, filter?: Filter): Keys {
    const given = [[at], radius, filter, undefined, { take: this.takeKeys }];
    return this.call<[number, Keys]>("index_within", ...given)[1];
  }
  withinEach(places: Points, radius: number, filter?: Filter): Batch<Keys> {
    const given = [radius, filter];
    return this.#batch("index_within", places, given, { take: this.takeKeys });
  }
  /** Nearest first. */
  nearest(at: PointLike, count = 1, radius = Infinity, filter?: Filter): Hit[] {
    const given = [[at], count, filter, radius];
    return this.call<[number, Hit[]]>("index_nearest", ...given)[1];
  }
  nearestEach(places: Points, count = 1, radius = Infinity, filter?: Filter) {
    const given = [count, filter, radius];
    return this.#batch<Hit[]>("index_nearest", places, given);
  }
  /** Until `visit` returns false. */
  nearestFirst(
    at: PointLike,
    visit: (id: Id, distance: number) => boolean,
    radius = Infinity,
    filter?: Filter,
  ): void {
    this.call("index_nearest_first", at, visit, filter, radius);
  }
  inBox(low: PointLike, high: PointLike, filter?: Filter): Keys {
    return this.call("index_in_box", low, high, filter, { take: this.takeKeys });
  }
  closePairs(gap: number, filter?: Filter): [Id, Id][] {
    type Pair = { first: Id; second: Id };
    const pairs = this.call<Pair[]>("index_close_pairs", gap, filter);
    return pairs.map(({ first, second }) => [first, second]);
  }
  /** The tree's cells, for drawing. */
  cells(): IndexCell[] {
    return this.call("index_cells");
  }

  #batch<Items>(name: string, places: Points, given: unknown[], room?: Room): Batch<Items> {
    const length = Math.ceil(countPoints(places));
    const forStarts = { length: length + 1, take: packed(Uint32Array) };
    type Results = [Uint32Array, Items & { length: number }];
    const [starts, items] = this.call<Results>(name, narrowed(places), ...given, forStarts, room);
    starts[length] = items.length;
    return { starts, items };
  }
}

/** Points that stay still. An id is a point's place in the list. */
export class KdTree extends SpatialIndex<Uint32Array> {
  constructor(points: Points, options: Space & { teams?: ArrayLike<number> } = {}) {
    const { teams, ...space } = options;
    checkLength("teams", teams, countPoints(points));
    super(code, "index", callFree(code, "kd_tree_build", narrowed(points), teams, spaceOf(space)));
  }

  /** @internal */ takeKeys = takeLowHalves;

  /** The points that it was built from, with x and y for each. */
  points(): Float32Array {
    return this.call("kd_tree_points", { take: packed(Float32Array, 2) });
  }
  /** The teams of each point. */
  teams(): Uint32Array {
    return this.call("kd_tree_teams", { take: packed(Uint32Array) });
  }

  static fromBytes(bytes: Bytes): KdTree {
    return adopt(callFree(code, "kd_tree_from_bytes", bytes), this, []);
  }
  toBytes(): Uint8Array {
    return this.call("kd_tree_to_bytes");
  }
  clone(): this {
    return adopt(this.call("kd_tree_clone"), this.constructor, []);
  }
  copyFrom(other: KdTree): void {
    this.call("kd_tree_copy_from", other);
  }
}

function takeLowHalves(buffer: ArrayBufferLike, address: number, length: number): Uint32Array {
  const halves = new Uint32Array(buffer, address, 2 * length);
  const keys = new Uint32Array(length);
  for (let i = 0; i < length; ++i) keys[i] = halves[2 * i];
  return keys;
}

/** Objects that move, come and go. */
export class Quadtree extends SpatialIndex<Float64Array> {
  constructor(space: Space = {}) {
    super(code, "index", callFree(code, "quadtree_create", spaceOf(space)));
  }

  /** @internal */ takeKeys = takeIds;

  static fromBytes(bytes: Bytes): Quadtree {
    return adopt(callFree(code, "quadtree_from_bytes", bytes), this);
  }
  toBytes(): Uint8Array {
    return this.call("quadtree_to_bytes");
  }
  clone(): this {
    return adopt(this.call("quadtree_clone"), this.constructor);
  }
  copyFrom(other: Quadtree): void {
    this.call("quadtree_copy_from", other);
  }

  get ids(): Float64Array {
    return this.call("quadtree_ids", { take: takeIds });
  }
  add(object: Loose<SpatialObject>): Id {
    return this.call("quadtree_add", [object]);
  }
  addEach(objects: readonly Loose<SpatialObject>[]): Float64Array {
    return this.call("quadtree_add", objects, { length: objects.length, take: this.takeKeys });
  }
  move(id: Id, to: PointLike): void {
    this.moveEach([id], [to]);
  }
  moveEach(ids: ArrayLike<Id>, places: Points): void {
    checkLength("ids", ids, countPoints(places));
    this.call("quadtree_move", ids, narrowed(places));
  }
  replace(id: Id, object: Loose<SpatialObject>): void {
    this.call("quadtree_replace", id, object);
  }
  remove(id: Id): void {
    this.call("quadtree_remove", id);
  }
  contains(id: Id): boolean {
    return this.call("quadtree_contains", id);
  }
  get(id: Id): Required<SpatialObject> {
    return this.call("quadtree_get", id);
  }
}
