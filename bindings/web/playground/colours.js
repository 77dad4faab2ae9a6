import { floor, scrub, wall } from "./land.js";

export const [gold, cyan, rose] = ["#ffcf70", "#7de8ff", "#ff6b8b"];

export const mix = (from, to, share) => from.map((part, i) => part + (to[i] - part) * share);

export function terrainColour(terrain) {
  if (terrain === wall) return [12, 11, 23];
  if (terrain === floor) return [52, 50, 82];
  return terrain <= scrub + 1 ? [42, 88, 76] : [36, 84, 146];
}

const embers = [
  [255, 240, 184],
  [255, 190, 104],
  [246, 122, 92],
  [205, 72, 118],
  [134, 52, 140],
  [76, 46, 132],
  [44, 42, 100],
];

/** From bright at 0 to dark at 1. */
export function heat(share) {
  const place = Math.min(share, 0.999) * (embers.length - 1);
  return mix(embers[Math.floor(place)], embers[Math.floor(place) + 1], place % 1);
}

/** A colour that lets dear terrain show through. */
export function over(terrain, colour) {
  return terrain === floor ? colour : mix(colour, terrainColour(terrain), 0.42);
}
