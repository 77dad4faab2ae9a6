// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "../code/maps.wasm.js";
import { callFree, Handle, type Pointer } from "../handle.js";
import type { Cell, Cells, Loose } from "../values.js";
import type { MapLayer, Place, MapInfo, Finding, CheckOptions } from "./types.js";

/** A world, and what else its file holds. */
export class MapFileBase extends Handle {
  /** @internal */
  constructor(pointer: Pointer, parent?: Handle) {
    super(code, "map", pointer, parent);
  }
  get info(): MapInfo { return this.call<MapInfo>("map_get_info"); }
  /** The tile or IntGrid layers. */
  get layers(): MapLayer[] { return this.call<MapLayer[]>("map_layers"); }
  /** Named glyphs, objects and entities. */
  get places(): Place[] { return this.call<Place[]>("map_places"); }
  /** The storeys of Tiled, or the depths or levels of LDtk. */
  get floorNames(): string[] { return this.call<string[]>("map_floor_names"); }
  /** The cells of the places with this name, or else this class. */
  find(name: string): Cell[] { return this.call<Cell[]>("map_find", name); }
}

/** What is wrong with a level for a mover that starts on any of the cells. A sound one has nothing. */
export function checkLevel(map: MapFileBase, from: Loose<Cells>, options?: Loose<CheckOptions>): Finding[] { return callFree<Finding[]>(code, "check_level", map, from, options); }
