// What each parameter of each C function is for, which follows from its name and its neighbours.
import abi, { type Slot } from "./abi.js";
import { type Codec, codecOf } from "./codecs.js";

type Role = "user" | "length" | "count" | "value" | "in" | "out" | "list";

export interface Parameter {
  name: string;
  role: Role;
  codec: Codec;
  /** Whether it is a list that C is told the length of. */
  isCounted: boolean;
  /** Of a list: enough for the longest answer so far, unless that was very long. */
  capacity: number;
}

function roleOf({ name, type, pointer, constant }: Slot, previous?: Slot, next?: Slot): Role {
  if (name === "user") return "user";
  if (previous?.name === "capacity") return "count";
  if (pointer) return constant ? "in" : next?.name === "capacity" ? "list" : "out";
  return type === "size" && /^(size|capacity|count|.*Count)$/.test(name) ? "length" : "value";
}

interface Signature {
  symbol: string;
  parameters: Parameter[];
  isReading: boolean;
}

/** By name, without `gw_`. */
export const signatures = new Map(
  Object.entries(abi.functions).map(([name, slots]): [string, Signature] => {
    const roles = slots.map((slot, i) => roleOf(slot, slots[i - 1], slots[i + 1]));
    const parameters = slots.map((slot, i) => {
      const role = roles[i];
      const isCounted = roles[i + 1] === "length";
      const isOpaque = role === "user" || slot.type === "arrow";
      const codec = codecOf(name, isOpaque ? { name: "", type: "uint16" } : slot);
      return { name: slot.name, role, codec, isCounted, capacity: 256 };
    });
    const isReading = !slots[0].kind || slots[0].constant === true;
    return [name, { symbol: `gw_${name}`, parameters, isReading }];
  }),
);
