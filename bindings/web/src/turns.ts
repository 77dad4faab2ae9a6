import { GridwendError } from "./error.js";
import type { Cell, Cells, Point } from "./grid.js";
import { callFree, Handle, type Id } from "./handle.js";
import type { Overlay } from "./movers.js";
import { core } from "./native.js";
import type { World } from "./world.js";

// Prices are whole fragments of a turn's moves. A negative one forbids the step.

export type Behaviour = "normal" | "dont_enter" | "dont_leave" | "dont_stop";

export interface TurnRules {
  shortfall?: "forgiven" | "refused";
  zones?: "off" | "bars_crossing" | "ends_on_entry" | "ends_on_crossing";
  friends?: Behaviour;
  unknown?: "dearest" | "whole_move" | "impassable";
  wholeMove?: number;
  turnFactor?: number;
}

export function turnRules(game: "freeciv" | "wesnoth" | "civilization5"): Required<TurnRules> {
  return callFree(core, "turn_rules_preset", game);
}

export interface TerrainRules {
  terrain: number;
  price?: number;
  extraCost?: number;
  behaviour?: Behaviour;
  dangerous?: boolean;
  noZone?: boolean;
}

export interface TileRules {
  price: number;
  extraCost: number;
  reserve: number;
  behaviour: Behaviour;
  zone: "free" | "controlled" | "occupied";
  dangerous: boolean;
  known: boolean;
}

export interface Unit {
  cell: Cell;
  moveRate?: number;
  movesLeft?: number;
  mover?: Id;
  fuel?: number;
  fuelLeft?: number;
  ignoresZones?: boolean;
  attackRange?: number;
  terrain?: readonly TerrainRules[];
}

export interface Occupant {
  cell: Cell;
  side: "friendly" | "enemy";
  hasZone?: boolean;
}

export interface TurnOptions {
  rules?: TurnRules;
  attackPrice?: number;
  maxTurns?: number;
  unknownPrice?: number;
  leastPrice?: number;
  omniscient?: boolean;
  layersShowThroughFog?: boolean;
  layers?: TurnLayers;
  overlay?: Overlay;
  occupants?: readonly Occupant[];
  refuelPoints?: Cells;
  isKnown?: (cell: Cell) => boolean;
  /** Returns what it wants changed. */
  tile?: (cell: Cell, rules: TileRules) => Partial<TileRules> | undefined;
  step?: (from: Cell, to: Cell, price: number) => number;
}

export interface TurnStep {
  cell: Cell;
  /** As a player counts: this turn is 1. */
  arrivalTurn: number;
  turn: number;
  movesLeft: number;
  fuelLeft: number;
  moveCost: number;
  extraCost: number;
  combinedCost: number;
  mayStop: boolean;
  isWait: boolean;
  endsTurn: boolean;
}

export interface TurnPath {
  /** Only a walk gives the last two. */
  status: "found" | "unreachable" | "out_of_moves" | "obstructed";
  /** From the start; none if a search finds no route. */
  steps: TurnStep[];
  /** The tile that obstructed a walk. */
  obstacle: Cell | null;
}

function pathOf(steps: TurnStep[]): TurnPath {
  return { status: steps.length > 0 ? "found" : "unreachable", steps, obstacle: null };
}

export type Layer =
  "price" | "extra_cost" | "reserve" | "behaviour" | "zone" | "dangerous" | "unknown";

/** Rules for single tiles. A behaviour or a zone is its place in its type's list. */
export class TurnLayers extends Handle {
  constructor(world: World) {
    super(world.native, "turn_layers", world.call("turn_layers_create"));
  }

  assign(layer: Layer, values: ArrayLike<number>, floor = 0): void {
    this.call("turn_layers_assign", layer, values, floor);
  }
  set(layer: Layer, cell: Cell, value: number): void {
    this.call("turn_layers_set", layer, cell, value);
  }
  get(layer: Layer, cell: Cell): number | undefined {
    return this.call("turn_layers_get", layer, cell);
  }
  clear(layer: Layer): void {
    this.call("turn_layers_clear", layer);
  }
}

/** Movement by turns and move points. */
export class TurnSearch extends Handle {
  #explorations = 0;

  constructor(world: World) {
    super(world.native, "turn_search", world.call("turn_search_create"));
  }

  /** To the best of the goals. */
  path(unit: Unit, goals: Cells, options?: TurnOptions): TurnPath {
    return pathOf(this.call("turn_search_path", unit, goals, options));
  }
  /** This turn's tiles, with those that the unit can only pass. */
  range(unit: Unit, options?: TurnOptions): TurnStep[] {
    return this.call("turn_search_range", unit, options);
  }
  /** Every tile where the unit can stop, in order of cost, found as they are read. */
  *explore(unit: Unit, options?: TurnOptions): Generator<TurnStep, void> {
    const length = 64;
    this.call("turn_search_explore", unit, options);
    const own = ++this.#explorations;
    for (let more = true; more;) {
      if (own !== this.#explorations)
        throw new GridwendError("stale_id", "a newer query has begun");
      const tiles = this.call<TurnStep[]>("turn_search_read_tiles", { length });
      more = tiles.length === length;
      yield* tiles;
    }
  }
  arrivals(units: readonly Unit[], target: Cell, options?: TurnOptions): (TurnStep | null)[] {
    const room = { length: units.length };
    const steps = this.call<TurnStep[]>("turn_search_arrivals", units, target, options, room);
    return steps.map((step) => step.cell && step);
  }
  /** The stops of this turn that are among `cells`. */
  attackTiles(unit: Unit, cells: Cells, options?: TurnOptions): TurnStep[] {
    return this.call("turn_search_attack_tiles", unit, cells, options);
  }
  threats(
    enemies: readonly Unit[],
    { canHit, ...options }: TurnOptions & { canHit?: (from: Cell, target: Cell) => boolean } = {},
  ): { cell: Cell; attackers: number }[] {
    return this.call("turn_search_threats", enemies, canHit, options);
  }
  /** This turn's part of a plan on the true map, up to an ambush. */
  walk(unit: Unit, plan: TurnPath, options?: TurnOptions): TurnPath {
    const [outcome, steps] = this.call<[Omit<TurnPath, "steps">, TurnStep[]]>(
      "turn_search_walk",
      unit,
      plan.steps,
      options,
    );
    return { ...outcome, steps };
  }
  /** To a tile of the last query, with no new search. */
  pathTo(cell: Cell): TurnPath {
    return pathOf(this.call("turn_search_path_to", cell));
  }
  /** The rim of the last range. */
  outline(stopsOnly = false): { inside: Cell; facing: Point }[] {
    return this.call("turn_search_outline", stopsOnly);
  }
}
