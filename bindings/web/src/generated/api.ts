// This file is generated from api/ by scripts/generate. Do not edit it.

import { adopt, callFree, type Class, Handle, type Owners } from "../handle.js";
import { asText } from "../invoke.js";
import { core, type Native } from "../native.js";
import type { Bytes, Cell, Cells, Contents, Id, Point, Terrain } from "../values.js";

/** A rectangle of cells: its top left corner and its size. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type CellTest = (cell: Cell) => boolean;

/** How coordinates map to cells: odd or even rows (r) or columns (q) are pushed along. */
export type Layout = "square" | "hex_odd_r" | "hex_even_r" | "hex_odd_q" | "hex_even_q" | "hex_axial" | "hex_doubled_odd" | "hex_doubled_even" | "staggered_odd_r" | "staggered_even_r" | "staggered_odd_q" | "staggered_even_q";

export type Neighbourhood = "four" | "eight";

/** When a diagonal step may pass the corner of a wall: never, past one, or between two. */
export type Corners = "never" | "one" | "always";

export type Wrap = "none" | "x" | "y" | "xy";

/** The side that a line takes where it runs exactly between two cells. */
export type Lean = "right" | "left";

export type Shape = "ring" | "spiral" | "range";

/** The geometry of a map. Steps are 1 long unless there are eight neighbours. */
export interface Grid {
  layout?: Layout;
  neighbourhood?: Neighbourhood;
  corners?: Corners;
  straightLength?: number;
  diagonalLength?: number;
  wrap?: Wrap;
}

/** How a tile is drawn. */
export interface TileShape {
  /** Of the box around one tile. */
  width?: number;
  height?: number;
  /** The centre of position (0, 0). */
  origin?: Point;
  /** By default half the tile. */
  hexSide?: number;
  isometric?: boolean;
  flatAxial?: boolean;
}

export type Metric = "euclidean" | "chebyshev" | "manhattan" | "hex";

/** What a `Quadtree` knows of an object. */
export interface SpatialObject {
  at: Point;
  radius?: number;
  /** A bit for each team that it is on. */
  teams?: number;
}

/** How a tree measures distance. */
export interface Space {
  metric?: Metric;
  /** The columns after which the map repeats; 0 if it does not. */
  wrapWidth?: number;
  wrapHeight?: number;
  flatTop?: boolean;
  /** The world whose `Scout` will search this index, if any. */ world?: WorldBase;
}

export type IdTest = (id: Id) => boolean;

/** Whether to go on. */
export type HitVisitor = (id: Id, distance: number) => boolean;

export interface IndexCell {
  low: Point;
  high: Point;
  depth: number;
}

/** The side that two cells share. A one-way edge leads from the first cell named to the second. */
export type Edge = "open" | "wall" | "one_way";

export type Opacity = "usual" | "clear" | "opaque";

export type WayKind = "stairs" | "pit" | "portal" | "ladder" | "spiral" | "duct" | "vent" | "lift";

/** A way's hatch or grate. */
export type Cover = "none" | "open" | "shut";

export type Fit = "no" | "crouched" | "upright";

/** A mover's size, its speeds in millimetres a second, and its skills. */
export interface Body {
  width?: number;
  height?: number;
  moveSpeed?: number;
  climbSpeed?: number;
  hoverHeight?: number;
  flies?: boolean;
  climbs?: boolean;
  opensHatches?: boolean;
  drops?: boolean;
}

/** The scale of a world, and of its narrow places. */
export interface Measures {
  cellSize?: number;
  floorHeight?: number;
  crawlHeight?: number;
  crawlWidth?: number;
  widestCroucher?: number;
  tallestCroucher?: number;
  crouchedHeight?: number;
  crouchPace?: number;
  ductPace?: number;
  spiralPace?: number;
  fallSpeed?: number;
  hatchTime?: number;
}

export interface TerrainCost {
  terrain: number;
  cost: number;
}

/** One kind of traveller. Its neighbourhood, corners and lengths default to the world's. */
export interface Mover {
  /** Where numbers are costs. One that is not listed costs itself. */
  costs?: readonly TerrainCost[];
  /** The cells that it covers, from its position. */
  footprint?: readonly Point[];
  /** The kinds of way that it does not take. */
  shuns?: readonly WayKind[];
  neighbourhood?: Neighbourhood;
  corners?: Corners;
  straightLength?: number;
  diagonalLength?: number;
  body?: Body;
  /** Where numbers are tile ids: the cost of every id, or `forbidden`. */
  tiles?: readonly TerrainCost[];
}

/** A move between two cells that need not touch or share a floor. */
export interface Way {
  from: Cell;
  to: Cell;
  kind?: WayKind;
  /** The price for a mover with no body. One with a body pays for its time. */
  steps?: number;
  oneWay?: boolean;
  cover?: Cover;
  /** The widest body that passes; 0 for any. */
  opening?: number;
  /** By default the rise or the distance. */
  length?: number;
  /** The world sets this. */
  lift?: Id;
}

/** A car that serves the floors of `stops`, and starts at the first. */
export interface Lift {
  stops: Cells;
  shaft?: Cells;
  speed?: number;
  doorTime?: number;
  doorWidth?: number;
  carLength?: number;
  riderGap?: number;
  steps?: number;
}

export interface Surcharge {
  cell: Cell;
  extra: number;
}

/** Changes one search without editing the world. */
export interface Overlay {
  blocked?: Cells;
  /** Adds to the cost of entering cells. */
  dearer?: readonly Surcharge[];
  closedWays?: readonly Id[];
  /** Keep to one floor. */
  oneFloor?: boolean;
  /** Keep to one floor. */
  floor?: number;
}

/** Larger input is refused before any memory is taken for it. */
export interface WorldLimits {
  maxSide?: number;
  maxCells?: number;
  maxFloors?: number;
}

