import type { Field } from "./field.js";
import type { Cell } from "./grid.js";
import { Handle, type Id } from "./handle.js";
import type { World } from "./world.js";

export interface Agent {
  priority?: number;
  speed?: number;
  team?: number;
  pushable?: boolean;
}

export interface CrowdOptions {
  crowding?: number;
  patience?: number;
  topSpeed?: number;
  alliesSwap?: boolean;
  maxAgents?: number;
  /** About the most work that a step spends on routes. Agents that wait for it are "planning". */
  budget?: number;
}

export type AgentStatus =
  | "idle"
  | "moved"
  | "arrived"
  | "gave_way"
  | "resting"
  | "waiting"
  | "blocked"
  | "planning"
  | "at_way"
  | "no_route"
  | "too_far"
  | "in_wall"
  | "off_map";

export interface AgentMove {
  agent: Id;
  from: Cell;
  to: Cell;
  status: AgentStatus;
  blocker: Id;
  way: Id;
  exit: Cell;
}

/** Agents that move a cell a step and never share one. */
export class Crowd extends Handle {
  constructor(world: World, options?: CrowdOptions) {
    super(world.native, "crowd", world.call("crowd_create"));
    if (options) this.setOptions(options);
  }

  setOptions(options: CrowdOptions): void {
    this.call("crowd_set_options", options);
  }
  add(cell: Cell, agent?: Agent, mover?: Id): Id {
    return this.call("crowd_add", cell, agent, mover);
  }
  remove(id: Id): void {
    this.call("crowd_remove", id);
  }
  replace(id: Id, agent: Agent): void {
    this.call("crowd_replace", id, agent);
  }
  place(id: Id, cell: Cell): void {
    this.call("crowd_place", id, cell);
  }
  withdraw(id: Id): void {
    this.call("crowd_withdraw", id);
  }

  goTo(id: Id, goal: Cell): void {
    this.call("crowd_go_to", id, goal);
  }
  goNextTo(id: Id, target: Cell): void {
    this.call("crowd_go_next_to", id, target);
  }
  hunt(id: Id, target: Id): void {
    this.call("crowd_hunt", id, target);
  }
  follow(id: Id, field: Field): void {
    this.call("crowd_follow", id, field);
  }
  stop(id: Id): void {
    this.call("crowd_stop", id);
  }

  /** Moves everybody, or one agent. */
  step(id?: Id): AgentMove[] {
    return this.call("crowd_step", id);
  }

  get agents(): Id[] {
    return this.call("crowd_agents");
  }
  /** `cell` is null while it is off the map. */
  agent(id: Id): Required<Agent> & { cell: Cell | null } {
    const [agent, cell] = this.call<[Required<Agent>, Cell | null]>("crowd_agent", id);
    return { ...agent, cell };
  }
  agentAt(cell: Cell): Id {
    return this.call("crowd_agent_at", cell);
  }
  get workDone(): number {
    return this.call("crowd_work_done");
  }
}
