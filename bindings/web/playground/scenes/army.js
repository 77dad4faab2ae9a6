import { Crowd, squareFootprint } from "gridwend";
import { cyan, gold, rose } from "../colours.js";
import { randomFrom } from "../land.js";
import { timed } from "../timings.js";
import { counted, Scene } from "./scene.js";

const stepTime = 90;
const ranks = [
  { side: 3, count: 6, colour: rose },
  { side: 2, count: 24, colour: gold },
  { side: 1, count: 120, colour: "#a79ff0" },
];

export class ArmyScene extends Scene {
  static about =
    "One order sends a group of three sizes to the flag F. They march as a body, each by the gaps " +
    "that it fits, and spread out when they arrive. Drag the flag, or paint in their way.";
  static key = ranks.map(({ side, colour }) => [`${side}x${side}`, colour]);
  static size = [140, 96];

  flag = this.mark(0.8, 0.6, cyan, "F");
  #crowd = this.own(new Crowd(this.world));
  #movers = [];
  #rankOf = new Map();
  #moves = [];
  #waited = stepTime;
  #sentTo;

  constructor(...given) {
    super(...given);
    const random = randomFrom(5);
    for (const rank of ranks) {
      const mover = this.world.addMover({ footprint: squareFootprint(rank.side) });
      this.#movers.push(mover);
      for (let tries = 0, left = rank.count; left > 0 && tries < 50 * rank.count; ++tries) {
        const { x, y, width, height } = this.pane.bounds;
        const [across, down] = [0.3 * width * random(), height * (0.25 + 0.5 * random())];
        const cell = [x + Math.floor(across), y + Math.floor(down), this.pane.floor];
        if (!this.#hasRoom(cell, mover, rank.side)) continue;
        this.#rankOf.set(this.#crowd.add(cell, {}, mover), rank);
        left -= 1;
      }
    }
  }

  /** Whether a soldier can stand there, and is not shut in. */
  #hasRoom(cell, mover, side) {
    const { world, flag } = this;
    const fits = (at) => world.entryCost(at, mover) !== null;
    const isFree = (offset) => !this.#crowd.agentAt(this.pane.geometry.shift(cell, offset));
    const isShutIn = fits(flag.cell) && !world.isReachable(cell, flag.cell, mover);
    return fits(cell) && !isShutIn && squareFootprint(side).every(isFree);
  }

  free() {
    super.free();
    for (const mover of this.#movers) this.world.removeMover(mover);
  }

  mayBeWall(cell) {
    return !this.#crowd.agentAt(cell);
  }

  tick(elapsed) {
    if ((this.#waited += elapsed) < stepTime) return;
    this.#waited = 0;
    const { cell } = this.flag;
    const ids = [...this.#rankOf.keys()];
    if (cell !== this.#sentTo) timed("crowd.sendGroup", () => this.#crowd.sendGroup(ids, cell));
    this.#sentTo = cell;
    this.#moves = timed("crowd.step", () => this.#crowd.step());
    const count = (wanted) => this.#moves.filter(({ status }) => status === wanted).length;
    const stuck = count("no_route") > 0 ? ` There is no route for ${count("no_route")}.` : "";
    this.summary = `${count("arrived")} of ${counted(ids.length, "soldier")} have arrived.${stuck}`;
  }

  draw(pen) {
    const { pane } = this;
    const share = this.#waited / stepTime;
    for (const { agent, from, to } of this.#moves) {
      if (pane.index(to) < 0) continue;
      const { side, colour } = this.#rankOf.get(agent);
      const [start, end] = [pane.centre(from), pane.centre(to)];
      const [x, y] = start.map((at, axis) => at + (end[axis] - at) * share - 0.35 * pane.size);
      const length = Math.max(1.5, (side - 0.3) * pane.size);
      pen.fillStyle = colour;
      pen.fillRect(x, y, length, length);
    }
  }
}
