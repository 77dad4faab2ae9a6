import { TurnSearch, turnRules } from "gridwend";
import { cyan, gold, mix, over, rose, terrainColour } from "../colours.js";
import { stroke, token, trail } from "../pens.js";
import { timed } from "../timings.js";
import { Scene } from "./scene.js";

const turnColours = [
  [94, 214, 200],
  [66, 156, 208],
  [92, 104, 200],
  [110, 70, 160],
];

export class TurnsScene extends Scene {
  static about =
    "Where the unit U can be in each of four turns, with 5 moves a turn. Entering an enemy's " +
    "zone of control, outlined in red, ends the move. Drag U, the goal G or an enemy.";
  static size = [38, 27];

  markers = [
    { cell: this.pane.openCellNear(0.4, 0.5), colour: cyan, text: "U" },
    { cell: this.pane.openCellNear(0.85, 0.3), colour: gold, text: "G" },
    { cell: this.pane.openCellNear(0.5, 0.52), colour: rose, text: "×" },
    { cell: this.pane.openCellNear(0.28, 0.3), colour: rose, text: "×" },
  ];
  #search = this.own(new TurnSearch(this.world));

  update() {
    const [cell, goal, ...enemies] = this.markers.map((marker) => marker.cell);
    const unit = { cell, moveRate: 5 };
    const occupants = enemies.map((at) => ({ cell: at, side: "enemy" }));
    const options = { rules: turnRules("wesnoth"), occupants };
    this.zones = enemies.flatMap((at) => this.pane.geometry.shape("ring", at, 1));
    this.steps = timed("turns.path", () => this.#search.path(unit, [goal], options).steps);
    this.turns = timed("turns.explore", () => this.#turnsOfTiles(unit, options));

    const now = [...this.turns.values()].filter((turn) => turn === 1).length;
    const last = this.steps.at(-1);
    const arrival = last ? `G is reached in turn ${last.arrivalTurn}.` : "G cannot be reached.";
    this.summary = `${now} tiles this turn. ${arrival}`;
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
    const colour = turnColours[this.turns.get(index) - 1];
    return colour ? over(terrain, colour) : mix(terrainColour(terrain), terrainColour(0), 0.25);
  }

  draw(pen) {
    const { pane, steps } = this;
    pen.beginPath();
    for (const cell of this.zones) if (pane.index(cell) >= 0) pane.trace(pen, cell, 0.78);
    pen.fillStyle = `${rose}44`;
    pen.fill();
    stroke(pen, rose, 1.5);
    trail(pen, this.centres(steps.map(({ cell }) => cell)), "#ffffff", Math.max(1, pane.size / 9));
    for (const { cell, endsTurn, arrivalTurn } of steps.slice(1, -1)) {
      if (!endsTurn || pane.index(cell) < 0 || pane.size < 9) continue;
      token(pen, pane.centre(cell), 0.28 * pane.size, "#ffffff", `${arrivalTurn}`);
    }
  }
}
