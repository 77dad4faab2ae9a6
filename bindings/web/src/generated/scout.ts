// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "./parts/scout.js";
import { adopt, callFree, type Class, Handle, type Pointer } from "../handle.js";
import type { Bytes, Cell, Id, Loose } from "../values.js";
import type { Region } from "./types.js";
import type { WorldBase } from "./core.js";

/** Names the regions of one mover. If doors are walls to that mover, they are a building's rooms. */
export class RegionMapBase extends Handle {
  /** Every read answers for the world as it is then. */
  constructor(world: WorldBase, mover?: Id) { super(code, "region_map", callFree<Pointer>(code, "region_map_create", world, mover), world); this.measureFor(world, mover); }
  /** The name of the cell's region, if the mover can stand there. */
  nameAt(cell: Loose<Cell>): number | undefined { return this.call<number | undefined>("region_map_name_at", cell); }
  /** Whether some region has the name. */
  contains(name: number): boolean { return this.call<boolean>("region_map_contains", name); }
  /** The size and bounds of the region with this name. */
  region(name: number): Region { return this.call<Region>("region_map_region", name); }
  /** The names of all regions, in order. */
  names(): number[] { return this.call<number[]>("region_map_names"); }
  /** The cells of the region with this name. */
  cells(name: number): Cell[] { return this.call<Cell[]>("region_map_cells", name); }
  /** The names of the regions that have come, gone, grown or shrunk since `clearChanged`. */
  changed(): number[] { return this.call<number[]>("region_map_changed"); }
  /** Empty the list of `changed`. */
  clearChanged(): void { return this.call<void>("region_map_clear_changed"); }
  /** The mover that the map is for. */
  get mover(): Id { return this.call<Id>("region_map_mover"); }
  /** A save of what `changed` compares with, which `fromBytes` loads. */
  toBytes(): Uint8Array { return this.call<Uint8Array>("region_map_to_bytes"); }
  /** Load a save, onto the world that was saved with it. */
  static fromBytes<T extends Handle>(this: Class<T>, world: WorldBase, bytes: Bytes): T { return adopt(callFree<Pointer>(code, "region_map_from_bytes", world, bytes), this, world); }
  /** A copy, on a copy of its world. */
  clone(world: WorldBase): this { return adopt(this.call<Pointer>("region_map_clone", world), this.constructor, world); }
  /** Come level with `other`, after the worlds have. */
  copyFrom(other: RegionMapBase): void { this.call<void>("region_map_copy_from", other); this.refresh(); }
}

/** Finds what is nearest by walking, searching no farther than it must. */
export class ScoutBase extends Handle {
  /** It keeps its memory from one search to the next. */
  constructor(world: WorldBase, mover?: Id) { super(code, "scout", callFree<Pointer>(code, "scout_create", world, mover), world); this.measureFor(world, mover); }
}
