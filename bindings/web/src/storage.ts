// How numbers lie in memory. The engine inlines a switch, as it would not a function for each type.
import type { ArrayType } from "./layout.js";
import type { Native, Raw } from "./native.js";

/** A signed 64-bit number is read as a `number`. */
export function load({ view }: Native, array: ArrayType, address: number): Raw {
  switch (array) {
    case Int32Array:
      return view.getInt32(address, true);
    case BigInt64Array:
      return wide(view.getUint32(address, true), view.getInt32(address + 4, true));
    case Uint32Array:
      return view.getUint32(address, true);
    case Float32Array:
      return view.getFloat32(address, true);
    case Float64Array:
      return view.getFloat64(address, true);
    default:
      return new array(view.buffer as ArrayBuffer, address, 1)[0];
  }
}

/** A small one stays an integer inside the engine. */
function wide(low: number, high: number): number {
  return high === 0 && low < 2 ** 31 ? low | 0 : low + 2 ** 32 * high;
}

export function store({ view }: Native, array: ArrayType, address: number, value: Raw): void {
  if (typeof value === "bigint") view.setBigUint64(address, value, true);
  else if (array === Float32Array) view.setFloat32(address, value, true);
  else if (array === Float64Array) view.setFloat64(address, value, true);
  else if (array === Uint16Array) view.setUint16(address, value, true);
  else if (array === Uint8Array) view.setUint8(address, value);
  else view.setInt32(address, value, true);
}
