// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "./parts/turns.js";
import { adopt, callFree, type Class, Handle, type Pointer } from "../handle.js";
import type { Bytes, Cell, Loose } from "../values.js";
import type { Layer, Game, TurnRules, Unit, TurnOptions, TurnStep, Border } from "./types.js";
import type { WorldBase } from "./core.js";

/** Values for single tiles, which override the terrain's. A behaviour or a zone is given by its place in its enumeration. */
export class TurnLayers extends Handle {
  /** No tile has a value yet. */
  constructor(world: WorldBase) { super(code, "turn_layers", callFree<Pointer>(code, "turn_layers_create", world), world); }
  /** Set a whole floor, row by row. */
  assign(layer: Layer, values: ArrayLike<number>, floor: number = 0): void { return this.call<void>("turn_layers_assign", layer, values, floor); }
  /** Set one tile. */
  set(layer: Layer, cell: Loose<Cell>, value: number): void { return this.call<void>("turn_layers_set", layer, cell, value); }
  /** The tile's value, if it was ever set. */
  get(layer: Layer, cell: Loose<Cell>): number | undefined { return this.call<number | undefined>("turn_layers_get", layer, cell); }
  /** Forget the layer on every floor. */
  clear(layer: Layer): void { return this.call<void>("turn_layers_clear", layer); }
  /** A save, which `fromBytes` loads. */
  toBytes(): Uint8Array { return this.call<Uint8Array>("turn_layers_to_bytes"); }
  /** Load a save, onto the world that was saved with it. */
  static fromBytes<T extends Handle>(this: Class<T>, world: WorldBase, bytes: Bytes): T { return adopt(callFree<Pointer>(code, "turn_layers_from_bytes", world, bytes), this, world); }
  /** A copy, on a copy of its world. */
  clone(world: WorldBase): this { return adopt(this.call<Pointer>("turn_layers_clone", world), this.constructor, world); }
  /** Come level with `other`, after the worlds have. */
  copyFrom(other: TurnLayers): void { this.call<void>("turn_layers_copy_from", other); this.refresh(); }
}

/** Movement by turns and move points. */
export class TurnSearchBase extends Handle {
  /** It keeps its memory from one query to the next. */
  constructor(world: WorldBase) { super(code, "turn_search", callFree<Pointer>(code, "turn_search_create", world), world); }
  /** This turn's tiles in order of cost, with those that the unit can only pass through. */
  range(unit: Loose<Unit>, options?: Loose<TurnOptions>): TurnStep[] { return this.call<TurnStep[]>("turn_search_range", unit, options); }
  /** The rim of the tiles that the last query reported. */
  outline(stopsOnly: boolean = false): Border[] { return this.call<Border[]>("turn_search_outline", stopsOnly); }
  /** Fail, with the cause, if `pathTo` and `outline` have no current query to read. */
  status(): void { return this.call<void>("turn_search_status"); }
  /** All the work that its queries have done. */
  get workDone(): number { return this.call<number>("turn_search_work_done"); }
}

/** The rules of a well-known game. */
export function turnRules(game: Game): Required<TurnRules> { return callFree<Required<TurnRules>>(code, "turn_rules_preset", game); }
