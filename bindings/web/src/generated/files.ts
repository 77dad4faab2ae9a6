// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "./parts/files.js";
import { adopt, callFree, Handle, type Pointer } from "../handle.js";
import { asText } from "../invoke.js";
import type { Cell, Contents, Loose } from "../values.js";
import { World } from "../world.js";
import type { Unit, TurnOptions, HunterOrder, ChaseEvent, PointsOptions, PointsFile, Scenario } from "./types.js";
import type { WorldBase } from "./core.js";
import { TurnLayers } from "./turns.js";

/** One unit on one floor. For a `TurnSearch`, set the `layers` of its options to `copyLayers`. */
export class TurnScene extends Handle {
  /** @internal */
  constructor(pointer: Pointer, parent?: Handle) {
    super(code, "turn_scene", pointer, parent);
  }
  /** The scene's own name. */
  get name(): string { return this.call<string>("turn_scene_name", asText); }
  /** The unit that moves. */
  get unit(): Required<Unit> { return this.call<Required<Unit>>("turn_scene_unit"); }
  /** The state of play, with no layers. */
  get options(): Required<TurnOptions> { return this.call<Required<TurnOptions>>("turn_scene_get_options"); }
  /** A copy of its world, which is all plain floor. */
  copyWorld(): World { return new World(this.call<Pointer>("turn_scene_copy_world")); }
  /** Its prices and marks, on a `copyWorld`. */
  copyLayers(world: WorldBase): TurnLayers { return adopt(this.call<Pointer>("turn_scene_copy_layers", world), TurnLayers, world); }
}

/** A world, a chase, and a script for the party. */
export class ChaseScene extends Handle {
  /** @internal */
  constructor(pointer: Pointer, parent?: Handle) {
    super(code, "chase_scene", pointer, parent);
  }
  /** Play the script and the chase for one tick, for its events. */
  advance(): ChaseEvent[] { this.call<void>("chase_scene_advance"); return this.events(); }
  /** What happened in the last tick, in order. */
  events(): ChaseEvent[] { return this.call<ChaseEvent[]>("chase_scene_events"); }
  /** Whether the scene has ended. */
  get isOver(): boolean { return this.call<boolean>("chase_scene_is_over"); }
  /** The scene's own name. */
  get name(): string { return this.call<string>("chase_scene_name", asText); }
  /** The hunters' names, by tag. */
  get hunterNames(): string[] { return this.call<string[]>("chase_scene_hunter_names"); }
  /** Where it is. */
  get party(): Cell | null { return this.call<Cell | null>("chase_scene_party"); }
  /** What each hunter is doing. */
  get orders(): HunterOrder[] { return this.call<HunterOrder[]>("chase_scene_orders"); }
  /** A copy of the world as it is now. */
  copyWorld(): World { return new World(this.call<Pointer>("chase_scene_copy_world")); }
  /** The chase as it is now, which a `Pursuit` on `copy_world()` can go on from. */
  save(): string { return this.call<string>("chase_scene_save", asText); }
}

/** Read a table of points from memory. Errors call the text `name`. */
export function parsePoints(text: Contents, name: string = "the points", options?: Loose<PointsOptions>): PointsFile { return callFree<PointsFile>(code, "parse_points", text, name, options); }

/** Read a Moving AI scenario from memory, as if the text were the file at `path`. */
export function parseScenario(text: Contents, path: string): Scenario { return callFree<Scenario>(code, "parse_scenario", text, path); }

/** Fail at the first line that is for a map of another size, or has an end off the map. */
export function checkScenario(scenario: Loose<Scenario>, world: WorldBase): void { return callFree<void>(code, "check_scenario", scenario, world); }

/** Read a JSON scene from memory. */
export function parseTurnScene(text: Contents): TurnScene { return new TurnScene(callFree<Pointer>(code, "parse_turn_scene", text)); }

/** Read a JSON scene from memory. */
export function parseChaseScene(text: Contents): ChaseScene { return new ChaseScene(callFree<Pointer>(code, "parse_chase_scene", text)); }
