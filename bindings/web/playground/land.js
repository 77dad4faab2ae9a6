// Made-up maps: crags, woods, lakes and a few ruins.
import { World } from "gridwend";

export const [wall, floor, scrub, water] = [0, 1, 2, 4];

/** Numbers from 0 up to 1 that depend on the seed alone. */
export function randomFrom(seed) {
  let state = Math.imul(seed, 2654435761);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** A smooth function from x and y to 0 up to 1, whose bumps are about `span` wide. */
export function noise(random, span) {
  const values = Array.from({ length: 4096 }, random);
  const at = (x, y) => values[(x & 63) + 64 * (y & 63)];
  const mix = (a, b, t) => a + (b - a) * t * t * (3 - 2 * t);
  return (x, y) => {
    const [left, top] = [Math.floor(x / span), Math.floor(y / span)];
    const row = (line) => mix(at(left, line), at(left + 1, line), x / span - left);
    return mix(row(top), row(top + 1), y / span - top);
  };
}

/** Walls round a floor, with a door in two of them. */
export function buildRoom(world, { x, y, width, height }, level = 0) {
  world.fill({ x, y, width, height }, wall, level);
  world.fill({ x: x + 1, y: y + 1, width: width - 2, height: height - 2 }, floor, level);
  world.fill({ x, y: y + (height >> 1), width: 1, height: 2 }, floor, level);
  world.fill({ x: x + (width >> 1), y: y + height - 1, width: 2, height: 1 }, floor, level);
}

/** The terrain of an area, row by row, from two kinds of noise. */
function terrainIn({ x: left = 0, y: top = 0, width, height }, crags, damp) {
  return new Uint16Array(width * height).map((_, i) => {
    const [x, y] = [left + (i % width), top + Math.floor(i / width)];
    if (crags(x, y) > 0.73) return wall;
    const wetness = damp(x, y);
    return wetness > 0.79 ? water : wetness < 0.2 ? scrub : floor;
  });
}

/** Returns a function from any area to its terrain, which is the same whenever it is asked. */
export function makeEndlessLand(seed) {
  const random = randomFrom(seed);
  const [ranges, rocks, damp] = [noise(random, 23), noise(random, 7), noise(random, 41)];
  const crags = (x, y) => 0.8 * ranges(x, y) + 0.42 * rocks(x, y);
  return (area) => terrainIn(area, crags, damp);
}

export function makeLand([width, height], seed) {
  const random = randomFrom(seed);
  const terrain = terrainIn({ width, height }, noise(random, width / 18), noise(random, width / 8));
  const world = World.create(width, height, { terrain });
  for (let ruin = 0; ruin < 3; ++ruin) {
    const x = Math.floor((width * (ruin + 0.1 + 0.25 * random())) / 3);
    const y = Math.floor(height * (ruin % 2 ? 0.08 : 0.55) + height * 0.1 * random());
    buildRoom(world, { x, y, width: Math.floor(width / 5), height: Math.floor(height / 4) });
  }
  return world;
}