export interface WorldOptions {
  grid?: Grid;
  /** The default mover. */
  mover?: Mover;
  limits?: WorldLimits;
  measures?: Measures;
  /** By default all 1. */ terrain?: Terrain;
}

export interface TerrainEdit {
  cell: Cell;
  terrain: number;
}

export interface EdgeEdit {
  from: Cell;
  to: Cell;
  edge?: Edge;
}

/** What a cell is, and what it means to one mover. */
export interface CellInfo {
  terrain: number;
  isOpaque: boolean;
  isCrawl: boolean;
  /** 0 if it cannot stand there. */
  entryCost: number;
  fit: Fit;
  pace?: number;
}

/** What a way means to one mover. */
export interface Passage {
  time?: number;
  fit: Fit;
  pace?: number;
}

/** By moves, which gives a square, a diamond or a hexagon; or straight, which gives a circle. */
export type Measure = "moves" | "straight";

export interface SightOptions {
  radius?: number;
  measure?: Measure;
  /** Also show a wall whose face is seen, so that rooms are drawn whole. */
  lightWalls?: boolean;
}

export interface VantageOptions {
  minRadius?: number;
  maxRadius?: number;
  measure?: Measure;
  /** Who must be able to stand there. */
  mover?: Id;
}

/** The cost of getting from each cell towards a goal, or outward from a goal to each cell. */
export type Flow = "towards" | "outward";

export interface FieldOptions {
  flow?: Flow;
  /** Dearer cells are left unreached. In steps. */
  maxCost?: number;
  overlay?: Overlay;
  /** Stop after about this much work; `update` goes on. */
  budget?: number;
}

/** Costs are multiplied by minus a fraction. More makes distant exits pull harder. */
export interface FleeOptions {
  numerator?: number;
  denominator?: number;
  /** Block the cells of the threats themselves. */
  avoidThreats?: boolean;
  overlay?: Overlay;
}

export interface Desire {
  field: FieldBase;
  weight?: number;
}

export interface Goal {
  cell: Cell;
  /** The goal's own cost. Lower is more wanted. In steps. */
  start?: number;
}

export interface FieldInfo {
  workDone: number;
  memoryBytes: number;
  /** The whole number that stands for one step. */
  stepCost: number;
  isCurrent: boolean;
}

export interface HuntOptions {
  /** A hunter farther than this has no move. */
  maxSteps?: number;
  /** For the maps that are kept between updates. */
  maxBytes?: number;
}

/** Maps computed, repaired and evicted so far; the work that took; and what is kept now. */
export interface HuntCounters {
  computed: number;
  repaired: number;
  evicted: number;
  work: number;
  maps: number;
  bytes: number;
}

export interface ScoutOptions {
  /** How many to find. */
  count?: number;
  /** Nothing dearer is looked for. In steps. */
  maxCost?: number;
  overlay?: Overlay;
}

/** An object, and the cost of walking to it. A search for cells gives no id. */
export interface Reached {
  id: Id;
  cell: Cell;
  /** In steps. */
  cost: number;
}

/** Gives an object's cell, or passes the object over. */
export type ObjectLocator = (floor: number, id: Id, cell: Cell) => boolean;

export type Waypoints = "none" | "bends" | "any_angle";

export type PathStatus = "found" | "closest" | "unreachable" | "budget_spent";

/** Why the goal was not reached. */
export type PathReason = "none" | "goal_blocked" | "no_route" | "over_limit" | "budget_spent";

export interface PathOptions {
  /** Dearer routes are not looked for. In steps. */
  maxCost?: number;
  /** If the goal cannot be reached, end as near to it as possible. */
  closest?: boolean;
  waypoints?: Waypoints;
  overlay?: Overlay;
  /** A paused search keeps them alive. */
  landmarks?: Landmarks;
  /** Stop after about this much work; `resume` goes on. */
  budget?: number;
}

export interface LandmarksInfo {
  isCurrent: boolean;
  isSafe: boolean;
  memoryBytes: number;
}

/** What happens to a step that costs more than the unit has left. */
export type Shortfall = "forgiven" | "refused";

/** What a zone of control does. */
export type ZoneRule = "off" | "bars_crossing" | "ends_on_entry" | "ends_on_crossing";

/** When a unit may attack: as `attackPrice` says, only with moves left, or after any move. */
export type Attack = "by_price" | "needs_moves" | "after_move";

/** A unit has reached a goal when it is on it, covers it with any cell, or is beside it. */
export type Approach = "onto" | "cover" | "beside";

/** What a step into an unknown tile is taken to cost. */
export type Guess = "dearest" | "whole_move" | "impassable";

export type Behaviour = "normal" | "dont_enter" | "dont_leave" | "dont_stop" | "entry_ends_turn" | "stop_ends_turn";

export type Zone = "free" | "controlled" | "occupied";

export type Side = "friendly" | "enemy";

export type TurnStatus = "found" | "unreachable" | "out_of_moves" | "obstructed" | "budget_spent" | "out_of_date" | "not_searched";

export type Layer = "price" | "extra_cost" | "reserve" | "behaviour" | "zone" | "dangerous" | "unknown" | "unseen";

export type Game = "freeciv" | "wesnoth" | "civilization5";

/** How one game counts moves. */
export interface TurnRules {
  shortfall?: Shortfall;
  zones?: ZoneRule;
  /** Of a tile that holds a friendly unit. */
  friends?: Behaviour;
  unknown?: Guess;
  /** The fragments in one move. */
  wholeMove?: number;
  /** The extra cost that weighs as much as one turn. */
  turnFactor?: number;
  attack?: Attack;
}

