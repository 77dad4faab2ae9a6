import { makeEndlessLand } from "./land.js";
import { timed } from "./timings.js";

const side = 32;

function wholeChunksIn(bounds) {
  const [x, y] = [bounds.x, bounds.y].map((at) => side * Math.ceil(at / side));
  const ends = [bounds.x + bounds.width, bounds.y + bounds.height];
  const [right, bottom] = ends.map((at) => side * Math.floor(at / side));
  return { x, y, width: right - x, height: bottom - y };
}

/** Loads and drops the land of an endless floor, as a game would. */
export class Chunks {
  dropped = 0;
  #terrainOf = makeEndlessLand(1);
  /** The area of each, by its corner. */
  #loaded = new Map();

  constructor(world) {
    this.world = world;
  }

  get count() {
    return this.#loaded.size;
  }

  /** Leaves loaded just the chunks that lie wholly within a rectangle. */
  keepWithin(bounds) {
    const { x, y, width, height } = wholeChunksIn(bounds);
    const wanted = new Map();
    for (let top = y; top < y + height; top += side) {
      for (let left = x; left < x + width; left += side) {
        wanted.set(`${left},${top}`, { x: left, y: top, width: side, height: side });
      }
    }
    for (const [key, area] of this.#loaded) {
      if (wanted.has(key)) continue;
      timed("world.unloadChunk", () => this.world.unloadChunk(area));
      this.dropped += 1;
    }
    for (const [key, area] of wanted) {
      if (this.#loaded.has(key)) continue;
      const terrain = this.#terrainOf(area);
      timed("world.loadChunk", () => this.world.loadChunk(area, terrain));
    }
    this.#loaded = wanted;
  }

  /** That of the rectangle that was last kept, with walls where nothing is loaded. */
  terrainIn(bounds) {
    const area = wholeChunksIn(bounds);
    const loaded = this.world.terrain(0, area);
    const terrain = new Uint16Array(bounds.width * bounds.height);
    for (let row = 0; row < area.height; ++row) {
      const start = (area.y + row - bounds.y) * bounds.width + area.x - bounds.x;
      terrain.set(loaded.subarray(row * area.width, (row + 1) * area.width), start);
    }
    return terrain;
  }

  clear() {
    for (const area of this.#loaded.values()) this.world.unloadChunk(area);
    this.#loaded.clear();
  }
}
