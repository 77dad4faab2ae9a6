// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "./parts/maps.js";
import { Handle, type Pointer } from "../handle.js";
import type { Cell } from "../values.js";
import type { MapLayer, Place, MapInfo } from "./types.js";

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