/** All that a search knows of one tile. A negative price or reserve forbids it. */
export interface TileRules {
  price: number;
  extraCost: number;
  reserve: number;
  behaviour: Behaviour;
  zone: Zone;
  dangerous: boolean;
  known: boolean;
}

/** What one terrain means to one type of unit. */
export interface TerrainRules {
  terrain: number;
  /** By default the mover's entry cost. */
  price?: number;
  extraCost?: number;
  behaviour?: Behaviour;
  dangerous?: boolean;
  noZone?: boolean;
}

/** A unit with `moveRate` fragments a turn, and a tank of `fuel` turns if it needs one. */
export interface Unit {
  cell: Cell;
  moveRate?: number;
  movesLeft?: number;
  fuel?: number;
  fuelLeft?: number;
  mover?: Id;
  terrain?: readonly TerrainRules[];
  ignoresZones?: boolean;
  attackRange?: number;
}

/** Another unit, or a held city. */
export interface Occupant {
  cell: Cell;
  side?: Side;
  hasZone?: boolean;
  /** Gives its footprint. Without one it covers one cell. */
  mover?: Id;
  /** A city is remembered on an unseen tile. */
  isCity?: boolean;
  /** Only `walk` meets it. */
  isHidden?: boolean;
}

/** Adjusts the rules that hold on a tile. */
export type TileRule = (cell: Cell, rules: TileRules) => Partial<TileRules> | undefined;

/** The price of a step, given the tile's. */
export type StepPrice = (from: Cell, to: Cell, price: number) => number;

export type HitTest = (from: Cell, target: Cell) => boolean;

/** The state of play. Its layers and callbacks are kept until the next query. */
export interface TurnOptions {
  rules?: TurnRules;
  layers?: TurnLayers;
  occupants?: readonly Occupant[];
  overlay?: Overlay;
  /** With this, a path may end in an attack at this price. */
  attackPrice?: number;
  refuelPoints?: Cells;
  maxTurns?: number;
  omniscient?: boolean;
  /** There is fog where this is false. */
  isKnown?: CellTest;
  unknownPrice?: number;
  layersShowThroughFog?: boolean;
  tile?: TileRule;
  step?: StepPrice;
  /** A promise that no step costs less, which speeds up a search. */
  leastPrice?: number;
  /** False where the player knows the terrain but cannot see the units. */
  isSeen?: CellTest;
  approach?: Approach;
  /** After about this much work `path` pauses, and other queries fail. */
  budget?: number;
  /** A search that needs more labels, of 32 bytes each, fails. */
  maxLabels?: number;
}

/** A position on a path. In a wait the unit stays where it is and gives up its moves. */
export interface TurnStep {
  cell: Cell;
  /** The turns used up. */
  turn: number;
  /** As a player counts: this turn is 1. */
  arrivalTurn: number;
  movesLeft: number;
  fuelLeft: number;
  mayStop: boolean;
  moveCost: number;
  extraCost: number;
  combinedCost: number;
  isWait: boolean;
  endsTurn: boolean;
}

/** The steps from the start; none if a search finds no route. */
export interface TurnPath {
  status: TurnStatus;
  steps: TurnStep[];
  /** The tile that obstructed a walk. */
  obstacle: Cell | null;
}

/** How a walk or a search ended. */
export interface WalkOutcome {
  status: TurnStatus;
  obstacle: Cell | null;
}

/** One side of a tile, on the rim of an area. */
export interface Border {
  inside: Cell;
  facing: Point;
}

/** A tile, and how many enemies can strike it. */
export interface Threat {
  cell: Cell;
  attackers: number;
}

export type AgentStatus = "idle" | "moved" | "arrived" | "gave_way" | "resting" | "waiting" | "blocked" | "planning" | "at_way" | "no_route" | "too_far" | "in_wall" | "off_map";

/** How one member of a crowd gets on with the others. */
export interface Agent {
  /** Higher goes first, and pushes lower out of its way. */
  priority?: number;
  /** It moves in `speed` of every `topSpeed` steps. */
  speed?: number;
  /** Agents of other teams are obstacles. */
  team?: number;
  pushable?: boolean;
}

/** How a whole crowd behaves. */
export interface CrowdOptions {
  /** The steps of detour that are worth it to miss one agent in the way. */
  crowding?: number;
  patience?: number;
  topSpeed?: number;
  alliesSwap?: boolean;
  maxAgents?: number;
  /** About the most work that a step spends on searching. */
  budget?: number;
  /** Whether a move takes as long as it costs. */
  timedMoves?: boolean;
  /** Nobody gives way onto ground that costs this many times its cheapest. */
  harm?: number;
}

/** What one agent did in a step. `way` and `exit` are for the status `atWay`. */
export interface AgentMove {
  agent: Id;
  from: Cell;
  to: Cell;
  status: AgentStatus;
  blocker: Id;
  way: Id;
  exit: Cell;
  /** With `timedMoves`, how far it has come, in thousandths. */
  progress: number;
}

export type Aim = "resting" | "hunting" | "going_home" | "ambushing" | "stranded" | "following";

export type Activity = "standing" | "walking" | "balked" | "waiting" | "inside" | "held" | "riding";

export type ChaseEventKind = "called" | "boarded" | "departed" | "entered" | "emerged" | "gave_up" | "home" | "stranded";

export type CarPhase = "open" | "closing" | "moving" | "opening";

/** How long hunters wait, and how a step is cut into slices. */
export interface PursuitOptions {
  callInterval?: number;
  boardingTime?: number;
  liftPatience?: number;
  crawlPatience?: number;
  ambushReach?: number;
  longestSlice?: number;
  searchesPerSlice?: number;
}

/** One monster. */
export interface Hunter {
  cell: Cell;
  /** It must have a body. */
  mover: Id;
  /** By default `cell`. */
  home?: Cell;
  hunting?: boolean;
  movedByGame?: boolean;
  /** The game's own name for it. Unlike its id, this is saved. */
  tag?: number;
}

