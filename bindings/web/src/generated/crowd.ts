// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "../code/crowd.wasm.js";
import { callFree, Handle, type Pointer } from "../handle.js";
import type { Cell, Id, Loose } from "../values.js";
import type { Agent, CrowdOptions, AgentMove } from "./types.js";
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
  /** The agent that covers the cell, if any. */
  agentAt(cell: Loose<Cell>): Id { return this.call<Id>("crowd_agent_at", cell); }
  /** All the work that steps with a budget have spent. */
  get workDone(): number { return this.call<number>("crowd_work_done"); }
}
