import type { WorldBase } from "./generated/core.js";
import { CrowdBase } from "./generated/crowd.js";
import type { Agent, CrowdOptions } from "./generated/types.js";
import { destinationOf, type Target } from "./target.js";
import type { Cell, Id } from "./values.js";

/** Agents that move a cell a step and never share one. */
export class Crowd extends CrowdBase {
  constructor(world: WorldBase, options?: CrowdOptions) {
    super(world);
    if (options) this.orFree(() => this.setOptions(options));
  }

  /** Sends an agent to a goal, until its next order. */
  goTo(id: Id, goal: Target): void {
    const destination = destinationOf(goal);
    if (destination) this.call("crowd_go_to_destination", id, destination);
    else this.call("crowd_go_to", id, goal);
  }
  /** Marches agents as a body to one place. They spread out round it, and all arrive. */
  sendGroup(ids: readonly Id[], goal: Target): void {
    this.call("crowd_send_group", ids, destinationOf(goal) ?? { to: goal });
  }
  /** `step`, reporting only where each agent now is: x, y and floor for each of `agents`. */
  advance(): Int32Array {
    const moves = this.step();
    const cells = new Int32Array(3 * moves.length);
    moves.forEach(({ to }, i) => cells.set((to ?? [0, 0, -1]) as ArrayLike<number>, 3 * i));
    return cells;
  }
  /** Where an agent is; null while it is off the map. */
  cell(id: Id): Cell | null {
    return this.agent(id).cell;
  }
  /** `cell` is null while it is off the map. */
  agent(id: Id): Required<Agent> & { cell: Cell | null } {
    const [agent, cell] = this.call<[Required<Agent>, Cell | null]>("crowd_agent", id);
    return { ...agent, cell };
  }
}