/** What a hunter is doing: it is `progress` of `length` along from `cell` to `next`. */
export interface HunterOrder {
  hunter: Id;
  aim: Aim;
  activity: Activity;
  provoked: boolean;
  cell: Cell;
  next: Cell;
  pace: number;
  progress: number;
  length: number;
  height: number;
  way: Id;
  tag: number;
}

/** Something that a hunter did in a step. `riders` is for `departed`. */
export interface ChaseEvent {
  time: number;
  hunter: Id;
  kind: ChaseEventKind;
  cell: Cell;
  way: Id;
  riders: number;
  tag: number;
}

/** The car of a lift. An idle one stands with its doors open. */
export interface Car {
  phase: CarPhase;
  floor: number;
  boundFor: number;
  height: number;
  doorLeft: number;
  holdsParty: boolean;
  stopped: boolean;
}

/** What a character of a text map stands for. */
export interface Glyph {
  text: string;
  terrain: number;
  /** If set, each cell that has the glyph is a place of this name. */
  place?: string;
}

/** Gives a terrain to the part of a map that `pick` names, such as `layer:Walls`. */
export interface MapRule {
  pick: string;
  terrain?: number;
}

/** Says what a property of the map's editor means, such as `enter`. */
export interface PropertyRule {
  property: string;
  meaning: string;
}

/** Bounds on one load, with all the files that it names. */
export interface LoadLimits {
  maxLoadBytes?: number;
  maxFiles?: number;
  maxDecodedCells?: number;
  maxValues?: number;
  maxLayers?: number;
  maxLevels?: number;
  maxNesting?: number;
  maxMarkupDepth?: number;
  maxReferenceDepth?: number;
}

/** Gives a file's bytes, if it can. They must last until it is next called. */
export type FileReader = (path: string) => Contents | undefined;

export interface MapOptions {
  /** By default the file's own, or else 8-way. */
  grid?: Grid;
  /** The default mover. */
  mover?: Mover;
  /** Adds to the format's own glyphs, or overrides them. */
  legend?: readonly Glyph[];
  stairSteps?: number;
  /** Each gives a terrain to a pick, such as `layer:Walls` or `class:mud`. */
  rules?: readonly MapRule[];
  /** Well-known names decide what no rule picks. */
  guess?: boolean;
  requireWalls?: boolean;
  costProperty?: string;
  costScale?: number;
  project?: string;
  world?: string;
  level?: string;
  /** Stands in for the disk. */
  reader?: FileReader;
  /** If set, a map may name no file outside this folder. */
  root?: string;
  limits?: WorldLimits;
  loadLimits?: LoadLimits;
  maxFileBytes?: number;
  /** Each says what a property of the map's editor means. */
  properties?: readonly PropertyRule[];
  /** Rules and a legend, in place of the file that is found. */
  rulesFile?: string;
  /** Look beside the map for its project and its file of rules. */
  discover?: boolean;
  /** Whether a CSV map's first row and column are labels. */
  csvLabels?: boolean;
  /** A Tiled tile takes only the cell that holds it. */
  ownCellOnly?: boolean;
  /** For messages, and the path that its files start from. */ name?: string;
}

/** A tile layer of Tiled, or an IntGrid layer of an LDtk level, and its non-empty cells. */
export interface MapLayer {
  name: string;
  cells: number;
  level: string;
}

/** A named glyph, object or entity. */
export interface Place {
  name: string;
  cell: Cell;
  className: string;
}

export interface MapInfo {
  format: string;
  wallRule: string;
}

export type FindingKind = "blocked_start" | "unreachable_place" | "unreachable_area" | "trap" | "narrow_gap";

/** One fault of a level. Only an unreachable place has a `name`. */
export interface Finding {
  kind: FindingKind;
  cells: Cell[];
  name: string;
}

export interface CheckOptions {
  /** It takes the place of the world's default mover. */
  mover?: Mover;
  /** Unreachable areas of fewer cells are left out. */
  minArea?: number;
  /** The names or classes of places to leave out. */
  ignore?: readonly string[];
}

/** In a mover's `tiles`, and as a price or a reserve: it cannot be entered. */
export const forbidden = -1;

/** The `progress` of a move that is over. */
export const fullProgress = 1000;

