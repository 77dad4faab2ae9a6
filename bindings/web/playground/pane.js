import { Geometry } from "gridwend";
import { css } from "./colours.js";

const hexLength = 2 / Math.sqrt(3);
/** The centres of these tell where every cell is, since each layout repeats after two. */
const samples = [0, 1, 2].flatMap((y) => [0, 1, 2].map((x) => [x, y]));

/** One floor of a world, and where it lies on the canvas. */
export class Pane {
  #centres;
  /** The columns and rows that may be in view, from the first up to the last. */
  #seen;

  /** Of an endless floor it shows `size` cells, which are blank until `show` is called. */
  constructor(world, floor, [width, height]) {
    this.world = world;
    this.floor = floor;
    this.layout = world.grid.layout;
    this.geometry = new Geometry({ layout: this.layout });
    if (world.isEndless(floor))
      this.show({ x: 0, y: 0, width, height }, new Uint16Array(width * height));
    else this.show(world.bounds(floor), world.terrain(floor));
  }

  /** Goes over to another rectangle of the floor. It must then be fitted again. */
  show(bounds, terrain) {
    Object.assign(this, { bounds, terrain, needsFit: true });
  }

  /** Fills `room` when the view is whole, and grows from there as the view zooms. */
  fit(room, view) {
    const isFlat = this.layout.endsWith("_q");
    const long = this.layout === "square" ? 1 : hexLength;
    const unit = { width: isFlat ? long : 1, height: isFlat ? 1 : long };
    const ends = this.geometry.centres(unit, [this.cell(0), this.cell(this.terrain.length - 1)]);
    const margin = long === 1 ? 1 : 2;
    const span = [0, 1].map((axis) => ends[1][axis] - ends[0][axis] + margin);
    const whole = Math.max(1e-6, Math.min(room.width / span[0], room.height / span[1], 64));
    const size = (this.size = whole * view.zoom);
    const middle = view.pixelOf([room.x + room.width / 2, room.y + room.height / 2]);
    const origin = middle.map((at, axis) => at - (size * (ends[0][axis] + ends[1][axis])) / 2);
    this.tile = { width: unit.width * size, height: unit.height * size, origin };
    this.box = [0, 1].map((axis) => middle[axis] - (size * span[axis]) / 2);
    this.box.push(size * span[0], size * span[1]);

    this.#centres = this.geometry.centres(this.tile, samples);
    const corners = this.geometry.corners(this.tile, [0, 0]);
    this.corners = corners.map((corner) => corner.map((at, axis) => at - this.#centres[0][axis]));
    this.#findSeen(view.size);
    this.needsFit = false;
  }

  cell(index) {
    const { x, y, width } = this.bounds;
    return [x + (index % width), y + Math.floor(index / width), this.floor];
  }

  /** -1 for a cell that is not here. */
  index([x, y, floor = 0]) {
    const { bounds } = this;
    const [column, row] = [x - bounds.x, y - bounds.y];
    const isInside = column >= 0 && column < bounds.width && row >= 0 && row < bounds.height;
    return isInside && floor === this.floor ? row * bounds.width + column : -1;
  }

  isOpen(cell) {
    return this.terrain[this.index(cell)] > 0;
  }

  centre([x, y]) {
    const [first, , across, , , , down] = this.#centres;
    const along = (at, axis) =>
      at + (x >> 1) * (across[axis] - first[axis]) + (y >> 1) * (down[axis] - first[axis]);
    return this.#centres[3 * (y & 1) + (x & 1)].map(along);
  }

  cellAt(pixel) {
    const [x, y] = this.geometry.cellAt(this.tile, pixel);
    return this.index([x, y, this.floor]) < 0 ? undefined : [x, y, this.floor];
  }

  /** The open cell nearest to a point, given as shares of the width and height, that is not taken. */
  openCellNear(across, down, taken = []) {
    const { width, height } = this.bounds;
    const skipped = taken.map((cell) => this.index(cell));
    let [best, least] = [0, Infinity];
    for (let i = 0; i < this.terrain.length; ++i) {
      const distance = ((i % width) - across * width) ** 2 + (i / width - down * height) ** 2;
      if (distance < least && this.terrain[i] > 0 && !skipped.includes(i)) {
        [best, least] = [i, distance];
      }
    }
    return this.cell(best);
  }

  /** The cells of a disc, as pairs of an index and a straight distance in cells. */
  cellsAround(middle, radius) {
    return this.geometry
      .range(middle, radius)
      .map((cell) => [this.index(cell), this.#distance(cell, middle)])
      .filter(([index, away]) => index >= 0 && away <= radius + 0.4);
  }

  /** The cells that share a side with this one. */
  cellsBeside(cell) {
    const [x, y] = cell;
    return samples
      .map(([right, down]) => [x + right - 1, y + down - 1, this.floor])
      .filter((next) => this.index(next) >= 0 && Math.abs(this.#distance(cell, next) - 1) < 0.01);
  }

  #distance(from, to) {
    const [start, end] = [this.centre(from), this.centre(to)];
    return Math.hypot(end[0] - start[0], end[1] - start[1]) / this.size;
  }

  /** Calls `visit(index)` for the cells in view. */
  forEachSeen(visit) {
    const [[left, right], [top, bottom]] = this.#seen;
    for (let row = top; row < bottom; ++row) {
      for (let column = left; column < right; ++column) visit(row * this.bounds.width + column);
    }
  }

  /** Adds the outline of a cell to the pen's path. */
  trace(pen, cell, scale = 1) {
    const [x, y] = this.centre(cell);
    pen.moveTo(x + this.corners[0][0] * scale, y + this.corners[0][1] * scale);
    for (const corner of this.corners) pen.lineTo(x + corner[0] * scale, y + corner[1] * scale);
    pen.closePath();
  }

  /** Adds the side that two cells share to the pen's path. */
  traceSide(pen, from, to) {
    const [start, end] = [this.centre(from), this.centre(to)];
    const [x, y] = start.map((at, axis) => (at + end[axis]) / 2);
    const half = this.layout === "square" ? 0.5 : hexLength / 4;
    const [across, down] = [half * (end[1] - start[1]), half * (start[0] - end[0])];
    pen.moveTo(x - across, y - down);
    pen.lineTo(x + across, y + down);
  }

  /** Fills the cells with `scene.colour(index, terrain)`. */
  paint(pen, scene) {
    const hasShapes = this.size >= (this.layout === "square" ? 9 : 5);
    if (!hasShapes) return this.#paintPixels(pen, scene);
    this.forEachSeen((i) => {
      pen.fillStyle = css(scene.colour(i, this.terrain[i]));
      pen.beginPath();
      this.trace(pen, this.cell(i), this.size > 9 ? 0.95 : 1);
      pen.fill();
    });
  }

  /** A pixel for each cell in view, which is then stretched. */
  #paintPixels(pen, scene) {
    const [[left, right], [top, bottom]] = this.#seen;
    if (left >= right || top >= bottom) return;
    const image = new ImageData(right - left, bottom - top);
    const pixels = new Int32Array(image.data.buffer);
    const { terrain } = this;
    let next = 0;
    this.forEachSeen((i) => (pixels[next++] = scene.colour(i, terrain[i])));
    const sheet = new OffscreenCanvas(image.width, image.height);
    sheet.getContext("2d").putImageData(image, 0, 0);
    const [x, y, width, height] = this.box;
    const [across, down] = [width / this.bounds.width, height / this.bounds.height];
    pen.imageSmoothingEnabled = this.size < 1;
    pen.drawImage(
      sheet,
      x + left * across,
      y + top * down,
      image.width * across,
      image.height * down,
    );
  }

  #findSeen([width, height]) {
    const corners = [0, width].flatMap((x) => [0, height].map((y) => [x, y]));
    const cells = corners.map((pixel) => this.geometry.cellAt(this.tile, pixel));
    const { bounds } = this;
    this.#seen = [bounds.width, bounds.height].map((count, axis) => {
      const places = cells.map((cell) => cell[axis] - (axis === 0 ? bounds.x : bounds.y));
      return [Math.max(0, Math.min(...places) - 2), Math.min(count, Math.max(...places) + 3)];
    });
  }
}
