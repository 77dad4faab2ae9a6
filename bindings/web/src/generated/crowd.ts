// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "./parts/crowd.js";
import { adopt, callFree, type Class, Handle, type Pointer } from "../handle.js";
import type { Bytes, Cell, Id, Loose } from "../values.js";
import type { LayerWeight, Agent, CrowdOptions, AgentMove, AgentOrder } from "./types.js";
import type { WorldBase, FieldBase } from "./core.js";

/** Agents that move together, and never share a cell or pass each other. */
export class CrowdBase extends Handle {
  constructor(world: WorldBase) { super(code, "crowd", callFree<Pointer>(code, "crowd_create", world), world); }
  /** Change the options. */
  setOptions(options?: Loose<CrowdOptions>): void { return this.call<void>("crowd_set_options", options); }
  /** The options in force. */
  get options(): Required<CrowdOptions> { return this.call<Required<CrowdOptions>>("crowd_get_options"); }
  /** Add an agent on a free cell, and return its id. */
  add(cell: Loose<Cell>, agent?: Loose<Agent>, mover?: Id): Id { return this.call<Id>("crowd_add", cell, agent, mover); }
  /** Set its priority, speed and team. */
  replace(id: Id, agent?: Loose<Agent>): void { return this.call<void>("crowd_replace", id, agent); }
  /** Make it plan under these cost layers, and keep off the cells that they bar. */
  setLayers(id: Id, layers: Loose<readonly LayerWeight[]>): void { return this.call<void>("crowd_set_layers", id, layers); }
  /** What `setLayers` has given it. */
  layers(id: Id): Required<LayerWeight>[] { return this.call<Required<LayerWeight>[]>("crowd_layers", id); }
  /** Make a move that the game has chosen. */
  place(id: Id, cell: Loose<Cell>): void { return this.call<void>("crowd_place", id, cell); }
  /** Free its cells until it is placed again. */
  withdraw(id: Id): void { return this.call<void>("crowd_withdraw", id); }
  /** Remove an agent. */
  remove(id: Id): void { return this.call<void>("crowd_remove", id); }
  /** Send it to any cell beside `target`. */
  goNextTo(id: Id, target: Loose<Cell>): void { return this.call<void>("crowd_go_next_to", id, target); }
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
  /** Its mover, unless either has gone. */
  mover(id: Id): Id { return this.call<Id>("crowd_mover", id); }
  /** Its order, if that still stands. */
  order(id: Id): AgentOrder { return this.call<AgentOrder>("crowd_order", id); }
  /** Whether it follows a field. After loading, `follow` must give it the loaded one. */
  isFollowing(id: Id): boolean { return this.call<boolean>("crowd_is_following", id); }
  /** The agent that covers the cell, if any. */
  agentAt(cell: Loose<Cell>): Id { return this.call<Id>("crowd_agent_at", cell); }
  /** All the work that steps with a budget have spent. */
  get workDone(): number { return this.call<number>("crowd_work_done"); }
  /** A save, which `fromBytes` loads. */
  toBytes(): Uint8Array { return this.call<Uint8Array>("crowd_to_bytes"); }
  /** Load a save, onto the world that was saved with it. */
  static fromBytes<T extends Handle>(this: Class<T>, world: WorldBase, bytes: Bytes): T { return adopt(callFree<Pointer>(code, "crowd_from_bytes", world, bytes), this, world); }
  /** A copy, on a copy of its world. */
  clone(world: WorldBase): this { return adopt(this.call<Pointer>("crowd_clone", world), this.constructor, world); }
  /** Come level with `other`, after the worlds have. */
  copyFrom(other: CrowdBase): void { this.call<void>("crowd_copy_from", other); this.refresh(); }
}
