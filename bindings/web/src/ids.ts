// An id has 64 bits in C: a slot in the low half, and a generation in the high one. Here it is a
// number, so that JSON keeps it. That is C's own number while it fits in 53 bits. A later generation
// takes the bits of a negative double instead, which is finite since no slot reaches 2^30.
import { refuse } from "./error.js";
import type { Codec } from "./layout.js";

const bits = new DataView(new ArrayBuffer(8));
const sign = 2 ** 31;

function idOf(slot: number, generation: number): number {
  if (generation < 2 ** 21) return generation * 2 ** 32 + slot;
  bits.setUint32(0, sign + slot);
  bits.setUint32(4, generation);
  return bits.getFloat64(0);
}

/** Writes C's form of an id. A `bigint` is taken too. */
function store(view: DataView, address: number, given: unknown, name: string): void {
  const value = typeof given === "bigint" ? Number(given) : (given as number);
  if (!(Number.isSafeInteger(value) || (Number.isFinite(value) && value < 0)))
    refuse(name, "an id", given);
  bits.setFloat64(0, value);
  const slot = value < 0 ? bits.getUint32(0) - sign : value >>> 0;
  const generation = value < 0 ? bits.getUint32(4) : value / 2 ** 32;
  view.setUint32(address, slot, true);
  view.setUint32(address + 4, generation, true);
}

export const id: Codec = {
  size: 8,
  scalar: {
    array: BigUint64Array,
    toC(value = 0, name) {
      store(bits, 0, value, name);
      return bits.getBigUint64(0, true);
    },
    fromC: (raw) => idOf(Number(BigInt(raw) & 0xffffffffn), Number(BigInt(raw) >> 32n)),
  },
  write: (call, address, value, name) => store(call.native.view, address, value, name),
  read: ({ native: { words } }, address) =>
    idOf(words[address >> 2] >>> 0, words[(address >> 2) + 1] >>> 0),
};

/** Takes a list of ids as a typed array. */
export function takeIds(buffer: ArrayBufferLike, address: number, length: number): Float64Array {
  const halves = new Uint32Array(buffer, address, 2 * length);
  const ids = new Float64Array(length);
  for (let i = 0; i < length; ++i) ids[i] = idOf(halves[2 * i], halves[2 * i + 1]);
  return ids;
}
