import { Crowd, Field } from "gridwend";
import { cyan, gold, rose } from "../colours.js";
import { randomFrom } from "../land.js";
import { timed } from "../timings.js";
import { counted, Scene } from "./scene.js";

const stepTime = 70;

export class CrowdScene extends Scene {
  static about =
    "Monsters chase the pointer down one shared map. No two ever share a cell: they queue, push " +
    "and go round.";
  static key = [
    ["Moving", gold],
    ["Held up", rose],
  ];
  static size = [140, 96];

  target = this.mark(0.5, 0.5, cyan);
  followsPointer = true;
  #field = this.own(new Field(this.world));
  crowd = this.own(new Crowd(this.world));
  #moves = [];
  #waited = stepTime;
  #isStale = true;

  constructor(...given) {
    super(...given);
    const { cell } = this.target;
    const costs = this.#field.compute([cell]).distances(this.pane.floor);
    const places = [...costs.keys()].filter((i) => costs[i] < Infinity);
    const random = randomFrom(1);
    for (let left = Math.min(2000, places.length >> 2); left > 0; --left) {
      const pick = Math.floor(random() * places.length);
      this.crowd.follow(this.crowd.add(this.pane.cell(places[pick])), this.#field);
      places[pick] = places.at(-1);
      places.pop();
    }
  }

  mayBeWall(cell) {
    return !this.crowd.agentAt(cell);
  }

  update() {
    this.#isStale = true;
  }

  tick(elapsed) {
    if ((this.#waited += elapsed) < stepTime) return;
    this.#waited = 0;
    const { cell } = this.target;
    if (this.#isStale) timed("field.compute", () => this.#field.compute([cell]));
    this.#isStale = false;
    this.#moves = timed("crowd.step", () => this.crowd.step());
    const costs = this.#field.costEach(this.#moves.map(({ to }) => to)).filter(Number.isFinite);
    const mean = costs.reduce((sum, cost) => sum + cost, 0) / costs.length;
    const away = costs.length > 0 ? `, ${counted(Math.round(mean), "step")} away on average` : "";
    const cutOff = this.#moves.length - costs.length;
    const stuck = cutOff > 0 ? ` There is no route for ${counted(cutOff)} of them.` : "";
    this.summary = `${counted(this.#moves.length, "monster")}${away}.${stuck}`;
  }

  draw(pen) {
    const { pane } = this;
    const share = this.#waited / stepTime;
    const side = Math.max(1.5, 0.62 * pane.size);
    for (const { from, to, status } of this.#moves) {
      if (pane.index(to) < 0) continue;
      const [start, end] = [pane.centre(from), pane.centre(to)];
      const [x, y] = start.map((at, axis) => at + (end[axis] - at) * share - side / 2);
      pen.fillStyle = status === "moved" ? gold : rose;
      pen.fillRect(x, y, side, side);
    }
  }
}
