// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "./parts/pursuit.js";
import { callFree, type Class, Handle, type Pointer } from "../handle.js";
import { asText } from "../invoke.js";
import type { Bytes, Cell, Id, Loose } from "../values.js";
import type { PursuitOptions, Hunter, HunterOrder, ChaseEvent, Car } from "./types.js";
import type { WorldBase, FieldBase } from "./core.js";

/** Monsters that follow one party from floor to floor, by the ways that they fit. */
export class Pursuit extends Handle {
  /** @internal */
  constructor(pointer: Pointer, parent?: Handle) {
    super(code, "pursuit", pointer, parent);
  }
  /** A new chase. */
  static create<T extends Handle>(this: Class<T>, world: WorldBase, options?: Loose<PursuitOptions>): T { return Reflect.construct(this, [callFree<Pointer>(code, "pursuit_create", world, options), world]); }
  /** A chase that goes on from what `save` gave. */
  static fromSave<T extends Handle>(this: Class<T>, world: WorldBase, save: string, options?: Loose<PursuitOptions>): T { return Reflect.construct(this, [callFree<Pointer>(code, "pursuit_from_save", world, save, options), world]); }
  /** The chase, as JSON. */
  save(): string { return this.call<string>("pursuit_save", asText); }
  /** Replace the chase, and set the hatches. */
  restore(save: string): void { return this.call<void>("pursuit_restore", save); }
  /** Become a copy of `other`, with its ids: a rollback. */
  assign(other: Pursuit): void { this.call<void>("pursuit_assign", other); this.refresh(); }
  /** Go on by so many milliseconds. */
  step(elapsed: number): ChaseEvent[] { this.call<void>("pursuit_step", elapsed); return this.events(); }
  /** What happened in the last step, in order. */
  events(): ChaseEvent[] { return this.call<ChaseEvent[]>("pursuit_events"); }
  /** A copy with the same world and ids, which goes on as this would. */
  clone(): this { return Reflect.construct(this.constructor, [this.call<Pointer>("pursuit_clone"), this]); }
  /** A save, which `fromBytes` loads. */
  toBytes(): Uint8Array { return this.call<Uint8Array>("pursuit_to_bytes"); }
  /** Load a save, onto the world that was saved with it. */
  static fromBytes<T extends Handle>(this: Class<T>, world: WorldBase, bytes: Bytes): T { return Reflect.construct(this, [callFree<Pointer>(code, "pursuit_from_bytes", world, bytes), world]); }
  /** A copy, on a copy of its world. */
  cloneOnto(world: WorldBase): this { return Reflect.construct(this.constructor, [this.call<Pointer>("pursuit_clone_onto", world), world]); }
  /** Come level with `other`, after the worlds have. */
  copyFrom(other: Pursuit): void { this.call<void>("pursuit_copy_from", other); this.refresh(); }
  /** The options that it was made with. */
  get options(): Required<PursuitOptions> { return this.call<Required<PursuitOptions>>("pursuit_get_options"); }
  /** Put the party on a cell. On a change of floor, `by` is the way that it took. */
  moveParty(to: Loose<Cell>, by?: Id): void { return this.call<void>("pursuit_move_party", to, by); }
  /** Where the party is, once it has been placed. */
  get party(): Cell | null { return this.call<Cell | null>("pursuit_party"); }
  /** Add a hunter, and return its id. */
  add(hunter: Loose<Hunter>): Id { return this.call<Id>("pursuit_add", hunter); }
  /** Report where the game has put a hunter. */
  move(hunter: Id, to: Loose<Cell>): void { return this.call<void>("pursuit_move", hunter, to); }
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
  hunterAt(cell: Loose<Cell>): Id { return this.call<Id>("pursuit_hunter_at", cell); }
  /** In milliseconds. */
  get time(): number { return this.call<number>("pursuit_time"); }
  /** What each hunter is doing, or what the game should do with it. */
  orders(): HunterOrder[] { return this.call<HunterOrder[]>("pursuit_orders"); }
  /** One of `orders`. */
  order(hunter: Id): HunterOrder { return this.call<HunterOrder>("pursuit_order", hunter); }
  /** The hunter, as `add` would take it now. */
  hunter(hunter: Id): Required<Hunter> { return this.call<Required<Hunter>>("pursuit_hunter", hunter); }
  /** Call the car. False if it refuses. */
  callCar(lift: Id, floor: number): boolean { return this.call<boolean>("pursuit_call", lift, floor); }
  /** The party steps in. False if it cannot. */
  enterCar(lift: Id): boolean { return this.call<boolean>("pursuit_enter_car", lift); }
  /** The party presses a button in the car. False while monsters ride. */
  press(lift: Id, floor: number): boolean { return this.call<boolean>("pursuit_press", lift, floor); }
  /** Report a body in the shaft that the chase does not know of. */
  setObstructed(lift: Id, obstructed: boolean): void { return this.call<void>("pursuit_set_obstructed", lift, obstructed); }
  /** What `setObstructed` last said. */
  isObstructed(lift: Id): boolean { return this.call<boolean>("pursuit_is_obstructed", lift); }
  /** Where the car is, and what it is doing. */
  car(lift: Id): Car { return this.call<Car>("pursuit_car", lift); }
  /** The hunters in the car, from its back to its door. */
  riders(lift: Id): Id[] { return this.call<Id[]>("pursuit_riders", lift); }
}
