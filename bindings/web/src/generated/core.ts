// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "./parts/core.js";
import { adopt, callFree, type Class, Handle, type Pointer } from "../handle.js";
import { asText } from "../invoke.js";
import type { Bytes, Cell, Cells, Id, Loose, Point } from "../values.js";
import type { Rect, Grid, Edge, Opacity, Body, Measures, Mover, Way, Lift, Overlay, WorldLimits, TerrainEdit, EdgeEdit, SideCost, CellInfo, Passage, SightOptions, VantageOptions, Flow, Goal, FieldInfo } from "./types.js";
import type { Hierarchy } from "./landmarks.js";

/** Floors of terrain, the ways between them, and who may move where. */
export class WorldBase extends Handle {
  /** @internal */
  constructor(pointer: Pointer, parent?: Handle) {
    super(code, "world", pointer, parent);
  }
  /** An independent copy, in which this world's ids hold too. */
  clone(): this { return Reflect.construct(this.constructor, [this.call<Pointer>("world_clone")]); }
  /** A save of all that the world holds, which `fromBytes` loads. */
  toBytes(): Uint8Array { return this.call<Uint8Array>("world_to_bytes"); }
  /** Load a save, unless the world may take more bytes than `maxMemory`. */
  static fromBytes<T extends Handle>(this: Class<T>, bytes: Bytes, maxMemory: number = 4294967296): T { return Reflect.construct(this, [callFree<Pointer>(code, "world_from_bytes", bytes, maxMemory)]); }
  /** Come level with `other`, in time for what differs. Fields see the change as edits. */
  copyFrom(other: WorldBase): void { this.call<void>("world_copy_from", other); this.refresh(); }
  /** The limits that the world was made with. */
  get limits(): Required<WorldLimits> { return this.call<Required<WorldLimits>>("world_get_limits"); }
  /** The kind of grid and its rules. */
  get grid(): Required<Grid> { return this.call<Required<Grid>>("world_grid"); }
  /** The scale of the world and its narrow places. */
  get measures(): Required<Measures> { return this.call<Required<Measures>>("world_measures"); }
  /** The whole number that the library counts for so many straight steps on plain floor. */
  steps(count: number, mover?: Id): number { return this.call<number>("world_steps", count, mover); }
  /** Whether the floor is endless, and so has no bounds. */
  isEndless(floor: number = 0): boolean { return this.call<boolean>("world_is_endless", floor); }
  /** Load a rectangle of an endless floor, all of one terrain. */
  fillChunk(area: Loose<Rect>, terrain: number, floor: number = 0): void { return this.call<void>("world_fill_chunk", area, terrain, floor); }
  /** Forget a rectangle of an endless floor, and all that was on its cells. */
  unloadChunk(area: Loose<Rect>, floor: number = 0): void { return this.call<void>("world_unload_chunk", area, floor); }
  /** Remove a floor, and the ways that have a mouth on it. */
  removeFloor(floor: number): void { return this.call<void>("world_remove_floor", floor); }
  /** The floor numbers in use, in order. */
  get floors(): number[] { return this.call<number[]>("world_floors"); }
  /** The floor's rectangle. Its arrays start at that corner. */
  bounds(floor: number = 0): Rect { return this.call<Rect>("world_bounds", floor); }
  /** Whether the cell is on the map, and loaded. */
  contains(cell: Loose<Cell>): boolean { return this.call<boolean>("world_contains", cell); }
  /** Whether the mover is still in this world. */
  hasMover(id: Id): boolean { return this.call<boolean>("world_has_mover", id); }
  /** Whether the way is still in this world. */
  hasWay(id: Id): boolean { return this.call<boolean>("world_has_way", id); }
  /** Whether the lift is still in this world. */
  hasLift(id: Id): boolean { return this.call<boolean>("world_has_lift", id); }
  /** In millimetres, upwards. */
  elevation(floor: number): number { return this.call<number>("world_elevation", floor); }
  /** Raise or lower a floor. At first floor n lies n floor heights below 0. */
  setElevation(floor: number, elevation: number): void { return this.call<void>("world_set_elevation", floor, elevation); }
  /** Change one cell. Fields catch up in their `update`. */
  setTerrain(cell: Loose<Cell>, terrain: number): void { return this.call<void>("world_set_terrain", cell, terrain); }
  /** Change many cells at once. */
  setTerrainEach(edits: Loose<readonly TerrainEdit[]>): void { return this.call<void>("world_set_terrain_each", edits); }
  /** Change a rectangle. */
  fill(area: Loose<Rect>, terrain: number, floor: number = 0): void { return this.call<void>("world_fill", area, terrain, floor); }
  /** Set the side that two cells share. */
  setEdge(from: Loose<Cell>, to: Loose<Cell>, edge: Edge): void { return this.call<void>("world_set_edge", from, to, edge); }
  /** Set many edges. One bad edit refuses them all. */
  setEdges(edits: Loose<readonly EdgeEdit[]>): void { return this.call<void>("world_set_edges", edits); }
  /** Set the side between each of `starts` and the same row of `ends`. */
  setEdgesBetween(starts: Loose<Cells>, ends: Loose<Cells>, edge: Edge = "wall"): void { return this.call<void>("world_set_edges_between", starts, ends, edge); }
  /** Whether a thin wall or a one-way edge forbids the crossing. */
  isBarred(from: Loose<Cell>, to: Loose<Cell>): boolean { return this.call<boolean>("world_is_barred", from, to); }
  /** Give a cell a low roof. */
  setCrawl(cell: Loose<Cell>, crawl: boolean = true): void { return this.call<void>("world_set_crawl", cell, crawl); }
  /** Give a rectangle a low roof. */
  fillCrawl(area: Loose<Rect>, crawl: boolean = true, floor: number = 0): void { return this.call<void>("world_fill_crawl", area, crawl, floor); }
  /** The cell's height. At first it is 0. */
  height(cell: Loose<Cell>): number { return this.call<number>("world_height", cell); }
  /** Raise or lower a cell. A mover's `climbing` says what that means to it. */
  setHeight(cell: Loose<Cell>, height: number): void { return this.call<void>("world_set_height", cell, height); }
  /** Give a rectangle one height. */
  fillHeight(area: Loose<Rect>, height: number, floor: number = 0): void { return this.call<void>("world_fill_height", area, height, floor); }
  /** Copy in the heights of a rectangle, row by row. */
  pasteHeights(area: Loose<Rect>, heights: ArrayLike<number>, floor: number = 0): void { return this.call<void>("world_paste_heights", area, heights, floor); }
  /** Make crossing the side between two cells cost so many straight steps more, either way. */
  setSideCost(from: Loose<Cell>, to: Loose<Cell>, steps: number): void { return this.call<void>("world_set_side_cost", from, to, steps); }
  /** Set many. One bad side refuses them all. */
  setSideCosts(sides: Loose<readonly SideCost[]>): void { return this.call<void>("world_set_side_costs", sides); }
  /** What `setSideCost` has given the side. */
  sideCost(from: Loose<Cell>, to: Loose<Cell>): number { return this.call<number>("world_side_cost", from, to); }
  /** The ids of all cost layers. */
  get costLayers(): Id[] { return this.call<Id[]>("world_cost_layers"); }
  /** Whether the layer is still in this world. */
  hasCostLayer(id: Id): boolean { return this.call<boolean>("world_has_cost_layer", id); }
  /** Say whether a terrain blocks sight. At first only 0 does. */
  setTerrainOpaque(terrain: number, opaque: boolean): void { return this.call<void>("world_set_terrain_opaque", terrain, opaque); }
  /** Whether a terrain blocks sight. */
  isTerrainOpaque(terrain: number): boolean { return this.call<boolean>("world_is_terrain_opaque", terrain); }
  /** What `setOpacity` has given the cell. */
  opacity(cell: Loose<Cell>): Opacity { return this.call<Opacity>("world_opacity", cell); }
  /** What `setEdgeOpacity` has given the side. */
  edgeOpacity(from: Loose<Cell>, to: Loose<Cell>): Opacity { return this.call<Opacity>("world_edge_opacity", from, to); }
  /** Override the terrain of one cell, as for smoke, until it is `usual` again. */
  setOpacity(cell: Loose<Cell>, opacity: Opacity): void { return this.call<void>("world_set_opacity", cell, opacity); }
  /** Override the terrain of a rectangle, or with `usual` stop doing so. */
  fillOpacity(area: Loose<Rect>, opacity: Opacity, floor: number = 0): void { return this.call<void>("world_fill_opacity", area, opacity, floor); }
  /** Override the opacity of the side that two cells share, as for a window. */
  setEdgeOpacity(from: Loose<Cell>, to: Loose<Cell>, opacity: Opacity): void { return this.call<void>("world_set_edge_opacity", from, to, opacity); }
  /** Join two cells, and return the way's id. */
  addWay(way: Loose<Way>): Id { return this.call<Id>("world_add_way", way); }
  /** Remove a way. Removing a lift's way removes the lift. */
  removeWay(way: Id): void { return this.call<void>("world_remove_way", way); }
  /** Add many. One bad way refuses them all. */
  addWays(ways: Loose<readonly Way[]>): Id[] { return this.call<Id[]>("world_add_ways", ways, { length: ways.length }); }
  /** Remove many. One stale id refuses them all. */
  removeWays(ways: readonly Id[]): void { return this.call<void>("world_remove_ways", ways); }
  /** The way with this id. */
  way(way: Id): Required<Way> { return this.call<Required<Way>>("world_way", way); }
  /** The ids of all ways. */
  get ways(): Id[] { return this.call<Id[]>("world_ways"); }
  /** Open or shut a hatch or grate. */
  setOpen(way: Id, open: boolean): void { return this.call<void>("world_set_open", way, open); }
  /** Add a lift, with a way for each pair of stops, and return its id. */
  addLift(lift: Loose<Lift>): Id { return this.call<Id>("world_add_lift", lift); }
  /** Remove a lift and its ways. */
  removeLift(lift: Id): void { return this.call<void>("world_remove_lift", lift); }
  /** The lift with this id. */
  lift(lift: Id): Required<Lift> { return this.call<Required<Lift>>("world_lift", lift); }
  /** The ids of all lifts. */
  get lifts(): Id[] { return this.call<Id[]>("world_lifts"); }
  /** The mover of a call that names none. */
  get defaultMover(): Id { return this.call<Id>("world_default_mover"); }
  /** Add a kind of traveller; return its id. */
  addMover(mover?: Loose<Mover>): Id { return this.call<Id>("world_add_mover", mover); }
  /** Remove any but the default mover. */
  removeMover(mover: Id): void { return this.call<void>("world_remove_mover", mover); }
  /** The ids of all movers. */
  get movers(): Id[] { return this.call<Id[]>("world_movers"); }
  /** The mover as it was given, with the changes of `setCost`. */
  mover(id: Id): Required<Mover> { return this.call<Required<Mover>>("world_mover", id); }
  /** The body of a mover that has one. */
  body(mover: Id): Required<Body> { return this.call<Required<Body>>("world_body", mover); }
  /** Change what a terrain costs a mover, as in its `costs` or its `tiles`. */
  setCost(terrain: number, cost: number, mover?: Id): void { return this.call<void>("world_set_cost", mover, terrain, cost); }
  /** The cost of the cheapest single move between two cells, if there is one. */
  moveCost(from: Loose<Cell>, to: Loose<Cell>, mover?: Id): number { return this.call<number>("world_move_cost", from, to, mover) / this.call<number>("world_steps", 1, mover); }
  /** The movers that would fit through a way if it were open. */
  moversThatFit(way: Id): Id[] { return this.call<Id[]>("world_movers_that_fit", way); }
  /** Whether there is a route. It searches no cells. */
  isReachable(from: Loose<Cell>, to: Loose<Cell>, mover?: Id): boolean { return this.call<boolean>("world_is_reachable", from, to, mover); }
  /** How many sets of cells two-way moves join. A connected level has one. */
  regionCount(mover?: Id): number { return this.call<number>("world_region_count", mover); }
  /** Whether a wall on the cell would end a route between two others. */
  wouldCutOff(cell: Loose<Cell>, mover?: Id): boolean { return this.call<boolean>("world_would_cut_off", cell, mover); }
  cellInfo(cell: Loose<Cell>, mover?: Id): CellInfo { return this.call<CellInfo>("world_cell_info", cell, mover); }
  passage(way: Id, mover?: Id): Passage { return this.call<Passage>("world_passage", way, mover); }
}

