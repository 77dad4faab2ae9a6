import { Hierarchy, World } from "gridwend";
import { Chunks } from "../chunks.js";
import { css, cyan, gold, terrainColour } from "../colours.js";
import { floor, scrub, water } from "../land.js";
import { timed } from "../timings.js";
import { counted, Scene } from "./scene.js";

const [stepTime, cellsInStep] = [80, 2];
const grounds = { Floor: floor, Scrub: scrub, Water: water };

export class EndlessScene extends Scene {
  static about =
    "This world has no edges. Chunks are loaded ahead of the traveller T and dropped behind, and a " +
    "hierarchy keeps long routes quick. The flag F stays as far ahead as it is. Drag it to steer.";
  static key = Object.entries(grounds).map(([name, terrain]) => [
    name,
    css(terrainColour(terrain)),
  ]);
  static size = [640, 448];
  static canPaint = false;

  static makeWorld() {
    return World.endless();
  }

  #chunks = new Chunks(this.world);
  #hierarchy = this.own(new Hierarchy(this.world));
  #waited = 0;
  #walked = 0;
  #flagWanted;
  #flagShown;

  constructor(...given) {
    super(...given);
    this.#look(0, 0);
    this.traveller = this.mark(0.1, 0.6, cyan, "T");
    this.flag = this.mark(0.9, 0.35, gold, "F");
  }

  free() {
    super.free();
    this.#chunks.clear();
  }

  /** Moves the pane to this corner, and loads the land that it shows. */
  #look(x, y) {
    const bounds = { ...this.pane.bounds, x, y };
    this.#chunks.keepWithin(bounds);
    this.pane.show(bounds, this.#chunks.terrainIn(bounds));
    if (!this.#hierarchy.isCurrent) timed("hierarchy.update", () => this.#hierarchy.update());
  }

  update() {
    const [from, to] = this.cellsOfMarkers();
    const options = { hierarchy: this.#hierarchy, closest: true };
    this.path = timed("world.path", () => this.world.path(from, to, options));
    const { count, dropped } = this.#chunks;
    this.summary =
      `T is at ${from[0]}, ${from[1]} after ${counted(this.#walked, "step")}, on a route of ` +
      `${counted(this.path.cells.length, "cell")}. Chunks: ${count} loaded, ${counted(dropped)} dropped.`;
  }

  tick(elapsed) {
    if ((this.#waited += elapsed) < stepTime) return;
    this.#waited = 0;
    const [from, ...ahead] = this.path.cells.slice(0, 1 + cellsInStep);
    if (ahead.length === 0) return;
    const [right, down] = [0, 1].map((axis) => ahead.at(-1)[axis] - from[axis]);
    this.#walked += ahead.length;
    this.#look(this.pane.bounds.x + right, this.pane.bounds.y + down);
    this.traveller.cell = [...ahead.at(-1)];
    this.#moveFlag(right, down);
    this.update();
  }

  /** A wall pushes the flag aside only while it passes. */
  #moveFlag(right, down) {
    const { flag } = this;
    const [x, y] = flag.cell === this.#flagShown ? this.#flagWanted : flag.cell;
    flag.cell = this.#flagWanted = [x + right, y + down, 0];
    this.moveMarkersOffWalls();
    this.#flagShown = flag.cell;
  }

  draw(pen) {
    this.drawRoute(pen, this.path.cells, gold, 2.5);
  }
}
