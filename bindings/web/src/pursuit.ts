import type { Cell } from "./grid.js";
import { Handle, type Id } from "./handle.js";
import { asText } from "./invoke.js";
import type { Native } from "./native.js";
import type { World } from "./world.js";

// Lengths are millimetres and times milliseconds.

export interface PursuitOptions {
  callInterval?: number;
  boardingTime?: number;
  liftPatience?: number;
  crawlPatience?: number;
  ambushReach?: number;
  longestSlice?: number;
  searchesPerSlice?: number;
}

export interface Hunter {
  cell: Cell;
  /** It needs a body. */
  mover: Id;
  tag?: number;
  home?: Cell;
  hunting?: boolean;
  movedByGame?: boolean;
}

export interface HunterOrder {
  hunter: Id;
  way: Id;
  tag: number;
  aim: "resting" | "hunting" | "going_home" | "ambushing" | "stranded";
  activity: "standing" | "walking" | "balked" | "waiting" | "inside" | "held" | "riding";
  provoked: boolean;
  cell: Cell;
  next: Cell;
  pace: number;
  /** Of `length`, from `cell` to `next`. */
  progress: number;
  length: number;
  height: number;
}

export interface ChaseEvent {
  kind: "called" | "boarded" | "departed" | "entered" | "emerged" | "gave_up" | "home" | "stranded";
  time: number;
  hunter: Id;
  way: Id;
  tag: number;
  cell: Cell;
  riders: number;
}

export interface Car {
  phase: "open" | "closing" | "moving" | "opening";
  floor: number;
  boundFor: number;
  height: number;
  doorLeft: number;
  holdsParty: boolean;
  stopped: boolean;
}

/** Hunters that follow the party between floors. */
export class Pursuit extends Handle {
  /** @internal */
  constructor(native: Native, address: number) {
    super(native, "pursuit", address);
  }

  static create(world: World, options?: PursuitOptions): Pursuit {
    return new Pursuit(world.native, world.call("pursuit_create", options));
  }
  /** Starts from what `save` gave. */
  static fromSave(world: World, save: string, options?: PursuitOptions): Pursuit {
    return new Pursuit(world.native, world.call("pursuit_from_save", save, options));
  }
  clone(): Pursuit {
    return new Pursuit(this.native, this.call("pursuit_clone"));
  }
  /** Becomes a copy of `other`, with its ids: a rollback to an earlier `clone`. */
  assign(other: Pursuit): void {
    this.call("pursuit_assign", other);
  }
  save(): string {
    return this.call("pursuit_save", asText);
  }
  restore(save: string): void {
    this.call("pursuit_restore", save);
  }

  get party(): Cell | null {
    return this.call("pursuit_party");
  }
  moveParty(to: Cell, byWay?: Id): void {
    this.call("pursuit_move_party", to, byWay);
  }
  add(hunter: Hunter): Id {
    return this.call("pursuit_add", hunter);
  }
  remove(hunter: Id): void {
    this.call("pursuit_remove", hunter);
  }
  move(hunter: Id, to: Cell): void {
    this.call("pursuit_move", hunter, to);
  }
  hunt(hunter: Id): void {
    this.call("pursuit_hunt", hunter);
  }
  goHome(hunter: Id): void {
    this.call("pursuit_go_home", hunter);
  }
  lieInWait(hunter: Id, vent: Id): void {
    this.call("pursuit_lie_in_wait", hunter, vent);
  }

  /** Returns what happened. */
  step(elapsed: number): ChaseEvent[] {
    this.call("pursuit_step", elapsed);
    return this.call("pursuit_events");
  }
  get time(): number {
    return this.call("pursuit_time");
  }
  order(hunter: Id): HunterOrder {
    return this.call("pursuit_order", hunter);
  }
  orders(): HunterOrder[] {
    return this.call("pursuit_orders");
  }

  /** This and the next two say whether the lift accepted. */
  callCar(lift: Id, floor: number): boolean {
    return this.call("pursuit_call", lift, floor);
  }
  enterCar(lift: Id): boolean {
    return this.call("pursuit_enter_car", lift);
  }
  press(lift: Id, floor: number): boolean {
    return this.call("pursuit_press", lift, floor);
  }
  setObstructed(lift: Id, obstructed: boolean): void {
    this.call("pursuit_set_obstructed", lift, obstructed);
  }
  car(lift: Id): Car {
    return this.call("pursuit_car", lift);
  }
  riders(lift: Id): Id[] {
    return this.call("pursuit_riders", lift);
  }
}
