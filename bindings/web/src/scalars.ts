import type { Slot } from "./abi.js";
import type { Call } from "./call.js";
import { choicesOf } from "./enums.js";
import { refuse } from "./error.js";
import type { Raw } from "./native.js";

export const unset = -(2 ** 31);
export const unlimited = 2 ** 31 - 1;
const noBudget = 2n ** 63n - 1n;

export interface ArrayType {
  new (buffer: ArrayBufferLike, address: number, length: number): Uint8Array;
  BYTES_PER_ELEMENT: number;
}

/** How a number lies in memory. */
export interface Storage {
  array: ArrayType;
  get(view: DataView, address: number): Raw;
  set(view: DataView, address: number, value: Raw): void;
}

/** A value that is one number in C. */
export interface Scalar {
  storage: Storage;
  toC(value: unknown, name: string, call: Call): Raw;
  /** Left out if the number stands for itself. */
  fromC?(raw: Raw, call: Call): unknown;
}

function storage(array: { name: string }): Storage {
  const methods = DataView.prototype as unknown as Record<string, (...all: unknown[]) => Raw>;
  const [get, set] = ["get", "set"].map((verb) => methods[verb + array.name.slice(0, -5)]);
  return {
    array: array as unknown as ArrayType,
    get: (view, address) => get.call(view, address, true),
    set: (view, address, value) => set.call(view, address, value, true),
  };
}

const [i32, u32, i64] = [Int32Array, Uint32Array, BigInt64Array].map(storage);

export function whole(value: unknown, name: string, least = unset, most = unlimited): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) {
    return value as number;
  }
  return refuse(name, `a whole number from ${least} to ${most}`, value);
}

function real(value: unknown, name: string): number {
  return typeof value === "number" ? value : refuse(name, "a number", value);
}

function unsigned(storage: Storage, most: number): Scalar {
  return { storage, toC: (value, name) => whole(value, name, 0, most) };
}

const int64: Scalar = {
  storage: i64,
  toC: (value, name) =>
    value === Infinity ? noBudget : BigInt(whole(value, name, 0, Number.MAX_SAFE_INTEGER)),
  fromC: (raw) => (Number(raw) === unset ? undefined : Number(raw)),
};

const scalars: Record<string, Scalar> = {
  char: unsigned(storage(Uint8Array), 0xff),
  uint8: unsigned(storage(Uint8Array), 0xff),
  uint16: unsigned(storage(Uint16Array), 0xffff),
  uint32: unsigned(u32, 2 ** 32 - 1),
  size: unsigned(u32, 2 ** 32 - 1),
  int64,
  uint64: int64,
  float: { storage: storage(Float32Array), toC: real },
  double: { storage: storage(Float64Array), toC: real },
  int32: {
    storage: i32,
    toC: (value, name) => (value === Infinity ? unlimited : whole(value, name)),
    fromC: (raw) => (raw === unset ? undefined : raw),
  },
  bool: {
    storage: i32,
    toC: (value, name) => (typeof value === "boolean" ? +value : refuse(name, "a boolean", value)),
    fromC: (raw) => raw !== 0,
  },
  id: {
    storage: storage(BigUint64Array),
    toC: (value = 0n, name) => (typeof value === "bigint" ? value : refuse(name, "an id", value)),
  },
  cost: {
    storage: i32,
    toC(value, name, { unit }) {
      const cost = Math.round(real(value, name) * unit);
      if (Math.abs(cost) < unlimited) return cost;
      return value === Infinity
        ? unlimited
        : refuse(name, `under ${unlimited / unit} steps`, value);
    },
    fromC: (raw, { unit }) => (raw === unlimited ? Infinity : (raw as number) / unit),
  },
  text: {
    storage: u32,
    toC: (value, name, call) => call.addText(value, name),
    fromC: (raw, call) => call.native.text(raw as number),
  },
};

function enumeration(choices: string[]): Scalar {
  return {
    storage: i32,
    toC(value, name) {
      const place = choices.indexOf(value as string);
      return place >= 0 ? place : refuse(name, `one of ${choices.join(", ")}`, value);
    },
    fromC: (raw) => choices[raw as number],
  };
}

function bitSet(member: Scalar): Scalar {
  const toC: Scalar["toC"] = (value, name, call) =>
    Array.isArray(value)
      ? value.reduce((bits, item) => bits | (1 << Number(member.toC(item, name, call))), 0)
      : refuse(name, "an array", value);
  return { storage: u32, toC };
}

/** Nothing for a struct. */
export function scalarOf(owner: string, { name, type, kind }: Slot): Scalar | undefined {
  if (kind) return { storage: u32, toC: (value, _, call) => call.addressOf(value, name, kind) };
  if (type === "callback")
    return { storage: u32, toC: (value, _, call) => call.listen(name, value) };
  if (owner === "field_info" && name === "unit") return scalars.int32;
  if (name === "shuns") return bitSet(enumeration(choicesOf("way", "kind") ?? []));
  const choices = type === "int32" && choicesOf(owner, name);
  return choices ? enumeration(choices) : scalars[type];
}
