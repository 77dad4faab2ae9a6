import { World } from "gridwend";
import { cyan, gold, overTerrain, ramp, rgb, rose, terrainColour } from "../colours.js";
import { noise, randomFrom, wall } from "../land.js";
import { stroke } from "../pens.js";
import { timed } from "../timings.js";
import { compared, Scene } from "./scene.js";

const [width, height] = Scene.size;
const [highest, hillReach, steepest] = [11, 5, 1];
const shades = ramp([rgb(30, 34, 64), rgb(66, 112, 108), rgb(170, 160, 136)], highest + 1);
const colourOfHeight = overTerrain(shades);
const climbers = [
  { name: "Bird", colour: "#ffffff", climbing: { flies: true } },
  { name: "Goat", colour: gold, climbing: { maxUp: 3, upCost: 1 } },
  { name: "Cart", colour: cyan, climbing: { maxUp: steepest, maxDown: steepest, upCost: 6 } },
];

/** Rolling ground, and a ridge across it that has cliffs for sides and a pass near one end. */
function makeHeights() {
  const rolling = noise(randomFrom(7), 9);
  return Int32Array.from({ length: width * height }, (_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const isOnRidge = Math.abs(x - 18 - 3 * Math.sin(y / 5)) < 3.5 && Math.abs(y - 31) > 2;
    return Math.floor(5 * rolling(x, y)) + (isOnRidge ? 3 : 0);
  });
}

export class HeightsScene extends Scene {
  static about =
    "Lighter ground is higher. The bird ignores heights, the goat can climb three in a step, and " +
    "the cart pays dearly to go up and cannot cross a cliff. Drag the hill H or either end.";
  static key = [...climbers.map(({ name, colour }) => [name, colour]), ["Cliff", rose]];

  static makeWorld() {
    return World.create(width, height);
  }

  ends = [this.mark(0.05, 0.35, cyan, "A"), this.mark(0.94, 0.4, gold, "B")];
  hill = this.mark(0.68, 0.4, "#c4baa0", "H");
  #movers = climbers.map(({ climbing }) => this.world.addMover({ climbing }));
  #ground = makeHeights();
  #heights;
  /** The pairs of cells that have a cliff between them. */
  #cliffs;

  free() {
    super.free();
    for (const mover of this.#movers) this.world.removeMover(mover);
  }

  update() {
    const { pane, world } = this;
    const heights = (this.#heights = this.#ground.slice());
    for (const [index, away] of pane.cellsAround(this.hill.cell, hillReach)) {
      heights[index] += away < hillReach / 2 ? 6 : 3;
    }
    timed("world.pasteHeights", () => world.pasteHeights(pane.bounds, heights));
    this.#cliffs = this.#findCliffs();

    const [from, to] = this.cellsOfMarkers();
    this.routes = climbers.map(({ name, colour }, i) => {
      const search = () => world.path(from, to, { mover: this.#movers[i] });
      const { cells } = timed(`world.path, ${name.toLowerCase()}`, search);
      const levels = cells.map((cell) => heights[pane.index(cell)]);
      const rises = levels.map((level, step) => Math.max(0, level - (levels[step - 1] ?? level)));
      return { name, colour, cells, remark: `rising ${rises.reduce((a, b) => a + b, 0)}` };
    });
    this.summary = compared(this.routes);
  }

  #findCliffs() {
    const { pane } = this;
    return [...this.#heights.keys()].flatMap((i) => {
      const cell = pane.cell(i);
      const isCliff = (next) => this.#heights[i] - this.#heights[pane.index(next)] > steepest;
      const lower = pane.cellsBeside(cell).filter(isCliff);
      return lower.map((next) => [cell, next]);
    });
  }

  colour(index, terrain) {
    if (terrain === wall) return terrainColour(wall);
    return colourOfHeight(Math.min(this.#heights[index], highest), terrain);
  }

  draw(pen) {
    pen.beginPath();
    for (const [top, foot] of this.#cliffs) this.pane.traceSide(pen, top, foot);
    stroke(pen, `${rose}cc`, Math.max(1, this.pane.size / 10));
    this.drawRoutes(pen, this.routes);
  }
}
