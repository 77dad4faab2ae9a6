// A cell's colour is one number, as it lies in an image, since a large map has millions to fill.
import { floor, scrub, wall } from "./land.js";

export const [gold, cyan, rose] = ["#ffcf70", "#7de8ff", "#ff6b8b"];

export const rgb = (red, green, blue) => 0xff000000 | (blue << 16) | (green << 8) | red;
const partsOf = (colour) => [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255];
export const css = (colour) => `rgb(${partsOf(colour)})`;
export const isBright = (colour) => partsOf(colour).reduce((sum, part) => sum + part) > 340;

export function mix(from, to, share) {
  const ends = partsOf(to);
  return rgb(...partsOf(from).map((part, i) => part + (ends[i] - part) * share));
}

const grounds = [rgb(12, 11, 23), rgb(52, 50, 82), rgb(42, 88, 76), rgb(36, 84, 146)];
const kindOf = (terrain) => (terrain <= floor ? terrain : terrain <= scrub + 1 ? 2 : 3);
export const terrainColour = (terrain) => grounds[kindOf(terrain)];
export const dim = (terrain) => mix(terrainColour(terrain), terrainColour(wall), 0.25);

/** Returns a function from a place in `colours` and a terrain to a colour that lets dear ground show. */
export function overTerrain(colours) {
  const table = grounds.map((ground, kind) =>
    Int32Array.from(colours, (colour) => (kind === floor ? colour : mix(colour, ground, 0.42))),
  );
  return (place, terrain) => table[kindOf(terrain)][place];
}

const embers = [
  rgb(255, 240, 184),
  rgb(255, 190, 104),
  rgb(246, 122, 92),
  rgb(205, 72, 118),
  rgb(134, 52, 140),
  rgb(76, 46, 132),
  rgb(44, 42, 100),
];

/** So many colours that pass evenly through these. */
export function ramp(stops, length) {
  return Array.from({ length }, (_, i) => {
    const place = (i / length) * (stops.length - 1);
    return mix(stops[Math.floor(place)], stops[Math.floor(place) + 1], place % 1);
  });
}

/** From bright to dark. */
export const heat = ramp(embers, 256);
