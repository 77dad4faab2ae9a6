import { checkLength } from "./error.js";
import { Field, type FieldOptions, type Goals } from "./field.js";
import type { Cell, Grid, Rect } from "./grid.js";
import { callFree, Handle, type Id, type Owners } from "./handle.js";
import { packed } from "./invoke.js";
import type { Fit, Lift, Measures, Mover, Way } from "./movers.js";
import { core, type Native } from "./native.js";
import { Finder, type Path, type PathOptions, type Target } from "./path.js";

/** Row by row. 0 is a wall; any other number costs itself to enter, unless a mover says not. */
export type Terrain = ArrayLike<number>;

export interface WorldLimits {
  maxCells?: number;
  maxSide?: number;
  maxFloors?: number;
}

export interface WorldOptions {
  /** By default all 1. */
  terrain?: Terrain;
  grid?: Grid;
  mover?: Mover;
  measures?: Measures;
  limits?: WorldLimits;
}

export interface CellInfo {
  terrain: number;
  isOpaque: boolean;
  isCrawl: boolean;
  /** 0 if the mover cannot stand there. */
  entryCost: number;
  fit: Fit;
  pace?: number;
}

export type Opacity = "usual" | "clear" | "opaque";

/** Floors of cells, the ways between them, and the kinds of mover. */
export class World extends Handle {
  #finder?: Finder;

  /** @internal */
  constructor(native: Native, address: number, owners?: Owners) {
    super(native, "world", address, owners);
  }

  static create(width: number, height: number, { terrain, ...options }: WorldOptions = {}): World {
    checkLength("terrain", terrain, width * height);
    return new World(core, callFree(core, "world_create", width, height, terrain, options));
  }

  clone(): World {
    return new World(this.native, this.call("world_clone"));
  }
  /** @internal A second handle, for an object that outlives this one. */
  share(): World {
    return new World(this.native, this.address, this.owners);
  }
  override free(): void {
    this.#finder?.free();
    this.#finder = undefined;
    super.free();
  }

  /** A cheapest route for the default mover. Other movers need a `Finder`. */
  path(from: Cell, to: Target, options?: PathOptions): Path {
    return (this.#finder ??= new Finder(this)).find(from, to, options);
  }
  /** A new Dijkstra map. */
  field(goals: Goals, { mover, ...options }: FieldOptions & { mover?: Id } = {}): Field {
    return new Field(this, mover).compute(goals, options);
  }

  get grid(): Required<Grid> {
    return this.call("world_grid");
  }
  get floors(): number[] {
    return this.call("world_floors");
  }
  bounds(floor = 0): Rect {
    return this.call("world_bounds", floor);
  }
  addFloor(bounds: Rect, terrain?: Terrain): number {
    checkLength("terrain", terrain, bounds.width * bounds.height);
    return this.call("world_add_floor", bounds, terrain);
  }
  removeFloor(floor: number): void {
    this.call("world_remove_floor", floor);
  }
  elevation(floor: number): number {
    return this.call("world_elevation", floor);
  }
  setElevation(floor: number, elevation: number): void {
    this.call("world_set_elevation", floor, elevation);
  }

  terrain(floor = 0, area = this.bounds(floor)): Uint16Array {
    const room = { length: area.width * area.height, take: packed(Uint16Array) };
    return this.call("world_copy_terrain", area, room, floor);
  }
  cellInfo(cell: Cell, mover?: Id): CellInfo {
    return this.call("world_cell_info", cell, mover);
  }
  setTerrain(cell: Cell, terrain: number): void {
    this.call("world_set_terrain", cell, terrain);
  }
  setTerrainEach(edits: readonly { cell: Cell; terrain: number }[]): void {
    this.call("world_set_terrain_each", edits);
  }
  fill(area: Rect, terrain: number, floor = 0): void {
    this.call("world_fill", area, terrain, floor);
  }
  paste(area: Rect, terrain: Terrain, floor = 0): void {
    checkLength("terrain", terrain, area.width * area.height);
    this.call("world_paste", area, terrain, floor);
  }
  fillCrawl(area: Rect, crawl: boolean, floor = 0): void {
    this.call("world_fill_crawl", area, crawl, floor);
  }
  setEdge(from: Cell, to: Cell, edge: "open" | "wall" | "one_way"): void {
    this.call("world_set_edge", from, to, edge);
  }
  isBarred(from: Cell, to: Cell): boolean {
    return this.call("world_is_barred", from, to);
  }
  setTerrainOpaque(terrain: number, opaque: boolean): void {
    this.call("world_set_terrain_opaque", terrain, opaque);
  }
  setOpacity(cell: Cell, opacity: Opacity): void {
    this.call("world_set_opacity", cell, opacity);
  }
  setEdgeOpacity(from: Cell, to: Cell, opacity: Opacity): void {
    this.call("world_set_edge_opacity", from, to, opacity);
  }

  get ways(): Id[] {
    return this.call("world_ways");
  }
  way(id: Id): Required<Way> {
    return this.call("world_way", id);
  }
  addWay(way: Way): Id {
    return this.call("world_add_way", way);
  }
  removeWay(id: Id): void {
    this.call("world_remove_way", id);
  }
  setOpen(way: Id, open: boolean): void {
    this.call("world_set_open", way, open);
  }
  passage(way: Id, mover?: Id): { fit: Fit; time?: number; pace?: number } {
    return this.call("world_passage", way, mover);
  }
  moversThatFit(way: Id): Id[] {
    return this.call("world_movers_that_fit", way);
  }
  addLift(lift: Lift): Id {
    return this.call("world_add_lift", lift);
  }
  removeLift(id: Id): void {
    this.call("world_remove_lift", id);
  }

  addMover(mover: Mover): Id {
    return this.call("world_add_mover", mover);
  }
  removeMover(id: Id): void {
    this.call("world_remove_mover", id);
  }
  setCost(terrain: number, cost: number, mover?: Id): void {
    this.call("world_set_cost", mover, terrain, cost);
  }
  /** The whole number that the library counts for one plain step. */
  stepCost(mover?: Id): number {
    return this.call("world_steps", 1, mover);
  }
  /** In steps; `Infinity` if no single move joins the cells. */
  moveCost(from: Cell, to: Cell, mover?: Id): number {
    return this.call<number>("world_move_cost", from, to, mover) / this.stepCost(mover);
  }
  isReachable(from: Cell, to: Cell, mover?: Id): boolean {
    return this.call("world_is_reachable", from, to, mover);
  }
  regionCount(mover?: Id): number {
    return this.call("world_region_count", mover);
  }
  /** Whether a wall here would split a region. */
  wouldCutOff(cell: Cell, mover?: Id): boolean {
    return this.call("world_would_cut_off", cell, mover);
  }
}
