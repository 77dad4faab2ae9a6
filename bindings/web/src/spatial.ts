import { checkLength } from "./error.js";
import type { IndexCell, Space, SpatialObject } from "./generated/api.js";
import { adopt, callFree, Handle } from "./handle.js";
import { packed, type Room } from "./invoke.js";
import { core } from "./native.js";
import type { Bytes, Id, Point } from "./values.js";

/** A typed array has x and y for each. Coordinates are held as 32-bit floats. */
export type Points = readonly Point[] | Float32Array | Float64Array;

export interface Filter<Key> {
  /** A mask; an object passes if it shares a bit. */
  teams?: number;
  accept?: (id: Key) => boolean;
}

export interface Hit<Key> {
  id: Key;
  distance: number;
}

/** The answers for place `i` are `items` from `starts[i]` up to `starts[i + 1]`. */
export interface Batch<Items> {
  starts: Uint32Array;
  items: Items;
}

const narrowed = (points: Points) =>
  points instanceof Float64Array ? new Float32Array(points) : points;
const countPoints = (points: Points) => points.length / (ArrayBuffer.isView(points) ? 2 : 1);

/** The queries of both trees. `Keys` is the typed array of `Key`. */
export abstract class SpatialIndex<Key, Keys> extends Handle {
  /** @internal */ abstract keyOf(id: Id): Key;
  /** @internal */ abstract takeKeys: Room["take"];

  get size(): number {
    return this.call("index_size");
  }
  get memoryBytes(): number {
    return this.call("index_memory_bytes");
  }

  within(at: Point, radius: number, filter?: Filter<Key>): Keys {
    const given = [[at], radius, this.#filter(filter), undefined, { take: this.takeKeys }];
    return this.call<[number, Keys]>("index_within", ...given)[1];
  }
  withinEach(places: Points, radius: number, filter?: Filter<Key>): Batch<Keys> {
    const given = [radius, this.#filter(filter)];
    return this.#batch("index_within", places, given, { take: this.takeKeys });
  }
  /** Nearest first. */
  nearest(at: Point, count = 1, radius = Infinity, filter?: Filter<Key>): Hit<Key>[] {
    const given = [[at], count, this.#filter(filter), radius];
    return this.#keyed(this.call<[number, Hit<Id>[]]>("index_nearest", ...given)[1]);
  }
  nearestEach(places: Points, count = 1, radius = Infinity, filter?: Filter<Key>) {
    const given = [count, this.#filter(filter), radius];
    const { starts, items } = this.#batch<Hit<Id>[]>("index_nearest", places, given);
    return { starts, items: this.#keyed(items) };
  }
  /** Until `visit` returns false. */
  nearestFirst(
    at: Point,
    visit: (id: Key, distance: number) => boolean,
    radius = Infinity,
    filter?: Filter<Key>,
  ): void {
    const byKey = (id: Id, distance: number) => visit(this.keyOf(id), distance);
    this.call("index_nearest_first", at, byKey, this.#filter(filter), radius);
  }
  inBox(low: Point, high: Point, filter?: Filter<Key>): Keys {
    return this.call("index_in_box", low, high, this.#filter(filter), { take: this.takeKeys });
  }
  closePairs(gap: number, filter?: Filter<Key>): [Key, Key][] {
    type Pair = { first: Id; second: Id };
    const pairs = this.call<Pair[]>("index_close_pairs", gap, this.#filter(filter));
    return pairs.map(({ first, second }) => [this.keyOf(first), this.keyOf(second)]);
  }
  /** The tree's cells, for drawing. */
  cells(): IndexCell[] {
    return this.call("index_cells");
  }

  #keyed(hits: Hit<Id>[]): Hit<Key>[] {
    return hits.map(({ id, distance }) => ({ id: this.keyOf(id), distance }));
  }

  #filter(filter?: Filter<Key>) {
    if (!filter) return undefined;
    const { accept } = filter;
    return { ...filter, accept: accept && ((id: Id) => accept(this.keyOf(id))) };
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
export class KdTree extends SpatialIndex<number, Uint32Array> {
  constructor(points: Points, options: Space & { teams?: ArrayLike<number> } = {}) {
    const { teams, world, ...space } = options;
    const native = world?.native ?? core;
    checkLength("teams", teams, countPoints(points));
    super(native, "index", callFree(native, "kd_tree_build", narrowed(points), teams, space));
  }

  /** @internal */ keyOf = Number;
  /** @internal */ takeKeys = takeLowHalves;

  static fromBytes(bytes: Bytes): KdTree {
    return adopt(callFree(core, "kd_tree_from_bytes", bytes), this, []);
  }
  toBytes(): Uint8Array {
    return this.call("kd_tree_to_bytes");
  }
  clone(): this {
    return adopt(this.call("kd_tree_clone"), this.constructor, [], { world: this });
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
export class Quadtree extends SpatialIndex<Id, BigUint64Array> {
  constructor({ world, ...space }: Space = {}) {
    const native = world?.native ?? core;
    super(native, "index", callFree(native, "quadtree_create", space));
  }

  /** @internal */ keyOf = BigInt;
  /** @internal */ takeKeys = packed(BigUint64Array);

  static fromBytes(bytes: Bytes): Quadtree {
    return adopt(callFree(core, "quadtree_from_bytes", bytes), this);
  }
  toBytes(): Uint8Array {
    return this.call("quadtree_to_bytes");
  }
  clone(): this {
    return adopt(this.call("quadtree_clone"), this.constructor, { world: this });
  }
  copyFrom(other: Quadtree): void {
    this.call("quadtree_copy_from", other);
  }

  add(object: SpatialObject): Id {
    return this.call("quadtree_add", [object]);
  }
  addEach(objects: readonly SpatialObject[]): BigUint64Array {
    return this.call("quadtree_add", objects, { length: objects.length, take: this.takeKeys });
  }
  move(id: Id, to: Point): void {
    this.moveEach([id], [to]);
  }
  moveEach(ids: readonly Id[] | BigUint64Array, places: Points): void {
    checkLength("ids", ids, countPoints(places));
    this.call("quadtree_move", ids, narrowed(places));
  }
  replace(id: Id, object: SpatialObject): void {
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