/** Floors of terrain, the ways between them, and who may move where. */
export class WorldBase extends Handle {
  /** @internal */
  constructor(native: Native, address: number, owners?: Owners) {
    super(native, "world", address, owners);
  }
  /** An independent copy, in which this world's ids hold too. */
  clone(): this { return this.sibling(this.call<number>("world_clone")); }
  /** A save of all that the world holds, which `fromBytes` loads. */
  toBytes(): Uint8Array { return this.call<Uint8Array>("world_to_bytes"); }
  /** Load a save, unless the world may take more bytes than `maxMemory`. */
  static fromBytes<T extends Handle>(this: Class<T>, bytes: Bytes, maxMemory: number = 4294967296): T { return Reflect.construct(this, [core, callFree<number>(core, "world_from_bytes", bytes, maxMemory)]); }
  /** Come level with `other`, in time for what differs. Fields see the change as edits. */
  copyFrom(other: WorldBase): void { return this.call<void>("world_copy_from", other); }
  /** The limits that the world was made with. */
  get limits(): Required<WorldLimits> { return this.call<Required<WorldLimits>>("world_get_limits"); }
  /** The kind of grid and its rules. */
  get grid(): Required<Grid> { return this.call<Required<Grid>>("world_grid"); }
  /** The scale of the world and its narrow places. */
  get measures(): Required<Measures> { return this.call<Required<Measures>>("world_measures"); }
  /** The whole number that the library counts for so many straight steps on plain floor. */
  steps(count: number, mover?: Id): number { return this.call<number>("world_steps", count, mover); }
  /** Remove a floor, and the ways that have a mouth on it. */
  removeFloor(floor: number): void { return this.call<void>("world_remove_floor", floor); }
  /** The floor numbers in use, in order. */
  get floors(): number[] { return this.call<number[]>("world_floors"); }
  /** The floor's rectangle. Its arrays start at that corner. */
  bounds(floor: number = 0): Rect { return this.call<Rect>("world_bounds", floor); }
  /** Whether the cell is on the map. */
  contains(cell: Cell): boolean { return this.call<boolean>("world_contains", cell); }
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
  setTerrain(cell: Cell, terrain: number): void { return this.call<void>("world_set_terrain", cell, terrain); }
  /** Change many cells at once. */
  setTerrainEach(edits: readonly TerrainEdit[]): void { return this.call<void>("world_set_terrain_each", edits); }
  /** Change a rectangle. */
  fill(area: Rect, terrain: number, floor: number = 0): void { return this.call<void>("world_fill", area, terrain, floor); }
  /** Set the side that two cells share. */
  setEdge(from: Cell, to: Cell, edge: Edge): void { return this.call<void>("world_set_edge", from, to, edge); }
  /** Set many edges. One bad edit refuses them all. */
  setEdges(edits: readonly EdgeEdit[]): void { return this.call<void>("world_set_edges", edits); }
  /** Set the side between each of `starts` and the same row of `ends`. */
  setEdgesBetween(starts: Cells, ends: Cells, edge: Edge = "wall"): void { return this.call<void>("world_set_edges_between", starts, ends, edge); }
  /** Whether a thin wall or a one-way edge forbids the crossing. */
  isBarred(from: Cell, to: Cell): boolean { return this.call<boolean>("world_is_barred", from, to); }
  /** Give a cell a low roof. */
  setCrawl(cell: Cell, crawl: boolean = true): void { return this.call<void>("world_set_crawl", cell, crawl); }
  /** Give a rectangle a low roof. */
  fillCrawl(area: Rect, crawl: boolean = true, floor: number = 0): void { return this.call<void>("world_fill_crawl", area, crawl, floor); }
  /** Say whether a terrain blocks sight. At first only 0 does. */
  setTerrainOpaque(terrain: number, opaque: boolean): void { return this.call<void>("world_set_terrain_opaque", terrain, opaque); }
  /** Whether a terrain blocks sight. */
  isTerrainOpaque(terrain: number): boolean { return this.call<boolean>("world_is_terrain_opaque", terrain); }
  /** What `setOpacity` has given the cell. */
  opacity(cell: Cell): Opacity { return this.call<Opacity>("world_opacity", cell); }
  /** What `setEdgeOpacity` has given the side. */
  edgeOpacity(from: Cell, to: Cell): Opacity { return this.call<Opacity>("world_edge_opacity", from, to); }
  /** Override the terrain of one cell, as for smoke, until it is `usual` again. */
  setOpacity(cell: Cell, opacity: Opacity): void { return this.call<void>("world_set_opacity", cell, opacity); }
  /** Override the opacity of the side that two cells share, as for a window. */
  setEdgeOpacity(from: Cell, to: Cell, opacity: Opacity): void { return this.call<void>("world_set_edge_opacity", from, to, opacity); }
  /** Join two cells, and return the way's id. */
  addWay(way: Way): Id { return this.call<Id>("world_add_way", way); }
  /** Remove a way. Removing a lift's way removes the lift. */
  removeWay(way: Id): void { return this.call<void>("world_remove_way", way); }
  /** Add many. One bad way refuses them all. */
  addWays(ways: readonly Way[]): Id[] { return this.call<Id[]>("world_add_ways", ways, { length: ways.length }); }
  /** Remove many. One stale id refuses them all. */
  removeWays(ways: readonly Id[]): void { return this.call<void>("world_remove_ways", ways); }
  /** The way with this id. */
  way(way: Id): Required<Way> { return this.call<Required<Way>>("world_way", way); }
  /** The ids of all ways. */
  get ways(): Id[] { return this.call<Id[]>("world_ways"); }
  /** Open or shut a hatch or grate. */
  setOpen(way: Id, open: boolean): void { return this.call<void>("world_set_open", way, open); }
  /** Add a lift, with a way for each pair of stops, and return its id. */
  addLift(lift: Lift): Id { return this.call<Id>("world_add_lift", lift); }
  /** Remove a lift and its ways. */
  removeLift(lift: Id): void { return this.call<void>("world_remove_lift", lift); }
  /** The lift with this id. */
  lift(lift: Id): Required<Lift> { return this.call<Required<Lift>>("world_lift", lift); }
  /** The ids of all lifts. */
  get lifts(): Id[] { return this.call<Id[]>("world_lifts"); }
  /** The mover of a call that names none. */
  get defaultMover(): Id { return this.call<Id>("world_default_mover"); }
  /** Add a kind of traveller; return its id. */
  addMover(mover?: Mover): Id { return this.call<Id>("world_add_mover", mover); }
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
  moveCost(from: Cell, to: Cell, mover?: Id): number { return this.call<number>("world_move_cost", from, to, mover) / this.call<number>("world_steps", 1, mover); }
  /** The movers that would fit through a way if it were open. */
  moversThatFit(way: Id): Id[] { return this.call<Id[]>("world_movers_that_fit", way); }
  /** Whether there is a route. It searches no cells. */
  isReachable(from: Cell, to: Cell, mover?: Id): boolean { return this.call<boolean>("world_is_reachable", from, to, mover); }
  /** How many sets of cells two-way moves join. A connected level has one. */
  regionCount(mover?: Id): number { return this.call<number>("world_region_count", mover); }
  /** Whether a wall on the cell would end a route between two others. */
  wouldCutOff(cell: Cell, mover?: Id): boolean { return this.call<boolean>("world_would_cut_off", cell, mover); }
  cellInfo(cell: Cell, mover?: Id): CellInfo { return this.call<CellInfo>("world_cell_info", cell, mover); }
  passage(way: Id, mover?: Id): Passage { return this.call<Passage>("world_passage", way, mover); }
}

