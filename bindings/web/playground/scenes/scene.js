import { terrainColour } from "../colours.js";
import { token, trail } from "../pens.js";

/** What the board asks of a scene. Its constructor gets the panes of its world. */
export class Scene {
  /** Of the map that is made for it. A scene with a world of its own has `makeWorld` instead. */
  static size = [56, 38];
  static canPaint = true;

  /** What its colours mean, as pairs of a name and a colour. */
  static key = [];

  /** What can be dragged: `{ cell, colour, text }`. One that has a `pixel` is drawn there. */
  markers = [];
  /** Whether the first marker keeps to the pointer. */
  followsPointer = false;
  summary = "";
  #owned = [];
  #earlier;

  /** `earlier` has the cells of its markers when it was last shown on this map. */
  constructor(panes, earlier = []) {
    this.#earlier = earlier;
    this.panes = panes;
    [this.pane] = panes;
    this.world = this.pane.world;
  }

  /** Adds a marker where it last was, or else at these shares of the width and height. */
  mark(across, down, colour, text, pane = this.pane) {
    const last = this.#earlier[this.markers.length];
    const isUsable = last && this.panes.some((each) => each.isOpen(last));
    const cell = isUsable ? last : pane.openCellNear(across, down, this.cellsOfMarkers());
    this.markers.push({ cell, colour, text });
    return this.markers.at(-1);
  }
  cellsOfMarkers() {
    return this.markers.map(({ cell }) => cell);
  }
  moveMarkersOffWalls() {
    for (const marker of this.markers) {
      const pane = this.panes.find((each) => each.index(marker.cell) >= 0);
      if (pane.isOpen(marker.cell)) continue;
      const { x, y, width, height } = pane.bounds;
      const shares = [(marker.cell[0] - x) / width, (marker.cell[1] - y) / height];
      marker.cell = pane.openCellNear(...shares, this.cellsOfMarkers());
    }
  }

  own(handle) {
    this.#owned.push(handle);
    return handle;
  }
  free() {
    for (const handle of this.#owned) handle.free();
  }

  /** Draws the parts of a route that are on the floor shown, and marks where it takes a way. */
  drawRoute(pen, cells, colour, width) {
    const { pane } = this;
    const isStep = (from, to) =>
      (from[2] ?? 0) === (to[2] ?? 0) && pane.geometry.distance(from, to) <= 1;
    const runs = [];
    cells.forEach((cell, i) => {
      if (i === 0 || !isStep(cells[i - 1], cell)) runs.push([]);
      runs.at(-1).push(cell);
    });
    runs.forEach((run, i) => {
      if (pane.index(run[0]) < 0) return;
      const centres = run.map((cell) => pane.centre(cell));
      const radius = Math.max(5, Math.min(0.3 * pane.size, 10));
      trail(pen, centres, colour, width);
      if (i > 0) token(pen, centres[0], radius, colour, "<");
      if (i < runs.length - 1) token(pen, centres.at(-1), radius, colour, ">");
    });
    return runs;
  }

  /** Each route is set a little apart from the last, so that all show where they run together. */
  drawRoutes(pen, routes) {
    const width = Math.max(1.5, Math.min(this.pane.size / 6, 5));
    routes.forEach(({ cells, colour }, i) => {
      const shift = (i - (routes.length - 1) / 2) * (width + 1.5);
      pen.save();
      pen.translate(shift, 1.8 * shift);
      this.drawRoute(pen, cells, colour, width);
      pen.restore();
    });
  }

  mayBeWall() {
    return true;
  }
  /** The world or a marker has changed. */
  update() {}
  colour(index, terrain) {
    return terrainColour(terrain);
  }
  /** Draws over the cells. A scene that has `tick(milliseconds)` is drawn in every frame. */
  draw() {}
}

/** A line for each of some routes, which have a `name`, `cells` and a `remark`. */
export function compared(routes) {
  const told = ({ cells, remark }) =>
    cells.length > 0 ? `${counted(cells.length, "cell")}, ${remark}` : "no route";
  return routes.map((route) => `${route.name}: ${told(route)}.`).join("\n");
}

/** Such as "1 cell" or "2,000 cells". */
export function counted(number, noun = "") {
  const rounded = Math.round(10 * number) / 10;
  return `${rounded.toLocaleString("en")} ${noun && noun + (rounded === 1 ? "" : "s")}`.trim();
}
