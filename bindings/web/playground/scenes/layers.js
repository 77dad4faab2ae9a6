import { CostLayer, forbidden } from "gridwend";
import { css, cyan, gold, mix, rgb, terrainColour } from "../colours.js";
import { wall } from "../land.js";
import { timed } from "../timings.js";
import { compared, Scene } from "./scene.js";

const [fireReach, wardReach] = [7, 3];
const [flame, warded] = [rgb(250, 130, 80), rgb(150, 120, 240)];
const travellers = [
  { name: "Ghost", colour: "#ffffff", fear: 0, heedsWard: false },
  { name: "Imp", colour: gold, fear: 0, heedsWard: true },
  { name: "Pilgrim", colour: cyan, fear: 3, heedsWard: true },
];

export class LayersScene extends Scene {
  static about =
    "The fires F are one cost layer, and the ward W is another that bars its cells. The ghost names " +
    "neither, the imp only the ward, and the pilgrim both. Drag a fire, the ward or either end.";
  static key = [
    ...travellers.map(({ name, colour }) => [name, colour]),
    ["Fire", css(flame)],
    ["Ward", css(warded)],
  ];

  ends = [this.mark(0.04, 0.45, cyan, "A"), this.mark(0.95, 0.5, gold, "B")];
  fires = [this.mark(0.3, 0.42, css(flame), "F"), this.mark(0.62, 0.5, css(flame), "F")];
  ward = this.mark(0.84, 0.5, css(warded), "W");
  #fire = this.own(new CostLayer(this.world));
  #ward = this.own(new CostLayer(this.world));
  /** What each layer holds, by the index of a cell. */
  #heat;
  #barred;

  free() {
    for (const layer of [this.#fire, this.#ward]) layer.remove();
    super.free();
  }

  update() {
    this.#heat = this.#spread(this.#fire, this.fires, fireReach, (away) => fireReach + 1 - away);
    this.#barred = this.#spread(this.#ward, [this.ward], wardReach, () => forbidden);
    const [from, to] = this.cellsOfMarkers();
    this.routes = travellers.map(({ name, colour, fear, heedsWard }) => {
      const layers = [{ layer: this.#fire.id, weight: fear }];
      if (heedsWard) layers.push({ layer: this.#ward.id });
      const search = () => this.world.path(from, to, { overlay: { layers } });
      const { cells } = timed(`world.path, ${name.toLowerCase()}`, search);
      const burns = cells.filter((cell) => this.#heat.has(this.pane.index(cell))).length;
      return { name, colour, cells, remark: `${burns} in the fire` };
    });
    this.summary = compared(this.routes);
  }

  /** Makes the layer `extraAt(distance)` round each marker, and 0 elsewhere. */
  #spread(layer, markers, reach, extraAt) {
    const { pane } = this;
    const extras = new Map();
    for (const { cell } of markers) {
      for (const [index, away] of pane.cellsAround(cell, reach)) {
        extras.set(index, Math.max(extraAt(Math.round(away)), extras.get(index) ?? forbidden));
      }
    }
    const cells = [...extras].map(([index, extra]) => ({ cell: pane.cell(index), extra }));
    layer.clear();
    timed("layer.setEach", () => layer.setEach(cells));
    return extras;
  }

  colour(index, terrain) {
    const ground = terrainColour(terrain);
    if (terrain === wall) return ground;
    if (this.#barred.has(index)) return mix(ground, warded, 0.6);
    return this.#heat.has(index)
      ? mix(ground, flame, this.#heat.get(index) / fireReach / 1.3)
      : ground;
  }

  draw(pen) {
    this.drawRoutes(pen, this.routes);
  }
}
