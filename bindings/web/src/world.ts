import { checkLength, refuse } from "./error.js";
import { Field, type Goals } from "./field.js";
import { WorldBase } from "./generated/core.js";
import code from "./generated/parts/core.js";
import type { FieldOptions, PathOptions, SightOptions } from "./generated/types.js";
import type { WorldOptions } from "./generated/types.js";
import { callFree, type Pointer } from "./handle.js";
import { packed } from "./invoke.js";
import { Finder, type Path } from "./path.js";
import { Sight } from "./sight.js";
import type { Target } from "./target.js";
import { type CellLike, flatTerrain, type Id, type Loose, type Terrain } from "./values.js";
import { type RectLike, rectOf } from "./values.js";

type ForMover<Options> = Loose<Options> & { mover?: Id };
type EmptyOptions = Loose<Omit<WorldOptions, "terrain">>;

const mostFinders = 16;

function flatIn(area: RectLike, terrain: Terrain | undefined, name?: string) {
  const { width, height } = rectOf(area);
  return flatTerrain(terrain, width, height, name);
}

/** Floors of cells, the ways between them, and the kinds of mover. */
export class World extends WorldBase {
  /** A warm finder for each mover that `path` has been used for, the newest last. */
  #finders = new Map<Id | undefined, Finder>();

  /** @internal */
  constructor(pointer: Pointer) {
    super(pointer);
    if (pointer.owners === 1) this.refresh();
  }

  static create(
    width: number,
    height: number,
    given: EmptyOptions & { terrain?: Terrain } = {},
  ): World {
    const { terrain, ...options } = given;
    const flat = flatTerrain(terrain, width, height);
    return new World(callFree(code, "world_create", width, height, flat, options));
  }
  /** A world as large as its terrain, which is `rows[y][x]`. */
  static fromArray(rows: readonly ArrayLike<number>[], options?: EmptyOptions): World {
    if (typeof rows?.[0] !== "object") refuse("rows", "an array of arrays", rows);
    return World.create(rows[0].length, rows.length, { ...options, terrain: rows });
  }
  /** A world with no floors yet. */
  static empty(options?: EmptyOptions): World {
    return new World(callFree(code, "world_create_empty", options));
  }
  /** A world whose floor 0 is endless, and has no land yet. */
  static endless(options?: EmptyOptions): World {
    return new World(callFree(code, "world_create_endless", options));
  }
  override free(): void {
    super.free();
    for (const finder of this.#finders.values()) finder.free();
    this.#finders.clear();
  }

  /** A cheapest route. */
  path(from: CellLike, to: Target, given?: ForMover<PathOptions>): Path {
    if (!given || !("mover" in given)) return this.#finder().find(from, to, given);
    const { mover, ...options } = given;
    return this.#finder(mover).find(from, to, options);
  }
  /** `path` from each of `starts` to the goal at the same place in its list. */
  paths(
    starts: readonly CellLike[],
    goals: readonly Target[],
    { mover, ...options }: ForMover<PathOptions> = {},
  ): Path[] {
    checkLength("goals", goals, starts.length);
    const queries = starts.map((from, i) => ({ from, to: goals[i] }));
    return this.#finder(mover).findEach(queries, options);
  }
  /** A new Dijkstra map. */
  field(goals: Goals, { mover, ...options }: ForMover<FieldOptions> = {}): Field {
    const field = new Field(this, mover);
    return field.orFree(() => field.compute(goals, options));
  }
  /** A new view from `eye`. */
  sight(eye: CellLike, options?: SightOptions): Sight {
    const sight = new Sight(this);
    return sight.orFree(() => sight.compute(eye, options));
  }
  /** The whole number that the library counts for one plain step. */
  stepCost(mover?: Id): number {
    return this.steps(1, mover);
  }
  /** The terrain of one cell; null off the map. */
  terrainAt(cell: CellLike): number | null {
    return this.contains(cell) ? this.cellInfo(cell).terrain : null;
  }
  /** What a straight step into the cell costs; null if the mover cannot stand there. */
  entryCost(cell: CellLike, mover?: Id): number | null {
    return (this.contains(cell) && this.cellInfo(cell, mover).entryCost) || null;
  }
  /** Whether the cell blocks sight, as any off the map does. */
  isOpaque(cell: CellLike): boolean {
    return !this.contains(cell) || this.cellInfo(cell).isOpaque;
  }

  addFloor(bounds: RectLike, terrain?: Terrain): number {
    const flat = flatIn(bounds, terrain);
    const floor = this.call<number>("world_add_floor", bounds, flat);
    this.worldPointer.hasFloors ||= floor !== 0;
    return floor;
  }
  /** Adds a floor that spans every coordinate and has no land yet, and returns its number. */
  addEndlessFloor(): number {
    const floor = this.call<number>("world_add_endless_floor");
    this.refresh();
    return floor;
  }
  /** Loads a rectangle of an endless floor. */
  loadChunk(area: RectLike, terrain: Terrain, floor = 0): void {
    this.call("world_load_chunk", area, flatIn(area, terrain), floor);
  }
  override removeFloor(floor: number): void {
    super.removeFloor(floor);
    this.refresh();
  }
  terrain(floor = 0, area: RectLike = this.bounds(floor)): Uint16Array {
    const { width, height } = rectOf(area);
    const room = { length: width * height, take: packed(Uint16Array) };
    return this.call("world_copy_terrain", area, room, floor);
  }
  paste(area: RectLike, terrain: Terrain, floor = 0): void {
    this.call("world_paste", area, flatIn(area, terrain), floor);
  }

  /** Overrides every cell of a rectangle: 0 is clear, and any other value up to 255 opaque. */
  pasteOpacity(area: RectLike, isOpaque: Terrain, floor = 0): void {
    const flat = flatIn(area, isOpaque, "isOpaque");
    this.call("world_paste_opacity", area, flat, floor);
  }

  /** @internal */
  override refresh(): void {
    this.worldPointer.hasFloors = this.floors.some((floor) => floor !== 0);
  }

  #finder(mover?: Id): Finder {
    const finders = this.#finders;
    if (!finders.has(mover)) finders.set(mover, new Finder(this, mover));
    if (finders.size > mostFinders) {
      const [[oldest, finder]] = finders;
      finder.free();
      finders.delete(oldest);
    }
    return finders.get(mover)!;
  }
}