/** Symmetric field of view and line of sight. */
export class SightBase extends Handle {
  /** It sees nothing until `compute`. */
  constructor(world: WorldBase) { super(world.native, "sight", world.call<number>("sight_create")); }
  /** Whether the view holds the cell. */
  isVisible(cell: Cell): boolean { return this.call<boolean>("sight_is_visible", cell); }
  /** The view, each cell once. */
  visibleCells(): Cell[] { return this.call<Cell[]>("sight_visible_cells"); }
  /** Whether a view computed from the first cell would hold the second. */
  sees(from: Cell, to: Cell, options?: SightOptions): boolean { return this.call<boolean>("sight_sees", from, to, options); }
  /** The places to stand that are in range of `target` and see it. */
  vantageCells(target: Cell, options?: VantageOptions): Cell[] { return this.call<Cell[]>("sight_vantage_cells", target, options); }
}

/** A Dijkstra map: for every cell, the cost of getting to the nearest goal. */
export class FieldBase extends Handle {
  /** An empty field. It keeps its memory from one `compute` to the next. */
  constructor(world: WorldBase, mover?: Id) { super(world.native, "field", world.call<number>("field_create", mover)); this.unit = world.call("world_steps", 1, mover); }
  /** Add a goal, as of the next `update`. */
  addGoal(cell: Cell, start: number = 0): void { return this.call<void>("field_add_goal", cell, start); }
  /** Drop every goal on the cell, as of the next `update`. */
  removeGoal(cell: Cell): void { return this.call<void>("field_remove_goal", cell); }
  /** Repair what edits and new goals have changed, and finish unfinished work. */
  update(budget: number = Infinity): void { return this.call<void>("field_update", budget); }
  /** A save, which `fromBytes` loads. */
  toBytes(): Uint8Array { return this.call<Uint8Array>("field_to_bytes"); }
  /** Load a save, onto a copy of the world that it was made on. */
  static fromBytes<T extends Handle>(this: Class<T>, world: WorldBase, bytes: Bytes): T { return adopt(world.call<number>("field_from_bytes", bytes), this, world); }
  /** A copy, on a copy of its world. */
  clone(world: WorldBase): this { return adopt(this.call<number>("field_clone", world), this.constructor, world); }
  /** Come level with `other`, in time for what differs. */
  copyFrom(other: FieldBase): void { return this.call<void>("field_copy_from", other); }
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
  isFinal(cell: Cell): boolean { return this.call<boolean>("field_is_final", cell); }
  /** Every move that ties for best, `next` first. */
  bestSteps(cell: Cell): Cell[] { return this.call<Cell[]>("field_best_steps", cell); }
  /** The cell and each `next` after it; empty with no way. */
  route(cell: Cell): Cell[] { return this.call<Cell[]>("field_route", cell); }
  /** The goal that `next` leads to. */
  nearestGoal(cell: Cell): Cell | null { return this.call<Cell | null>("field_nearest_goal", cell); }
  /** The reached cell with the highest cost. */
  farthest(): Cell | null { return this.call<Cell | null>("field_farthest"); }
  /** The cells that cost from `least` to `most`, both included. */
  cellsBetween(least: number, most: number): Cell[] { return this.call<Cell[]>("field_cells_between", least, most); }
  /** The costs in columns: `#` is blocked and `.` unreached. */
  toText(floor: number = 0): string { return this.call<string>("field_to_text", floor, asText); }
  get info(): FieldInfo { return this.call<FieldInfo>("field_get_info"); }
}

/** Creatures that hunt each other, sharing one map for each target. Say what has moved, call `update` once a frame, then ask for moves. */
export class HuntsBase extends Handle {
  /** It has no creatures yet. */
  constructor(world: WorldBase, options?: HuntOptions) { super(world.native, "hunts", world.call<number>("hunts_create", options)); }
  /** Add a creature, and return its id. */
  add(at: Cell, mover?: Id): Id { return this.call<Id>("hunts_add", at, mover); }
  /** Say where a creature is now. */
  move(creature: Id, to: Cell): void { return this.call<void>("hunts_move", creature, to); }
  /** Remove a creature; its hunters stop. */
  remove(creature: Id): void { return this.call<void>("hunts_remove", creature); }
  /** Set one creature on another. */
  hunt(hunter: Id, target: Id): void { return this.call<void>("hunts_hunt", hunter, target); }
  /** Call a hunter off. */
  stop(hunter: Id): void { return this.call<void>("hunts_stop", hunter); }
  /** Bring every map that is needed up to date. */
  update(): void { return this.call<void>("hunts_update"); }
  /** The hunter's move, if it has one. */
  next(hunters: readonly Id[]): (Cell | null)[] { return this.call<(Cell | null)[]>("hunts_next", hunters, { length: hunters.length }); }
  /** Whether the id is still in use. */
  contains(id: Id): boolean { return this.call<boolean>("hunts_contains", id); }
  /** The work done so far, and the memory in use. */
  get counters(): HuntCounters { return this.call<HuntCounters>("hunts_counters"); }
}

/** Finds what is nearest by walking, searching no farther than it must. */
export class ScoutBase extends Handle {
  /** It keeps its memory from one search to the next. */
  constructor(world: WorldBase, mover?: Id) { super(world.native, "scout", world.call<number>("scout_create", mover)); this.unit = world.call("world_steps", 1, mover); }
}

