import { Quadtree, World } from "gridwend";
import { cyan, gold, terrainColour } from "../colours.js";
import { randomFrom, wall } from "../land.js";
import { dots, stroke } from "../pens.js";
import { timed } from "../timings.js";
import { counted, Scene } from "./scene.js";

const [width, height, count, radius] = [96, 64, 3000, 9];

export class QuadtreeScene extends Scene {
  static about =
    "A quadtree follows objects as they swirl. Move the pointer to ask what is within a radius. " +
    "The tree's cells that the circle meets are lit.";
  static canPaint = false;
  static makeWorld = () => World.create(width, height);

  pointer = this.mark(0.42, 0.47, cyan);
  followsPointer = true;
  #tree = this.own(new Quadtree());
  #places = new Float32Array(2 * count);
  #ids;
  #placeOfId;
  #orbits;

  constructor(...given) {
    super(...given);
    const random = randomFrom(7);
    const swarms = [
      [29, 33, 28],
      [70, 21, 19],
      [76, 48, 14],
    ];
    this.#orbits = Array.from({ length: count }, (_, i) => {
      const [x, y, reach] = swarms[(i % 5) % 3];
      const share = 0.03 + 0.97 * random() ** 1.5;
      return { x, y, far: reach * share, angle: Math.PI * (i >> 3) + 6 * share + 1.3 * random() };
    });
    this.#swirl(0);
    const objectAt = (_, i) => ({ at: [...this.#places.subarray(2 * i, 2 * i + 2)] });
    this.#ids = this.#tree.addEach(this.#orbits.map(objectAt));
    this.#placeOfId = new Map(Array.from(this.#ids, (id, i) => [id, i]));
  }

  #swirl(elapsed) {
    this.#orbits.forEach((orbit, i) => {
      orbit.angle += elapsed / 7000;
      this.#places[2 * i] = orbit.x + orbit.far * Math.cos(orbit.angle);
      this.#places[2 * i + 1] = orbit.y + orbit.far * Math.sin(orbit.angle);
    });
  }

  tick(elapsed) {
    this.#swirl(elapsed);
    const [x, y] = this.pointer.cell;
    this.centre = [x + 0.5, y + 0.5];
    timed("tree.moveEach", () => this.#tree.moveEach(this.#ids, this.#places));
    this.hits = timed("tree.within", () => this.#tree.within(this.centre, radius));
    this.summary = `${counted(this.hits.length)} of ${counted(count)} objects are within the circle.`;
  }

  colour() {
    return terrainColour(wall);
  }

  draw(pen) {
    const { box, size } = this.pane;
    const pixel = (x, y) => [box[0] + x * size, box[1] + y * size];
    const pixelOf = (i) => pixel(this.#places[2 * i], this.#places[2 * i + 1]);
    pen.save();
    pen.beginPath();
    pen.rect(...box);
    pen.clip();
    pen.lineWidth = 1;
    for (const { low, high } of this.#tree.cells()) {
      const gaps = this.centre.map((at, axis) => Math.max(low[axis] - at, at - high[axis], 0));
      pen.strokeStyle = Math.hypot(...gaps) <= radius ? `${cyan}88` : "#6c66b055";
      pen.strokeRect(...pixel(...low), (high[0] - low[0]) * size, (high[1] - low[1]) * size);
    }
    pen.fillStyle = "#a79ff0";
    for (let i = 0; i < count; ++i) pen.fillRect(...pixelOf(i), 2, 2);
    const found = Array.from(this.hits, (id) => pixelOf(this.#placeOfId.get(id)));
    dots(pen, found, Math.max(1.2, size / 4.5), gold);
    pen.beginPath();
    pen.arc(...pixel(...this.centre), radius * size, 0, 2 * Math.PI);
    stroke(pen, gold, 2);
    pen.restore();
  }
}
