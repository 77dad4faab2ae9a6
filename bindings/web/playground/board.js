import { cyan, terrainColour } from "./colours.js";
import { Pane } from "./pane.js";
import { stroke, token } from "./pens.js";
import { clearTimings, timed } from "./timings.js";
import { View } from "./view.js";

const sameCell = (a, b) => a.every((part, i) => part === b[i]);
const largestCell = 96;
/** What is shown of a scene whose last update failed. */
const bareMap = { colour: (_, terrain) => terrainColour(terrain), draw() {} };

/** Shows a scene on the canvas, and carries out strokes of the brush. */
export class Board {
  /** A terrain, or "move". */
  brush = 0;
  /** The keyboard's cell, while the keyboard is in use. */
  cursor;
  level;
  scene;
  /** What the scene's last update threw. */
  failure;
  view = new View();
  #cells = document.createElement("canvas");
  #needsUpdate = false;
  #needsPaint = false;
  #needsDraw = false;
  #held;
  /** While the brush is down: the edits that would undo it, and its `last` cell on the map. */
  #stroke;

  constructor(canvas) {
    this.canvas = canvas;
    new ResizeObserver(() => this.#resize()).observe(canvas);
  }

  show(Kind, level, floors) {
    clearTimings();
    this.release();
    const panes = floors.map((floor) => new Pane(level.world, floor, Kind.size));
    const scene = new Kind(panes, level.markers.get(Kind));
    this.level?.markers.set(this.scene.constructor, this.scene.cellsOfMarkers());
    this.scene?.free();
    if (level !== this.level) this.view = new View();
    Object.assign(this, { level, scene, cursor: undefined });
    this.#needsUpdate = true;
    this.#resize();
  }

  paneOf(cell) {
    return this.scene.panes.find((pane) => pane.index(cell) >= 0);
  }

  cellAt(pixel) {
    return this.scene.panes.map((pane) => pane.cellAt(pixel)).find(Boolean);
  }

  setCursor(cell) {
    this.cursor = cell;
    this.#needsDraw = true;
  }

  /** As `View.move`. It zooms about the middle unless it is given a pixel. */
  zoom(factor, from = this.view.size.map((side) => side / 2), to = from) {
    this.view.move(from, to, Math.min(factor, Math.max(1, largestCell / this.scene.pane.size)));
    this.#fit();
  }

  /** Picks up a marker within `reach` pixels, or else begins to paint. */
  press(cell, reach = 0) {
    const centre = (at) => this.paneOf(at).centre(at);
    const [x, y] = centre(cell);
    const away = (marker) => Math.hypot(centre(marker.cell)[0] - x, centre(marker.cell)[1] - y);
    const nearest = this.scene.markers.reduce((a, b) => (away(b) < away(a) ? b : a));
    const onlyMoves = this.brush === "move" || !this.scene.constructor.canPaint;
    if (onlyMoves || away(nearest) <= reach) this.#held = nearest;
    else this.#stroke = { undo: [] };
    this.point(cell);
  }

  /** The pointer or the cursor is now on this cell, or with none it is off the map. */
  point(cell) {
    if (this.#stroke) this.#paint(cell);
    else if (cell && this.#held) this.#move(this.#held, cell);
    else if (cell && this.scene.followsPointer) this.#move(this.scene.markers[0], cell);
  }

  get isPressed() {
    return Boolean(this.#held ?? this.#stroke);
  }

  release() {
    if (this.#stroke?.undo.length > 0) this.level.strokes.push(this.#stroke.undo);
    this.#held = this.#stroke = undefined;
  }

  /** Takes back the stroke in progress, which turns out to have been the start of a pinch. */
  cancel() {
    this.#edit(this.#stroke?.undo ?? []);
    this.#held = this.#stroke = undefined;
  }

  undo() {
    this.release();
    this.#edit(this.level.strokes.pop() ?? []);
  }

  /** Brings the scene and its picture up to date. */
  frame(elapsed) {
    const { scene } = this;
    try {
      if (this.#needsUpdate) {
        [this.#needsUpdate, this.failure] = [false, undefined];
        scene.update();
      }
      if (!this.failure) scene.tick?.(elapsed);
    } catch (error) {
      this.failure = error;
    }
    if (scene.pane.needsFit) this.#fit();
    if (this.cursor && !this.paneOf(this.cursor)) this.cursor = undefined; // The map has moved on.
    const shown = this.failure ? bareMap : scene;
    if (this.#needsPaint) this.#paintCells(shown);
    if (this.#needsPaint || this.#needsDraw || scene.tick) this.#draw(shown);
    this.#needsPaint = this.#needsDraw = false;
  }

  #hasMarker(cell) {
    return this.scene.markers.some((marker) => sameCell(marker.cell, cell));
  }

  #move(marker, cell) {
    if (this.#hasMarker(cell) || !this.paneOf(cell).isOpen(cell)) return;
    marker.cell = cell;
    this.#needsUpdate = true;
    this.#needsPaint ||= !this.scene.tick;
  }

  #paint(to) {
    const { last } = this.#stroke;
    this.#stroke.last = to;
    if (!to) return;
    const pane = this.paneOf(to);
    const edits = pane.geometry
      .line(last && pane === this.paneOf(last) ? last : to, to)
      .map(([x, y]) => [x, y, pane.floor])
      .filter((cell) => pane.index(cell) >= 0 && pane.terrain[pane.index(cell)] !== this.brush)
      .filter((cell) => this.scene.followsPointer || !this.#hasMarker(cell))
      .map((cell) => ({ cell, terrain: this.brush }));
    this.#stroke.undo.push(...this.#edit(edits));
  }

  /** Makes those of the edits that the scene allows, and returns the edits that undo them. */
  #edit(wanted) {
    const { scene } = this;
    const edits = wanted.filter(({ cell, terrain }) => terrain > 0 || scene.mayBeWall(cell));
    if (edits.length === 0) return [];
    const undo = edits.map(({ cell }) => ({ cell, terrain: scene.world.terrainAt(cell) }));
    timed("world.setTerrainEach", () => scene.world.setTerrainEach(edits));
    for (const { cell, terrain } of edits) {
      const pane = this.paneOf(cell);
      if (pane) pane.terrain[pane.index(cell)] = terrain;
    }
    scene.moveMarkersOffWalls();
    this.#needsUpdate = this.#needsPaint = true;
    return undo;
  }

  #resize() {
    this.view.size = [this.canvas.clientWidth, this.canvas.clientHeight];
    for (const canvas of [this.canvas, this.#cells]) {
      [canvas.width, canvas.height] = this.view.size.map((side) =>
        Math.max(1, side * devicePixelRatio),
      );
      canvas.getContext("2d").scale(devicePixelRatio, devicePixelRatio);
    }
    this.view.move([0, 0], [0, 0], 1); // A smaller canvas may have left the map out of view.
    if (this.scene) this.#fit();
  }

  #fit() {
    const { panes } = this.scene;
    const [width, height] = this.view.size;
    const gap = 0.09 * width;
    const each = (width + gap) / panes.length - gap;
    panes.forEach((pane, i) =>
      pane.fit({ x: i * (each + gap), y: 0, width: each, height }, this.view),
    );
    this.#needsPaint = true;
  }

  #paintCells(shown) {
    const pen = this.#cells.getContext("2d");
    pen.clearRect(0, 0, ...this.view.size);
    for (const pane of this.scene.panes) pane.paint(pen, shown);
  }

  #draw(shown) {
    const pen = this.canvas.getContext("2d");
    pen.clearRect(0, 0, ...this.view.size);
    pen.drawImage(this.#cells, 0, 0, ...this.view.size);
    shown.draw(pen);
    for (const { cell, pixel, colour, text } of this.scene.markers) {
      const pane = this.paneOf(cell);
      const radius = Math.max(7, Math.min(0.55 * pane.size, 12));
      token(pen, pixel ?? pane.centre(cell), radius, colour, text);
    }
    if (!this.cursor) return;
    const pane = this.paneOf(this.cursor);
    pen.beginPath();
    pane.trace(pen, this.cursor, Math.max(1.3, 12 / pane.size));
    stroke(pen, "#0c0b17", 5);
    stroke(pen, cyan, 2);
  }
}