/** A table that makes long routes faster to find. */
export class Landmarks extends Handle {
  /** Empty until the first `update`. */
  constructor(world: WorldBase, mover?: Id) { super(world.native, "landmarks", world.call<number>("landmarks_create", mover)); this.unit = world.call("world_steps", 1, mover); }
  /** Catch up with the world. */
  update(budget: number = Infinity): this { this.call<void>("landmarks_update", budget); return this; }
  /** All the work that `update` has ever done. */
  get workDone(): number { return this.call<number>("landmarks_work_done"); }
  get info(): LandmarksInfo { return this.call<LandmarksInfo>("landmarks_get_info"); }
}

/** Finds cheapest routes for one mover, with budgets and checks of old routes. */
export class FinderBase extends Handle {
  /** It keeps its memory from one search to the next. */
  constructor(world: WorldBase, mover?: Id) { super(world.native, "finder", world.call<number>("finder_create", mover)); this.unit = world.call("world_steps", 1, mover); }
  /** All the work of its searches with a budget, and some of the others'. */
  get workDone(): number { return this.call<number>("finder_work_done"); }
  /** Whether the line between the centres of two cells touches no wall and no barred edge. */
  canWalkStraight(from: Cell, to: Cell): boolean { return this.call<boolean>("finder_can_walk_straight", from, to); }
}

/** Values for single tiles, which override the terrain's. A behaviour or a zone is given by its place in its enumeration. */
export class TurnLayers extends Handle {
  /** No tile has a value yet. */
  constructor(world: WorldBase) { super(world.native, "turn_layers", world.call<number>("turn_layers_create")); }
  /** Set a whole floor, row by row. */
  assign(layer: Layer, values: ArrayLike<number>, floor: number = 0): void { return this.call<void>("turn_layers_assign", layer, values, floor); }
  /** Set one tile. */
  set(layer: Layer, cell: Cell, value: number): void { return this.call<void>("turn_layers_set", layer, cell, value); }
  /** The tile's value, if it was ever set. */
  get(layer: Layer, cell: Cell): number | undefined { return this.call<number | undefined>("turn_layers_get", layer, cell); }
  /** Forget the layer on every floor. */
  clear(layer: Layer): void { return this.call<void>("turn_layers_clear", layer); }
}

/** Movement by turns and move points. */
export class TurnSearchBase extends Handle {
  /** It keeps its memory from one query to the next. */
  constructor(world: WorldBase) { super(world.native, "turn_search", world.call<number>("turn_search_create")); }
  /** This turn's tiles in order of cost, with those that the unit can only pass through. */
  range(unit: Unit, options?: TurnOptions): TurnStep[] { return this.call<TurnStep[]>("turn_search_range", unit, options); }
  /** The rim of the tiles that the last query reported. */
  outline(stopsOnly: boolean = false): Border[] { return this.call<Border[]>("turn_search_outline", stopsOnly); }
  /** Fail, with the cause, if `pathTo` and `outline` have no current query to read. */
  status(): void { return this.call<void>("turn_search_status"); }
  /** All the work that its queries have done. */
  get workDone(): number { return this.call<number>("turn_search_work_done"); }
}

/** Agents that move together, and never share a cell or pass each other. */
export class CrowdBase extends Handle {
  constructor(world: WorldBase) { super(world.native, "crowd", world.call<number>("crowd_create")); }
  /** Change the options. */
  setOptions(options?: CrowdOptions): void { return this.call<void>("crowd_set_options", options); }
  /** The options in force. */
  get options(): Required<CrowdOptions> { return this.call<Required<CrowdOptions>>("crowd_get_options"); }
  /** Add an agent on a free cell, and return its id. */
  add(cell: Cell, agent?: Agent, mover?: Id): Id { return this.call<Id>("crowd_add", cell, agent, mover); }
  /** Set its priority, speed and team. */
  replace(id: Id, agent?: Agent): void { return this.call<void>("crowd_replace", id, agent); }
  /** Make a move that the game has chosen. */
  place(id: Id, cell: Cell): void { return this.call<void>("crowd_place", id, cell); }
  /** Free its cells until it is placed again. */
  withdraw(id: Id): void { return this.call<void>("crowd_withdraw", id); }
  /** Remove an agent. */
  remove(id: Id): void { return this.call<void>("crowd_remove", id); }
  /** Send it to any cell beside `target`. */
  goNextTo(id: Id, target: Cell): void { return this.call<void>("crowd_go_next_to", id, target); }
  /** Send it to any cell beside another agent, wherever that goes. */
  hunt(id: Id, target: Id): void { return this.call<void>("crowd_hunt", id, target); }
  /** Send it down a field for its mover. The crowd keeps it alive, and the game up to date. */
  follow(id: Id, field: FieldBase): void { return this.call<void>("crowd_follow", id, field); }
  /** End its order. */
  stop(id: Id): void { return this.call<void>("crowd_stop", id); }
  /** Move everybody, or with an id that one agent. */
  step(id?: Id): AgentMove[] { return this.call<AgentMove[]>("crowd_step", id); }
  /** Whether the id is still in use. */
  contains(id: Id): boolean { return this.call<boolean>("crowd_contains", id); }
  /** The number of agents. */
  get size(): number { return this.call<number>("crowd_size"); }
  /** The ids of all agents, in the order of a step's results. */
  get agents(): Id[] { return this.call<Id[]>("crowd_agents"); }
  /** The agent that covers the cell, if any. */
  agentAt(cell: Cell): Id { return this.call<Id>("crowd_agent_at", cell); }
  /** All the work that steps with a budget have spent. */
  get workDone(): number { return this.call<number>("crowd_work_done"); }
}

