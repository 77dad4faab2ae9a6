import type { Cell, Cells, Moves, Point } from "./grid.js";
import type { Id } from "./handle.js";

// Lengths are millimetres, times milliseconds and speeds millimetres a second.

export type WayKind = "stairs" | "pit" | "portal" | "ladder" | "spiral" | "duct" | "vent" | "lift";
export type Fit = "no" | "crouched" | "upright";

export interface Body {
  width?: number;
  height?: number;
  moveSpeed?: number;
  climbSpeed?: number;
  hoverHeight?: number;
  flies?: boolean;
  climbs?: boolean;
  opensHatches?: boolean;
  drops?: boolean;
}

export interface Mover extends Moves {
  /** A terrain that is not listed costs its own number; 0 is a wall. */
  costs?: readonly { terrain: number; cost: number }[];
  footprint?: readonly Point[];
  shuns?: readonly WayKind[];
  body?: Body;
}

export interface Way {
  from: Cell;
  to: Cell;
  kind?: WayKind;
  steps?: number;
  oneWay?: boolean;
  cover?: "none" | "open" | "shut";
  opening?: number;
  length?: number;
  lift?: Id;
}

export interface Lift {
  stops: Cells;
  shaft?: Cells;
  speed?: number;
  doorTime?: number;
  doorWidth?: number;
  carLength?: number;
  riderGap?: number;
  steps?: number;
}

export interface Measures {
  cellSize?: number;
  floorHeight?: number;
  crawlHeight?: number;
  crawlWidth?: number;
  widestCroucher?: number;
  tallestCroucher?: number;
  crouchedHeight?: number;
  crouchPace?: number;
  ductPace?: number;
  spiralPace?: number;
  fallSpeed?: number;
  hatchTime?: number;
}

/** Changes to the world for one query. */
export interface Overlay {
  blocked?: Cells;
  dearer?: readonly { cell: Cell; extra: number }[];
  closedWays?: readonly Id[];
  /** Keep to `floor`. */
  oneFloor?: boolean;
  floor?: number;
}
