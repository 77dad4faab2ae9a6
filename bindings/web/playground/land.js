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

export function makeLand([width, height], seed) {
  const random = randomFrom(seed);
  const [crags, damp] = [noise(random, width / 18), noise(random, width / 8)];
  const terrain = Uint16Array.from({ length: width * height }, (_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    if (crags(x, y) > 0.73) return wall;
    return damp(x, y) > 0.79 ? water : damp(x, y) < 0.2 ? scrub : floor;
  });
  const world = World.create(width, height, { terrain });
  for (let ruin = 0; ruin < 3; ++ruin) {
    const x = Math.floor((width * (ruin + 0.1 + 0.25 * random())) / 3);
    const y = Math.floor(height * (ruin % 2 ? 0.08 : 0.55) + height * 0.1 * random());
    buildRoom(world, { x, y, width: Math.floor(width / 5), height: Math.floor(height / 4) });
  }
  return world;
}