/** Monsters that follow one party from floor to floor, by the ways that they fit. */
export class Pursuit extends Handle {
  /** @internal */
  constructor(native: Native, address: number, owners?: Owners) {
    super(native, "pursuit", address, owners);
  }
  /** A new chase. */
  static create<T extends Handle>(this: Class<T>, world: WorldBase, options?: PursuitOptions): T { return Reflect.construct(this, [world.native, world.call<number>("pursuit_create", options)]); }
  /** A chase that goes on from what `save` gave. */
  static fromSave<T extends Handle>(this: Class<T>, world: WorldBase, save: string, options?: PursuitOptions): T { return Reflect.construct(this, [world.native, world.call<number>("pursuit_from_save", save, options)]); }
  /** The chase, as JSON. */
  save(): string { return this.call<string>("pursuit_save", asText); }
  /** Replace the chase. Hunters get new ids and keep their tags. */
  restore(save: string): void { return this.call<void>("pursuit_restore", save); }
  /** Become a copy of `other`, with its ids: a rollback. */
  assign(other: Pursuit): void { return this.call<void>("pursuit_assign", other); }
  /** Go on by so many milliseconds. */
  step(elapsed: number): ChaseEvent[] { this.call<void>("pursuit_step", elapsed); return this.events(); }
  /** What happened in the last step, in order. */
  events(): ChaseEvent[] { return this.call<ChaseEvent[]>("pursuit_events"); }
  /** A copy with the same world and ids, which goes on as this would. */
  clone(): this { return this.sibling(this.call<number>("pursuit_clone")); }
  /** Put the party on a cell. On a change of floor, `by` is the way that it took. */
  moveParty(to: Cell, by?: Id): void { return this.call<void>("pursuit_move_party", to, by); }
  /** Where the party is, once it has been placed. */
  get party(): Cell | null { return this.call<Cell | null>("pursuit_party"); }
  /** Add a hunter, and return its id. */
  add(hunter: Hunter): Id { return this.call<Id>("pursuit_add", hunter); }
  /** Report where the game has put a hunter. */
  move(hunter: Id, to: Cell): void { return this.call<void>("pursuit_move", hunter, to); }
  /** Remove a hunter, wherever it is. */
  remove(hunter: Id): void { return this.call<void>("pursuit_remove", hunter); }
  /** Set it on the party. */
  hunt(hunter: Id): void { return this.call<void>("pursuit_hunt", hunter); }
  /** Send it home. */
  goHome(hunter: Id): void { return this.call<void>("pursuit_go_home", hunter); }
  /** Put it into a ceiling vent, to drop when the party is below. */
  lieInWait(hunter: Id, vent: Id): void { return this.call<void>("pursuit_lie_in_wait", hunter, vent); }
  /** Send it down a field for its mover. The chase keeps it alive, and the game up to date. */
  follow(hunter: Id, field: FieldBase): void { return this.call<void>("pursuit_follow", hunter, field); }
  /** Whether the id is still in use. */
  contains(id: Id): boolean { return this.call<boolean>("pursuit_contains", id); }
  /** The hunter that covers the cell, if any. */
  hunterAt(cell: Cell): Id { return this.call<Id>("pursuit_hunter_at", cell); }
  /** In milliseconds. */
  get time(): number { return this.call<number>("pursuit_time"); }
  /** What each hunter is doing, or what the game should do with it. */
  orders(): HunterOrder[] { return this.call<HunterOrder[]>("pursuit_orders"); }
  /** One of `orders`. */
  order(hunter: Id): HunterOrder { return this.call<HunterOrder>("pursuit_order", hunter); }
  /** Call the car. False if it refuses. */
  callCar(lift: Id, floor: number): boolean { return this.call<boolean>("pursuit_call", lift, floor); }
  /** The party steps in. False if it cannot. */
  enterCar(lift: Id): boolean { return this.call<boolean>("pursuit_enter_car", lift); }
  /** The party presses a button in the car. False while monsters ride. */
  press(lift: Id, floor: number): boolean { return this.call<boolean>("pursuit_press", lift, floor); }
  /** Report a body in the shaft that the chase does not know of. */
  setObstructed(lift: Id, obstructed: boolean): void { return this.call<void>("pursuit_set_obstructed", lift, obstructed); }
  /** Where the car is, and what it is doing. */
  car(lift: Id): Car { return this.call<Car>("pursuit_car", lift); }
  /** The hunters in the car, from its back to its door. */
  riders(lift: Id): Id[] { return this.call<Id[]>("pursuit_riders", lift); }
}

/** A world, and what else its file holds. */
export class MapFileBase extends Handle {
  /** @internal */
  constructor(native: Native, address: number, owners?: Owners) {
    super(native, "map", address, owners);
  }
  get info(): MapInfo { return this.call<MapInfo>("map_get_info"); }
  /** The tile or IntGrid layers. */
  get layers(): MapLayer[] { return this.call<MapLayer[]>("map_layers"); }
  /** Named glyphs, objects and entities. */
  get places(): Place[] { return this.call<Place[]>("map_places"); }
  /** The storeys of Tiled, or the depths or levels of LDtk. */
  get floorNames(): string[] { return this.call<string[]>("map_floor_names"); }
  /** The cells of the places with this name, or else this class. */
  find(name: string): Cell[] { return this.call<Cell[]>("map_find", name); }
}

/** For a mover of `side` x `side` cells, positioned by the top left one. */
export function squareFootprint(side: number): Point[] { return callFree<Point[]>(core, "square_footprint", side); }

/** The rules of a well-known game. */
export function turnRules(game: Game): Required<TurnRules> { return callFree<Required<TurnRules>>(core, "turn_rules_preset", game); }

/** What is wrong with a level for a mover that starts on any of the cells. A sound one has nothing. */
export function checkLevel(map: MapFileBase, from: Cells, options?: CheckOptions): Finding[] { return map.call<Finding[]>("check_level", from, options); }
