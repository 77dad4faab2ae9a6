import { Geometry } from "gridwend";

const hexLength = 2 / Math.sqrt(3);

/** One floor of a world, and where it lies on the canvas. */
export class Pane {
  #centres;

  constructor(world, floor) {
    this.world = world;
    this.floor = floor;
    this.bounds = world.bounds(floor);
    this.layout = world.grid.layout;
    this.geometry = new Geometry({ layout: this.layout });
    this.terrain = world.terrain(floor);
  }

  /** Whether cells are large enough to have a shape. */
  get isDetailed() {
    return this.size >= 4;
  }

  fit({ x, y, width, height }) {
    const isFlat = this.layout.endsWith("_q");
    const long = this.layout === "square" ? 1 : hexLength;
    const unit = { width: isFlat ? long : 1, height: isFlat ? 1 : long };
    const ends = this.geometry.centres(unit, [this.cell(0), this.cell(this.terrain.length - 1)]);
    const margin = long === 1 ? 1 : 2;
    const span = [0, 1].map((axis) => ends[1][axis] - ends[0][axis] + margin);
    const size = (this.size = Math.max(1e-6, Math.min(width / span[0], height / span[1], 64)));
    const middle = [x + width / 2, y + height / 2];
    const origin = middle.map((at, axis) => at - (size * (ends[0][axis] + ends[1][axis])) / 2);
    this.tile = { width: unit.width * size, height: unit.height * size, origin };
    this.box = [0, 1].map((axis) => middle[axis] - (size * span[axis]) / 2);
    this.box.push(size * span[0], size * span[1]);

    const cells = this.isDetailed ? Array.from(this.terrain, (_, i) => this.cell(i)) : [];
    this.#centres = this.geometry.centres(this.tile, cells);
    const [left, top] = this.centre(this.cell(0));
    const corners = this.geometry.corners(this.tile, this.cell(0));
    this.corners = corners.map((corner) => [corner[0] - left, corner[1] - top]);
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

  centre(cell) {
    return this.#centres[this.index(cell)] ?? this.geometry.centres(this.tile, [cell])[0];
  }

  cellAt(pixel) {
    const [x, y] = this.geometry.cellAt(this.tile, pixel);
    return this.index([x, y, this.floor]) < 0 ? undefined : [x, y, this.floor];
  }

  /** The open cell nearest to a point, given as shares of the width and height. */
  openCellNear(across, down) {
    const { width, height } = this.bounds;
    let [best, least] = [0, Infinity];
    this.terrain.forEach((terrain, i) => {
      const distance = ((i % width) - across * width) ** 2 + (i / width - down * height) ** 2;
      if (terrain !== 0 && distance < least) [best, least] = [i, distance];
    });
    return this.cell(best);
  }

  /** Adds the outline of a cell to the pen's path. */
  trace(pen, cell, scale = 1) {
    const [x, y] = this.centre(cell);
    pen.moveTo(x + this.corners[0][0] * scale, y + this.corners[0][1] * scale);
    for (const corner of this.corners) pen.lineTo(x + corner[0] * scale, y + corner[1] * scale);
    pen.closePath();
  }

  /** `colourOf(index, terrain)` gives red, green and blue. */
  paint(pen, colourOf) {
    if (!this.isDetailed) return this.#paintPixels(pen, colourOf);
    this.terrain.forEach((terrain, i) => {
      pen.fillStyle = `rgb(${colourOf(i, terrain).map(Math.round)})`;
      pen.beginPath();
      this.trace(pen, this.cell(i), this.size > 9 ? 0.95 : 1);
      pen.fill();
    });
  }

  #paintPixels(pen, colourOf) {
    const { width, height } = this.bounds;
    const image = new ImageData(width, height);
    image.data.fill(255);
    this.terrain.forEach((terrain, i) => image.data.set(colourOf(i, terrain), 4 * i));
    const pixels = new OffscreenCanvas(width, height);
    pixels.getContext("2d").putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = this.size < 1;
    pen.drawImage(pixels, ...this.box);
  }
}
