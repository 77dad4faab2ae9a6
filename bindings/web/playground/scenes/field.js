import { Field } from "gridwend";
import { heat, over, terrainColour } from "../colours.js";
import { chevron, stroke } from "../pens.js";
import { timed } from "../timings.js";
import { counted, Scene } from "./scene.js";

export class FieldScene extends Scene {
  static about =
    "The cost from every cell to the nearer goal. Drag a goal or paint a wall, and the map " +
    "repairs itself. White arrows mark the cells whose cost the repair changed.";

  markers = [
    { cell: this.pane.openCellNear(0.25, 0.36), colour: "#ffffff", text: "A" },
    { cell: this.pane.openCellNear(0.8, 0.7), colour: "#ffffff", text: "B" },
  ];
  #field = this.own(new Field(this.world));
  #goals;
  #costs;

  update() {
    const goals = this.markers.map(({ cell }) => cell);
    if (this.#goals) this.#repair(goals);
    else timed("field.compute", () => this.#field.compute(goals));
    this.#goals = goals;

    const { floor } = this.pane;
    const before = this.#costs;
    const costs = (this.#costs = timed("field.distances", () => this.#field.distances(floor)));
    this.arrows = timed("field.arrows", () => this.#field.arrows(floor));
    this.changed = Uint8Array.from(costs, (cost, i) => before && cost !== before[i]);
    this.most = costs.reduce((most, cost) => (cost < Infinity ? Math.max(most, cost) : most), 1);
    const changes = this.changed.reduce((sum, one) => sum + one, 0);
    this.summary = before
      ? `The repair changed ${counted(changes)} of ${counted(costs.length)} cells.`
      : `The farthest cell is ${this.most.toFixed(1)} steps away.`;
  }

  #repair(goals) {
    const lacking = (cells, others) => cells.filter((a) => !others.some((b) => `${a}` === `${b}`));
    for (const cell of lacking(this.#goals, goals)) this.#field.removeGoal(cell);
    for (const cell of lacking(goals, this.#goals)) this.#field.addGoal(cell);
    timed("field.update", () => this.#field.update());
  }

  colour(index, terrain) {
    const cost = this.#costs[index];
    if (cost === Infinity) return terrainColour(terrain);
    const colour = over(terrain, heat(cost / this.most));
    return this.changed[index] && this.pane.size < 9 ? colour.map((part) => part + 30) : colour;
  }

  draw(pen) {
    const { pane, arrows } = this;
    if (pane.size < 9) return;
    for (const [changed, colour] of ["#0c0b1766", "#ffffffe0"].entries()) {
      pen.beginPath();
      this.changed.forEach((flag, i) => {
        if (flag !== changed || (arrows[2 * i] === 0 && arrows[2 * i + 1] === 0)) return;
        const cell = pane.cell(i);
        const next = [cell[0] + arrows[2 * i], cell[1] + arrows[2 * i + 1], pane.floor];
        chevron(pen, pane.centre(cell), pane.centre(next), 0.2 * pane.size);
      });
      stroke(pen, colour, pane.size / 15);
    }
  }
}
