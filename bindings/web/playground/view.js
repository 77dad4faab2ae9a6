/** Pan and zoom. At a zoom of 1 the whole map is in view, and it can never be pushed out of it. */
export class View {
  zoom = 1;
  /** Of the canvas, in pixels. */
  size = [1, 1];
  /** Where the top left corner of the whole view now lies. */
  #corner = [0, 0];

  /** Where a pixel of the whole view now lies. */
  pixelOf(pixel) {
    return pixel.map((at, axis) => this.#corner[axis] + at * this.zoom);
  }

  /** Zooms by `factor`, and brings what was under the pixel `from` to the pixel `to`. */
  move(from, to, factor) {
    const zoom = Math.max(1, this.zoom * factor);
    this.#corner = this.#corner.map((at, axis) => {
      const moved = to[axis] + ((at - from[axis]) * zoom) / this.zoom;
      return Math.min(0, Math.max(moved, this.size[axis] * (1 - zoom)));
    });
    this.zoom = zoom;
  }
}
