import { bytesOf } from "./call.js";
import { refuse } from "./error.js";
import { MapFileBase } from "./generated/maps.js";
import code from "./generated/parts/maps.js";
import type { MapOptions } from "./generated/types.js";
import { callFree } from "./handle.js";
import type { Contents, Loose, MapContents } from "./values.js";
import { World } from "./world.js";

/** A map's world, and what else its file says. */
export class MapFile extends MapFileBase {
  /** Freed apart from this. */
  readonly world: World = new World(this.call("map_world"));
}

function unparsed(contents: MapContents | undefined): Contents | undefined {
  if (typeof contents !== "object" || contents === null || bytesOf(contents))
    return contents as Contents;
  // Phaser's cache of tilemaps wraps each as { format, data }.
  const { format, data } = contents as { format?: unknown; data?: MapContents };
  return typeof format === "number" && data ? unparsed(data) : JSON.stringify(contents);
}

/**
 * Reads a text, Moving AI, CSV, Tiled or LDtk map. The library cannot wait for a reader that gives
 * a promise, so the map is read again once that has settled. The reader is asked once for each file.
 */
export async function readMap(
  contents: MapContents,
  options: Loose<MapOptions> = {},
): Promise<MapFile> {
  const { name = "the map", reader, ...rest } = options;
  const text = unparsed(contents) ?? refuse("the map", "a string, bytes or parsed JSON", contents);
  const files = new Map<string, Contents | undefined>();
  let awaited: Promise<unknown> | undefined;
  const readAtOnce = (path: string) => {
    if (files.has(path)) return files.get(path);
    const answer = reader?.(path);
    const keep = (found?: MapContents) => files.set(path, unparsed(found)).get(path);
    if (typeof (answer as Promise<unknown>)?.then !== "function") return keep(answer);
    throw (awaited = (answer as Promise<MapContents>).then(keep));
  };
  for (;;) {
    try {
      return new MapFile(callFree(code, "read_map", name, text, { ...rest, reader: readAtOnce }));
    } catch (thrown) {
      if (!awaited || thrown !== awaited) throw thrown;
      await awaited;
    }
  }
}

/** As `readMap`, for the world alone. */
export async function loadMap(contents: MapContents, options?: Loose<MapOptions>): Promise<World> {
  const file = await readMap(contents, options);
  file.free();
  return file.world;
}