/** Symmetric field of view and line of sight. */
export class SightBase extends Handle {
  /** It sees nothing until `compute`. */
  constructor(world: WorldBase) { super(code, "sight", callFree<Pointer>(code, "sight_create", world), world); }
  /** Whether the view holds the cell. */
  isVisible(cell: Loose<Cell>): boolean { return this.call<boolean>("sight_is_visible", cell); }
  /** The view, each cell once. */
  visibleCells(): Cell[] { return this.call<Cell[]>("sight_visible_cells"); }
  /** Whether a view computed from the first cell would hold the second. */
  sees(from: Loose<Cell>, to: Loose<Cell>, options?: Loose<SightOptions>): boolean { return this.call<boolean>("sight_sees", from, to, options); }
  /** The cells by which the first sees the second, ends included. It is empty if `sees` is false. */
  line(from: Loose<Cell>, to: Loose<Cell>, options?: Loose<SightOptions>): Cell[] { return this.call<Cell[]>("sight_line", from, to, options); }
  /** The places to stand that are in range of `target` and see it. */
  vantageCells(target: Loose<Cell>, options?: Loose<VantageOptions>): Cell[] { return this.call<Cell[]>("sight_vantage_cells", target, options); }
}

/** A Dijkstra map: for every cell, the cost of getting to the nearest goal. */
export class FieldBase extends Handle {
  /** An empty field. It keeps its memory from one `compute` to the next. */
  constructor(world: WorldBase, mover?: Id) { super(code, "field", callFree<Pointer>(code, "field_create", world, mover), world); this.measureFor(world, mover); }
  /** Add a goal, as of the next `update`. */
  addGoal(cell: Loose<Cell>, start: number = 0): void { return this.call<void>("field_add_goal", cell, start); }
  /** Drop every goal on the cell, as of the next `update`. */
  removeGoal(cell: Loose<Cell>): void { return this.call<void>("field_remove_goal", cell); }
  /** Repair what edits and new goals have changed, and finish unfinished work. */
  update(budget: number = Infinity): void { return this.call<void>("field_update", budget); }
  /** A save, which `fromBytes` loads. */
  toBytes(): Uint8Array { return this.call<Uint8Array>("field_to_bytes"); }
  /** Load a save, onto a copy of the world that it was made on. */
  static fromBytes<T extends Handle>(this: Class<T>, world: WorldBase, bytes: Bytes): T { return adopt(callFree<Pointer>(code, "field_from_bytes", world, bytes), this, world); }
  /** A copy, on a copy of its world. */
  clone(world: WorldBase): this { return adopt(this.call<Pointer>("field_clone", world), this.constructor, world); }
  /** Come level with `other`, in time for what differs. */
  copyFrom(other: FieldBase): void { this.call<void>("field_copy_from", other); this.refresh(); }
  /** The mover that the field is for. */
  get mover(): Id { return this.call<Id>("field_mover"); }
  /** The goals in the order of their cells, each with its least start. */
  get goals(): Required<Goal>[] { return this.call<Required<Goal>[]>("field_goals"); }
  /** Whether costs are towards the goals or outward from them. */
  get flow(): Flow { return this.call<Flow>("field_flow"); }
  /** The limit that `compute` was given. */
  get maxCost(): number { return this.call<number>("field_max_cost"); }
  /** The overlay that the field was given. */
  get overlay(): Required<Overlay> { return this.call<Required<Overlay>>("field_overlay"); }
  /** False for a cell that work cut short by a budget has not settled. */
  isFinal(cell: Loose<Cell>): boolean { return this.call<boolean>("field_is_final", cell); }
  /** Every move that ties for best, `next` first. */
  bestSteps(cell: Loose<Cell>): Cell[] { return this.call<Cell[]>("field_best_steps", cell); }
  /** The cell and each `next` after it; empty with no way. */
  route(cell: Loose<Cell>): Cell[] { return this.call<Cell[]>("field_route", cell); }
  /** The goal that `next` leads to. */
  nearestGoal(cell: Loose<Cell>): Cell | null { return this.call<Cell | null>("field_nearest_goal", cell); }
  /** The reached cell with the highest cost. */
  farthest(): Cell | null { return this.call<Cell | null>("field_farthest"); }
  /** The cells that cost from `least` to `most`, both included. */
  cellsBetween(least: number, most: number): Cell[] { return this.call<Cell[]>("field_cells_between", least, most); }
  /** The costs in columns: `#` is blocked and `.` unreached. */
  toText(floor: number = 0): string { return this.call<string>("field_to_text", floor, asText); }
  get info(): FieldInfo { return this.call<FieldInfo>("field_get_info"); }
}

