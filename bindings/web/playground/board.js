import { cyan } from "./colours.js";
import { Pane } from "./pane.js";
import { stroke, token } from "./pens.js";
import { clearTimings, timed } from "./timings.js";

const sameCell = (a, b) => a.every((part, i) => part === b[i]);

/** Shows a scene on the canvas, and carries out strokes of the brush. */
export class Board {
  /** A terrain, or "move". */
  brush = 0;
  /** The keyboard's cell, while the keyboard is in use. */
  cursor;
  scene;
  #cells = document.createElement("canvas");
  #needsUpdate = false;
  #needsPaint = false;
  #needsDraw = false;
  #held;
  #last;

  constructor(canvas) {
    this.canvas = canvas;
    new ResizeObserver(() => this.#fit()).observe(canvas);
  }

  show(Kind, world, floors) {
    clearTimings();
    const scene = new Kind(floors.map((floor) => new Pane(world, floor)));
    this.scene?.free();
    this.scene = scene;
    this.cursor = this.#held = this.#last = undefined;
    this.#needsUpdate = true;
    this.#fit();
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

  /** Picks up a marker within `reach` pixels, or else begins to paint. */
  press(cell, reach = 0) {
    const centre = (at) => this.paneOf(at).centre(at);
    const [x, y] = centre(cell);
    const away = (marker) => Math.hypot(centre(marker.cell)[0] - x, centre(marker.cell)[1] - y);
    const nearest = this.scene.markers.reduce((a, b) => (away(b) < away(a) ? b : a));
    const onlyMoves = this.brush === "move" || !this.scene.constructor.canPaint;
    const isNear = !this.scene.followsPointer && away(nearest) <= reach;
    this.#held = onlyMoves || isNear ? nearest : undefined;
    this.#last = cell;
    this.point(cell);
  }

  /** The pointer or the cursor is now on this cell. */
  point(cell) {
    if (this.#held) this.#move(this.#held, cell);
    else if (this.#last) this.#paint(cell);
    else if (this.scene.followsPointer) this.#move(this.scene.markers[0], cell);
  }

  get isPressed() {
    return this.#last !== undefined;
  }

  release() {
    this.#held = this.#last = undefined;
  }

  /** Brings the scene and its picture up to date. */
  frame(elapsed) {
    const { scene } = this;
    if (this.#needsUpdate) {
      this.#needsUpdate = false;
      scene.update();
    }
    scene.tick?.(elapsed);
    if (this.#needsPaint) this.#paintCells();
    if (this.#needsPaint || this.#needsDraw || scene.tick) this.#draw();
    this.#needsPaint = this.#needsDraw = false;
  }

  #hasMarker(cell) {
    return this.scene.markers.some((marker) => sameCell(marker.cell, cell));
  }

  #move(marker, cell) {
    if (this.#hasMarker(cell) || this.scene.world.cellInfo(cell).entryCost === 0) return;
    marker.cell = cell;
    this.#needsUpdate = true;
    this.#needsPaint ||= !this.scene.tick;
  }

  #paint(to) {
    const pane = this.paneOf(to);
    const line = pane.geometry.line(pane === this.paneOf(this.#last) ? this.#last : to, to);
    const isFree = (cell) => this.scene.followsPointer || !this.#hasMarker(cell);
    const edits = line
      .map(([x, y]) => [x, y, pane.floor])
      .filter((cell) => pane.index(cell) >= 0 && pane.terrain[pane.index(cell)] !== this.brush)
      .filter(isFree)
      .map((cell) => ({ cell, terrain: this.brush }));
    this.#last = to;
    if (edits.length === 0) return;
    timed("world.setTerrainEach", () => pane.world.setTerrainEach(edits));
    for (const { cell, terrain } of edits) pane.terrain[pane.index(cell)] = terrain;
    this.#needsUpdate = this.#needsPaint = true;
  }

  #fit() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    for (const canvas of [this.canvas, this.#cells]) {
      canvas.width = Math.max(1, width * devicePixelRatio);
      canvas.height = Math.max(1, height * devicePixelRatio);
      canvas.getContext("2d").scale(devicePixelRatio, devicePixelRatio);
    }
    const panes = this.scene?.panes ?? [];
    const gap = 0.09 * width;
    const each = (width + gap) / panes.length - gap;
    panes.forEach((pane, i) => pane.fit({ x: i * (each + gap), y: 0, width: each, height }));
    this.#needsPaint = true;
  }

  #paintCells() {
    const pen = this.#cells.getContext("2d");
    pen.clearRect(0, 0, this.canvas.clientWidth, this.canvas.clientHeight);
    for (const pane of this.scene.panes) pane.paint(pen, this.scene.colour.bind(this.scene));
  }

  #draw() {
    const pen = this.canvas.getContext("2d");
    const whole = [0, 0, this.canvas.clientWidth, this.canvas.clientHeight];
    pen.clearRect(...whole);
    pen.drawImage(this.#cells, ...whole);
    this.scene.draw(pen);
    for (const { cell, colour, text } of this.scene.markers) {
      const pane = this.paneOf(cell);
      token(pen, pane.centre(cell), Math.max(7, Math.min(0.55 * pane.size, 12)), colour, text);
    }
    if (!this.cursor) return;
    const pane = this.paneOf(this.cursor);
    pen.beginPath();
    pane.trace(pen, this.cursor, Math.max(1.3, 12 / pane.size));
    stroke(pen, "#0c0b17", 5);
    stroke(pen, cyan, 2);
  }
}
