import { TurnSearch, turnRules } from "gridwend";
import { css, cyan, dim, gold, overTerrain, rgb, rose } from "../colours.js";
import { stroke, token } from "../pens.js";
import { timed } from "../timings.js";
import { counted, Scene } from "./scene.js";

const turnColours = [rgb(94, 214, 200), rgb(66, 156, 208), rgb(92, 104, 200), rgb(110, 70, 160)];
const colourOfTurn = overTerrain(turnColours);
const dimmed = [0, 1, 2, 3, 4].map(dim);

export class TurnsScene extends Scene {
  static about =
    "Where the unit U can be in each of four turns, with 5 moves a turn. Entering an enemy's " +
    "zone of control, outlined in red, ends the move. Drag U, the goal G or an enemy.";
  static size = [38, 27];
  static key = [...turnColours.map((colour, i) => [`Turn ${i + 1}`, css(colour)]), ["Zone", rose]];

  unit = this.mark(0.4, 0.5, cyan, "U");
  goal = this.mark(0.85, 0.3, gold, "G");
  enemies = [this.mark(0.5, 0.52, rose, "×"), this.mark(0.28, 0.3, rose, "×")];
  #search = this.own(new TurnSearch(this.world));

  update() {
    const [cell, goal, ...enemies] = this.cellsOfMarkers();
    const unit = { cell, moveRate: 5 };
    const occupants = enemies.map((at) => ({ cell: at, side: "enemy" }));
    const options = { rules: turnRules("wesnoth"), occupants };
    this.zones = enemies
      .flatMap((at) => this.pane.geometry.neighbours(at))
      .filter((at) => this.pane.isOpen(at));
    this.steps = timed("turns.path", () => this.#search.path(unit, [goal], options).steps);
    this.turns = timed("turns.explore", () => this.#turnsOfTiles(unit, options));

    const now = [...this.turns.values()].filter((turn) => turn === 1).length;
    const last = this.steps.at(-1);
    const arrival = last ? `G is reached in turn ${last.arrivalTurn}.` : "G cannot be reached.";
    this.summary = `${counted(now, "tile")} this turn. ${arrival}`;
  }

  #turnsOfTiles(unit, options) {
    const turns = new Map();
    for (const { cell, arrivalTurn } of this.#search.explore(unit, options)) {
      if (arrivalTurn > turnColours.length) break;
      turns.set(this.pane.index(cell), Math.max(1, arrivalTurn));
    }
    return turns;
  }

  colour(index, terrain) {
    const turn = this.turns.get(index);
    return turn ? colourOfTurn(turn - 1, terrain) : dimmed[Math.min(terrain, 4)];
  }

  draw(pen) {
    const { pane, steps } = this;
    pen.beginPath();
    for (const cell of this.zones) pane.trace(pen, cell, 0.78);
    pen.fillStyle = `${rose}44`;
    pen.fill();
    stroke(pen, rose, 1.5);
    this.drawRoute(
      pen,
      steps.map(({ cell }) => cell),
      "#ffffff",
      Math.max(1, pane.size / 9),
    );
    for (const { cell, endsTurn, arrivalTurn } of steps.slice(1, -1)) {
      if (!endsTurn || pane.index(cell) < 0 || pane.size < 9) continue;
      token(pen, pane.centre(cell), 0.28 * pane.size, "#ffffff", `${arrivalTurn}`);
    }
  }
}
