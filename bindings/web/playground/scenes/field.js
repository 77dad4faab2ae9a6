import { Field } from "gridwend";
import { heat, isBright, mix, overTerrain, rgb, terrainColour } from "../colours.js";
import { chevron, stroke } from "../pens.js";
import { timed } from "../timings.js";
import { counted, Scene } from "./scene.js";

const leastForArrows = 5;
const usual = overTerrain(heat);
const lit = overTerrain(heat.map((colour) => mix(colour, rgb(255, 255, 255), 0.18)));

export class FieldScene extends Scene {
  static about =
    "The cost from every cell to the nearer goal. Drag a goal or paint a wall, and the map " +
    "repairs itself. The cells whose cost the repair changed are lit.";

  goals = [this.mark(0.25, 0.36, "#ffffff", "A"), this.mark(0.8, 0.7, "#ffffff", "B")];
  #field = this.own(new Field(this.world));
  /** The goals of the field, unless it has yet to be computed. */
  #computed;
  #costs;
  #before;
  #shadesInStep;
  #arrows;

  update() {
    const [earlier, goals] = [this.#computed, this.cellsOfMarkers()];
    this.#computed = this.#arrows = undefined;
    if (earlier) this.#repair(earlier, goals);
    else timed("field.compute", () => this.#field.compute(goals));
    this.#computed = goals;

    const costs = timed("field.distances", () => this.#field.distances(this.pane.floor));
    const before = (this.#before = earlier ? this.#costs : costs);
    let [most, changes] = [0, 0];
    for (let i = 0; i < costs.length; ++i) {
      if (costs[i] > most && costs[i] < Infinity) most = costs[i];
      if (costs[i] !== before[i]) ++changes;
    }
    this.#costs = costs;
    this.#shadesInStep = (heat.length - 1) / Math.max(1, most);
    this.summary = earlier
      ? `The repair changed ${counted(changes)} of ${counted(costs.length, "cell")}.`
      : `The farthest cell is ${counted(most, "step")} away.`;
  }

  #repair(earlier, goals) {
    const lacking = (cells, others) => cells.filter((a) => !others.some((b) => `${a}` === `${b}`));
    for (const cell of lacking(earlier, goals)) this.#field.removeGoal(cell);
    for (const cell of lacking(goals, earlier)) this.#field.addGoal(cell);
    timed("field.update", () => this.#field.update());
  }

  colour(index, terrain) {
    const cost = this.#costs[index];
    if (cost === Infinity) return terrainColour(terrain);
    return (cost === this.#before[index] ? usual : lit)((cost * this.#shadesInStep) | 0, terrain);
  }

  draw(pen) {
    const { pane } = this;
    if (pane.size < leastForArrows) return;
    const arrows = (this.#arrows ??= timed("field.arrows", () => this.#field.arrows(pane.floor)));
    for (const [onBright, colour] of ["#ffffff90", "#0c0b17a0"].entries()) {
      pen.beginPath();
      pane.forEachSeen((i) => {
        const [right, down] = [arrows[2 * i], arrows[2 * i + 1]];
        if (!(right || down) || +isBright(this.colour(i, pane.terrain[i])) !== onBright) return;
        const [x, y] = pane.cell(i);
        chevron(pen, pane.centre([x, y]), pane.centre([x + right, y + down]), 0.24 * pane.size);
      });
      stroke(pen, colour, Math.max(0.7, pane.size / 15));
    }
  }
}
