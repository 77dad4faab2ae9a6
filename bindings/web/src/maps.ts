import { refuse } from "./error.js";
import { MapFileBase, type MapOptions } from "./generated/api.js";
import { callFree } from "./handle.js";
import { Native } from "./native.js";
import type { Contents } from "./values.js";
import { World } from "./world.js";

/** A map's world, and what else its file says. */
export class MapFile extends MapFileBase {
  /** Freed apart from this. */
  readonly world: World = new World(this.native, this.call("map_world"));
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
  if (contents == null) refuse("the map", "a string or bytes", contents);
  const native = await withReaders();
  const full = { ...rest, reader: (path: string) => reader?.(path) };
  return new MapFile(native, callFree(native, "read_map", name, contents, full));
}

/** As `readMap`, for the world alone. */
export async function loadMap(contents: Contents, options?: MapOptions): Promise<World> {
  const file = await readMap(contents, options);
  file.free();
  return file.world;
}
