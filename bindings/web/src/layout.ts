// The shape of the generated tables, and what the codecs that are built from them need of a call.
import type { Native, Raw } from "./native.js";
import type { Piece } from "./packing.js";

/** An object that C has made. */
export class Pointer {
  /** How many handles hold it. */
  owners = 0;
  /** Of a world: whether it has any floor but 0. */
  hasFloors = false;

  constructor(readonly address: number) {}
}

/**
 * How the game writes a cell on floor 0. A world that has floors answers in the same way, so that
 * the cells that the game stores and those that it is given can be compared. One short cell decides.
 */
export const enum Spelling {
  unknown,
  withFloor,
  withoutFloor,
}

/** A parameter of a C function, or a field of a struct. */
export interface Slot {
  name: string;
  /** api/generator/c_layout.py explains these. */
  role: "value" | "in" | "array" | "length" | "out" | "list" | "count" | "hidden";
  /** A scalar's name, a struct's name, or "enum", "set", "class" or "callback". */
  type: string;
  /** Which enumeration or class. */
  of?: string;
  required?: boolean;
}

export interface Struct {
  size: number;
  fields: (Slot & { offset: number })[];
  /** An object literal is made many times faster than an object that gets its fields one by one. */
  reader?: (...fields: Codec["read"][]) => Codec["read"];
}

/** Its structs and functions are those of the parts that have been loaded. */
export interface Abi {
  enums: Record<string, string[]>;
  callbacks: Record<string, { isTest: boolean; slots: Slot[] }>;
  structs: Record<string, Struct>;
  functions: Record<string, { edits: boolean; slots: Slot[] }>;
}

/** What a game downloads only if it imports something that needs it. */
export interface Part extends Pick<Abi, "structs" | "functions"> {
  name: string;
  /** Its modules, which other parts may share. */
  pieces: readonly Piece[];
  /** C lists the addresses of `functions`, and then of these. */
  helpers: string[];
  isLoaded?: boolean;
}

export type ArrayType =
  | Uint8ArrayConstructor
  | Uint16ArrayConstructor
  | Int32ArrayConstructor
  | Uint32ArrayConstructor
  | Float32ArrayConstructor
  | Float64ArrayConstructor
  | BigInt64ArrayConstructor
  | BigUint64ArrayConstructor;

/** A value that is one number in C. */
export interface Scalar {
  /** How it lies in memory. */
  array: ArrayType;
  /** Whether `toC` changes no number that `array` can hold. */
  isPlain?: boolean;
  toC(value: unknown, name: string, call: Context): Raw;
  /** Left out if the number stands for itself. */
  fromC?(raw: Raw, call: Context): unknown;
}

/** Carries one C type to and from memory. */
export interface Codec {
  size: number;
  scalar?: Scalar;
  /** The typed array that holds a list of these as C does. */
  packed?: ArrayType;
  /** Makes an item of a key and its value, where a plain object may stand for a list. */
  fromEntry?: (entry: [string, unknown]) => object;
  /** Fills a struct with its defaults. */
  clear?(call: Context, address: number): void;
  /** A struct keeps the fields that `value` leaves out. */
  write(call: Context, address: number, value: unknown, name: string): void;
  read(call: Context, address: number): unknown;
}

/** A call in progress. Each `add` puts a value into its memory, and returns the address. */
export interface Context {
  native: Native;
  /** The cost of one step. */
  unit: number;
  /** Of the list or text that was added last. */
  length: number;
  spelling: Spelling;
  /** Whether a cell on floor 0 gets a third coordinate. */
  readonly showsFloor: boolean;
  add(codec: Codec, value: unknown, name: string): number;
  addList(codec: Codec, items: unknown, name: string): number;
  addText(value: unknown, name: string): number;
  addBytes(value: unknown, name: string): number;
  addressOf(value: unknown, name: string, kind: string): number;
  listen(name: string, callback: unknown): number;
}
