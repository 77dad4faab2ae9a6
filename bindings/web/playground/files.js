// Finds the map among the files that a visitor gives, and reads it.
import { readMap } from "gridwend";
import { floor } from "./land.js";

const maxBytes = 64 * 2 ** 20;
const maxCells = 2 ** 22;
const mostChoices = 40;

/** Some of the files that a map names were not given. */
export class MissingFiles extends Error {
  constructor(name, paths) {
    super(
      `${name} needs ${paths.join(" and ")}. Drop ${paths.length > 1 ? "them" : "it"} here too.`,
    );
  }
}

/** The files of a drop and of its folders, as pairs of a path and a `File`. */
export async function filesOf({ items }) {
  const ask = (call) => new Promise((resolve, reject) => call(resolve, reject));
  async function within(entry) {
    if (entry.isFile) return [[entry.fullPath.slice(1), await ask(entry.file.bind(entry))]];
    const [reader, found] = [entry.createReader(), []];
    for (let some; (some = await ask(reader.readEntries.bind(reader))).length > 0;) {
      for (const each of some) found.push(...(await within(each)));
    }
    return found;
  }
  // The items can be asked only while the event lasts.
  const given = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const lists = given.map(([entry, file]) =>
    entry?.isDirectory ? within(entry) : file ? [[file.name, file]] : [],
  );
  return (await Promise.all(lists)).flat();
}

/** Reads those that hold text, into a map from their paths. A folder's pictures and sounds are left. */
export async function textsOf(files) {
  const texts = new Map();
  let bytes = 0;
  for (const [path, file] of files) {
    const start = new Uint8Array(await file.slice(0, 512).arrayBuffer());
    const isUtf16 = start[0] >= 0xfe && start[1] >= 0xfe; // The library explains that better.
    if (start.includes(0) && !isUtf16) continue;
    if ((bytes += file.size) > maxBytes) throw new Error("The playground opens up to 64 MiB.");
    texts.set(path, new Uint8Array(await file.arrayBuffer()));
  }
  return texts;
}

const decode = (bytes) => new TextDecoder().decode(bytes);
const lastPart = (path) => path.split("/").at(-1);

/** How likely a file is to be the map, from 0 for one that only a map can name. */
function rank([path, bytes]) {
  if (/\.(ts[xj]|t[xj]|ldtkl|tiled-(project|session))$|gridwend-rules\.json$/i.test(path)) return 0;
  if (/\.(tm[xj]|ldtk)$/i.test(path)) return 3;
  if (/\.world$/i.test(path)) return 4;
  if (!/\.(json|xml)$/i.test(path)) return 1;
  return /"jsonVersion"|<map\b|"type"\s*:\s*"map"|"renderorder"/.test(decode(bytes)) ? 2 : 0;
}

/** The path of the map among these texts, if there is one. */
export function mapAmong(texts) {
  const [best] = [...texts].map((entry) => [rank(entry), entry[0]]).sort(([a], [b]) => b - a);
  return best?.[0] > 0 ? best[1] : undefined;
}

/** The glyphs of a text map, with floor for those that the library does not know. */
function glyphsOf(text) {
  const glyphs = [...new Set(text.replace(/^\[floor.*|[\r\n]/gm, ""))];
  const isMaze = !glyphs.includes(".");
  const guess = (glyph) =>
    /[#.1-9<>]/.test(glyph) || (glyph === " " && !isMaze) ? undefined : floor;
  return glyphs.map((glyph) => ({
    glyph,
    label: glyph === " " ? "Space" : glyph,
    guess: guess(glyph),
  }));
}

/** What a visitor can call wall or floor: layers, the numbers of a table, or glyphs. */
function choicesOf({ info, layers }, text) {
  const distinct = (items) => [...new Set(items)].slice(0, mostChoices);
  if (info.format === "text") return glyphsOf(text).slice(0, mostChoices);
  if (info.format === "csv") {
    const values = distinct(text.match(/(?<![\w.-])-?\d+(?![\w.])/g) ?? []).sort((a, b) => a - b);
    return values.map((value) => ({ pick: `value:${value}`, label: `The number ${value}` }));
  }
  return distinct(layers.map(({ name }) => name)).map((label) => ({
    pick: `layer:${label}`,
    label,
  }));
}

/** A map and the files that came with it. It is read again when a visitor says what its walls are. */
export class Source {
  /** From a choice's label to the terrain that the visitor has given it. */
  chosen = new Map();
  choices = [];

  constructor(texts, name) {
    this.texts = texts;
    this.name = name;
  }

  /** Resolves to the map's world and what there is to say of it. */
  async read() {
    const text = decode(this.texts.get(this.name));
    // Where the command line would ask for a flag, the page makes the usual choice.
    const remedies = [
      [/unknown glyph/, () => void (this.choices = glyphsOf(text))],
      [/cost.scale/, () => ({ costScale: 10 })],
      [/csv.labels/, () => ({ csvLabels: false })],
      [
        /--wall value/,
        () => void (this.choices = [{ pick: "value:-1", label: "The number -1", guess: floor }]),
      ],
    ];
    for (let more = {}; ;) {
      try {
        const map = await this.#attempt(more);
        const choices = choicesOf(map, text);
        const isNew = choices.some(
          ({ label, guess }) => guess && !this.choices.some((old) => old.label === label),
        );
        const guesses = new Map(this.choices.map(({ label, guess }) => [label, guess]));
        this.choices = choices.map((choice) => ({ guess: guesses.get(choice.label), ...choice }));
        if (!isNew) return map;
        map.world.free();
      } catch (error) {
        const place = remedies.findIndex(([pattern]) => pattern.test(error.message));
        if (place < 0) throw error;
        more = { ...more, ...remedies.splice(place, 1)[0][1]() };
      }
    }
  }

  async #attempt(more) {
    const { name, texts } = this;
    const given = this.choices
      .map((choice) => ({ ...choice, terrain: this.chosen.get(choice.label) ?? choice.guess }))
      .filter(({ terrain }) => terrain !== undefined);
    const missing = new Set();
    const options = {
      name,
      requireWalls: false,
      limits: { maxCells },
      legend: given
        .filter(({ glyph }) => glyph)
        .map(({ glyph, terrain }) => ({ text: glyph, terrain })),
      rules: given.filter(({ pick }) => pick).map(({ pick, terrain }) => ({ pick, terrain })),
      project: [...texts.keys()].find((path) => path.endsWith(".tiled-project")),
      rulesFile: [...texts.keys()].find((path) => lastPart(path) === "gridwend-rules.json"),
      reader: (path) => this.#find(path) ?? (missing.add(lastPart(path)), '<tileset name="none"/>'),
      ...more,
    };
    // A blank tileset stands in for a missing file, so that the others are asked for too.
    const map = await readMap(texts.get(name), options).catch((error) => {
      if (missing.size === 0) throw error;
    });
    const { world, info, layers, floorNames } = map ?? {};
    map?.free();
    if (missing.size === 0 && world.floors.length > 0) return { world, info, layers, floorNames };
    world?.free();
    throw missing.size > 0
      ? new MissingFiles(name, [...missing])
      : new Error(`${name} has no cells.`);
  }

  /** A file that was chosen by itself has lost its folder, so its name is enough. */
  #find(path) {
    const namesake = [...this.texts.keys()].find((given) => lastPart(given) === lastPart(path));
    return this.texts.get(path) ?? this.texts.get(namesake);
  }
}
