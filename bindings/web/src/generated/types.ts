// This file is generated from api/ by scripts/generate. Do not edit it.
import type { Cell, Cells, Id, MapContents, Point, Terrain } from "../values.js";
import type { WorldBase, FieldBase } from "./core.js";
import type { Landmarks, Hierarchy } from "./landmarks.js";
import { TurnLayers } from "./turns.js";

/** A rectangle of cells: its top left corner and its size. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type ErrorCode = "out_of_bounds" | "stale_id" | "too_large" | "overflow" | "invalid_argument" | "bad_format" | "file_error" | "out_of_memory";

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

/** Names a cost layer. Its costs count `weight` times, and its bars hold at any weight. */
export interface LayerWeight {
  layer: Id;
  weight?: number;
}

/** How a mover meets heights and the costs of sides. By default it ignores heights. */
export interface Climbing {
  /** No move rises by more than this. */
  maxUp?: number;
  /** No move drops by more than this. */
  maxDown?: number;
  /** The straight steps that each unit of height gained adds to a move. */
  upCost?: number;
  /** The same for each unit lost. */
  downCost?: number;
  /** It flies over heights, and pays for no side. */
  flies?: boolean;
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
  climbing?: Climbing;
  /** Cost layers that are part of its map in every search. */
  layers?: readonly LayerWeight[];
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
  /** Cost layers that the search sees, with their weights. */
  layers?: readonly LayerWeight[];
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

export interface SideCost {
  from: Cell;
  to: Cell;
  steps: number;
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

/** A largest set of cells that two-way moves join. */
export interface Region {
  name: number;
  /** The number of its cells. */
  size: number;
  /** The one of its cells that the name stands for. */
  cell: Cell;
  /** The least rectangle that holds its cells, whatever their floors. */
  bounds: Rect;
  firstFloor: number;
  lastFloor: number;
}

/** By moves, which gives a square, a diamond or a hexagon; or straight, which gives a circle. */
export type Measure = "moves" | "straight";

/** How far an eye sees, which way, and past what. */
export interface SightOptions {
  radius?: number;
  measure?: Measure;
  /** Also show a wall whose face is seen, so that rooms are drawn whole. */
  lightWalls?: boolean;
  /** If above 0, a limit in a straight line, which need not be whole. */
  straightRadius?: number;
  /** The middle of the cone, in the axes of the grid's directions. */
  facing?: Point;
  /** In degrees. 0 and 360 see all round. */
  coneWidth?: number;
  /** Do not see between opaque cells that touch at a corner. */
  blockDiagonalGaps?: boolean;
  /** If above 0, heights count, and eyes are this far above the ground. */
  eyeHeight?: number;
  /** How tall opaque cells and edges are. With 0 nobody sees over them. */
  opaqueHeight?: number;
}

export interface VantageOptions {
  minRadius?: number;
  maxRadius?: number;
  measure?: Measure;
  /** Who must be able to stand there. */
  mover?: Id;
  /** If above 0, a limit in a straight line, which need not be whole. */
  straightRadius?: number;
  /** Do not see between opaque cells that touch at a corner. */
  blockDiagonalGaps?: boolean;
  /** If above 0, heights count, and eyes are this far above the ground. */
  eyeHeight?: number;
  /** How tall opaque cells and edges are. With 0 nobody sees over them. */
  opaqueHeight?: number;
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
export type PathReason = "none" | "goal_blocked" | "no_route" | "over_limit" | "budget_spent" | "unloaded";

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
  /** With one, a long route is far quicker, and may be a little dearer. */
  hierarchy?: Hierarchy;
  /** Of the cheapest routes, take one with the fewest bends. */
  fewestBends?: boolean;
  /** What it costs to turn from one of the mover's directions to the next. In steps. */
  turnCost?: number;
  /** The direction that the mover starts in; (0, 0) for any. */
  facing?: Point;
}

export interface LandmarksInfo {
  isCurrent: boolean;
  isSafe: boolean;
  memoryBytes: number;
}

/** How near a route must come to a goal. With neither, it ends on the goal's cell. */
export interface GoalSetOptions {
  /** End beside it. */
  nextTo?: boolean;
  /** End so many moves from it. */
  within?: number;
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

export type Game = "freeciv" | "wesnoth" | "civilization5" | "fire_emblem";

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
  /** Every second diagonal step of a turn costs double. */
  alternatingDiagonals?: boolean;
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
  /** This turn, for `alternatingDiagonals`. */
  diagonalsTaken?: number;
  /** It cannot strike a nearer tile. */
  minAttackRange?: number;
  /** With this, it strikes only tiles that it would see. */
  attackSight?: SightOptions;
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

/** One enemy's threat to one tile. */
export interface Strike {
  cell: Cell;
  /** Its index in the list of enemies. */
  enemy: number;
  /** The cheapest stop from which it can strike the tile. */
  position: Cell;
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
  /** Plan long trips with a hierarchy: quicker, and a little dearer. */
  useHierarchy?: boolean;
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

export type OrderKind = "none" | "go_to" | "hunt" | "follow" | "group";

/** What an agent was last told to do. A place is a `cell`, or else `anyOf` several. */
export interface AgentOrder {
  kind: OrderKind;
  cell: Cell | null;
  anyOf: Cell[];
  nextTo: boolean;
  within?: number;
  target: Id;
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
  /** The game's own name for it. Every save keeps it. */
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
export type FileReader = (path: string) => MapContents | undefined | Promise<MapContents | undefined>;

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

export type DecimalMark = "detect" | "point" | "comma";

export interface PointsOptions {
  /** By default x, or q. */
  xColumn?: string;
  yColumn?: string;
  decimal?: DecimalMark;
  maxFileBytes?: number;
  maxPoints?: number;
}

/** An item for each data row. `floors` and `names` are empty without such a column. */
export interface PointsFile {
  points: Point[];
  floors: number[];
  names: string[];
}

/** A line of a Moving AI scenario. `length` is in steps. */
export interface ScenarioQuery {
  from: Cell;
  to: Cell;
  length: number;
  mapBounds: Rect;
  line: number;
}

/** The queries of a Moving AI scenario, and the map that they are for. */
export interface Scenario {
  name: string;
  map: string;
  queries: ScenarioQuery[];
}

/** In a mover's `tiles`, and as a price or a reserve: it cannot be entered. */
export const forbidden = -1;

/** In an array of labels: the mover cannot stand there. */
export const noRegion = -1;

/** The `progress` of a move that is over. */
export const fullProgress = 1000;
