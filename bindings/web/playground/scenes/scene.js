import { terrainColour } from "../colours.js";

/** What the board asks of a scene. Its constructor gets the panes of its world. */
export class Scene {
  /** Of the map that is made for it. A scene with a world of its own has `makeWorld` instead. */
  static size = [56, 38];
  static canPaint = true;

  /** What can be dragged: `{ cell, colour, text }`. */
  markers = [];
  /** Whether the first marker keeps to the pointer. */
  followsPointer = false;
  summary = "";
  #owned = [];

  constructor(panes) {
    this.panes = panes;
    [this.pane] = panes;
    this.world = this.pane.world;
  }

  own(handle) {
    this.#owned.push(handle);
    return handle;
  }
  free() {
    for (const handle of this.#owned) handle.free();
  }

  /** The cells of a route that lie on the floor shown, as pixels. */
  centres(cells) {
    return cells.filter((cell) => this.pane.index(cell) >= 0).map((cell) => this.pane.centre(cell));
  }

  /** The world or a marker has changed. */
  update() {}
  colour(index, terrain) {
    return terrainColour(terrain);
  }
  /** Draws over the cells. A scene that has `tick(milliseconds)` is drawn in every frame. */
  draw() {}
}

export const counted = (number) => number.toLocaleString("en");