/** Finds cheapest routes for one mover, with budgets and checks of old routes. */
export class FinderBase extends Handle {
  /** It keeps its memory from one search to the next. */
  constructor(world: WorldBase, mover?: Id) { super(code, "finder", callFree<Pointer>(code, "finder_create", world, mover), world); this.measureFor(world, mover); }
  /** All the work of its searches with a budget, and some of the others'. */
  get workDone(): number { return this.call<number>("finder_work_done"); }
  /** Whether the line between the centres of two cells touches no wall and no barred edge. */
  canWalkStraight(from: Loose<Cell>, to: Loose<Cell>): boolean { return this.call<boolean>("finder_can_walk_straight", from, to); }
  /** The cost of some route, from the hierarchy alone. It is no less than the cheapest. */
  estimate(from: Loose<Cell>, to: Loose<Cell>, hierarchy: Hierarchy): number { return this.call<number>("finder_estimate", from, to, hierarchy); }
  /** Stops along that route, about `spacing` cells apart, up to the goal; none with no route. */
  outline(from: Loose<Cell>, to: Loose<Cell>, hierarchy: Hierarchy, spacing: number = 64): Cell[] { return this.call<Cell[]>("finder_outline", from, to, hierarchy, spacing); }
}

/** For a mover of `side` x `side` cells, positioned by the top left one. */
export function squareFootprint(side: number): Point[] { return callFree<Point[]>(code, "square_footprint", side); }
