import { refuse } from "./error.js";
import type { Cell, Grid } from "./grid.js";
import { callFree, Handle } from "./handle.js";
import type { Mover } from "./movers.js";
import { Native } from "./native.js";
import { World, type WorldLimits } from "./world.js";

export type Contents = string | Uint8Array;

export interface LoadLimits {
  maxLoadBytes?: number;
  maxFiles?: number;
  maxDecodedCells?: number;
  maxValues?: number;
  maxLayers?: number;
  maxLevels?: number;
  maxNesting?: number;
  maxMarkupDepth?: number;
  maxReferenceDepth?: number;
}

export interface MapOptions {
  /** For messages, and the path that the files it names start from. */
  name?: string;
  /** Gives a tileset, template or level that the map names. */
  reader?: (path: string) => Contents | undefined;
  grid?: Grid;
  mover?: Mover;
  legend?: readonly { text: string; terrain: number; place?: string }[];
  rules?: readonly { pick: string; terrain?: number }[];
  guess?: boolean;
  requireWalls?: boolean;
  costProperty?: string;
  costScale?: number;
  stairSteps?: number;
  project?: string;
  world?: string;
  level?: string;
  limits?: WorldLimits;
  loadLimits?: LoadLimits;
  maxFileBytes?: number;
}

/** A map's world, and what else its file says. */
export class MapFile extends Handle {
  /** Freed apart from this. */
  readonly world: World = new World(this.native, this.call("map_world"));

  get info(): { format: string; wallRule: string } {
    return this.call("map_get_info");
  }
  get layers(): { name: string; level: string; cells: number }[] {
    return this.call("map_layers");
  }
  get places(): { name: string; className: string; cell: Cell }[] {
    return this.call("map_places");
  }
  get floorNames(): string[] {
    return this.call("map_floor_names");
  }
  /** The cells of the places with this name, or else this class. */
  find(name: string): Cell[] {
    return this.call("map_find", name);
  }
}

let loading: Promise<Native> | undefined;

function withReaders(): Promise<Native> {
  return (loading ??= Native.load(new URL("./maps.wasm", import.meta.url)).catch((error) => {
    loading = undefined;
    throw error;
  }));
}

/** Reads a text, Moving AI, CSV, Tiled or LDtk map. The first call loads the readers. */
export async function readMap(contents: Contents, options: MapOptions = {}): Promise<MapFile> {
  const { name = "the map", reader, ...rest } = options;
  if (contents == null) refuse("the map", "a string or a Uint8Array", contents);
  const native = await withReaders();
  const full = { ...rest, reader: (path: string) => reader?.(path) };
  return new MapFile(native, "map", callFree(native, "read_map", name, contents, full));
}

/** As `readMap`, for the world alone. */
export async function loadMap(contents: Contents, options?: MapOptions): Promise<World> {
  const file = await readMap(contents, options);
  file.free();
  return file.world;
}
