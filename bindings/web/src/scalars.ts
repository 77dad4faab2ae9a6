import { refuse } from "./error.js";
import { abi } from "./generated/abi.js";
import { type ArrayType, Pointer, type Scalar, type Slot } from "./layout.js";

const unset = -(2 ** 31);
export const unlimited = 2 ** 31 - 1;
const noBudget = 2n ** 63n - 1n;

export function whole(value: unknown, name: string, least = unset, most = unlimited): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) {
    return value as number;
  }
  return refuse(name, `a whole number from ${least} to ${most}`, value);
}

function real(value: unknown, name: string): number {
  return typeof value === "number" ? value : refuse(name, "a number", value);
}

function unsigned(array: ArrayType): Scalar {
  const most = 256 ** array.BYTES_PER_ELEMENT - 1;
  return { array, isPlain: true, toC: (value, name) => whole(value, name, 0, most) };
}

/** A number of steps, which `round` makes a whole cost. */
function cost(round: (exact: number) => number): Scalar {
  return {
    array: Int32Array,
    toC(value, name, { unit }) {
      if (value === Infinity) return unlimited;
      const rounded = round(real(value, name) * unit);
      if (Math.abs(rounded) < unlimited) return rounded;
      return refuse(name, `under ${unlimited / unit} steps`, value);
    },
    fromC: (raw, { unit }) => (raw === unlimited ? Infinity : (raw as number) / unit),
  };
}

const int64: Scalar = {
  array: BigInt64Array,
  toC: (value, name) =>
    value === Infinity ? noBudget : BigInt(whole(value, name, 0, Number.MAX_SAFE_INTEGER)),
  fromC: (raw) => (raw === unset ? undefined : raw),
};

const scalars: Record<string, Scalar> = {
  uint8: unsigned(Uint8Array),
  uint16: unsigned(Uint16Array),
  uint32: unsigned(Uint32Array),
  int64,
  budget: { ...int64, fromC: (raw) => (raw > Number.MAX_SAFE_INTEGER ? Infinity : raw) },
  float: { array: Float32Array, toC: real },
  double: { array: Float64Array, toC: real },
  cost: cost(Math.round),
  // A limit lets nothing beyond it through. The margin lets a cost that was read come back as itself.
  maxCost: cost((exact) => Math.floor(exact + 1e-6)),
  minCost: cost((exact) => Math.ceil(exact - 1e-6)),
  int32: {
    array: Int32Array,
    isPlain: true,
    toC: (value, name) => (value === Infinity ? unlimited : whole(value, name)),
    fromC: (raw) => (raw === unset ? undefined : raw),
  },
  bool: {
    array: Int32Array,
    toC: (value, name) => (typeof value === "boolean" ? +value : refuse(name, "a boolean", value)),
    fromC: (raw) => raw !== 0,
  },
  buffer: { array: Uint32Array, toC: (value, name, call) => call.addBytes(value, name) },
  text: {
    array: Uint32Array,
    toC: (value, name, call) => call.addText(value, name),
    fromC: (raw, call) => call.native.text(raw as number),
  },
};

function enumeration(choices: string[]): Scalar {
  return {
    array: Int32Array,
    toC(value, name) {
      const place = choices.indexOf(value as string);
      return place >= 0 ? place : refuse(name, `one of ${choices.join(", ")}`, value);
    },
    fromC: (raw) => choices[raw as number],
  };
}

function bitSet(choices: string[]): Scalar {
  const member = enumeration(choices);
  const toC: Scalar["toC"] = (value, name, call) =>
    Array.isArray(value)
      ? value.reduce((bits, item) => bits | (1 << Number(member.toC(item, name, call))), 0)
      : refuse(name, "an array", value);
  return {
    array: Uint32Array,
    toC,
    fromC: (raw) => choices.filter((_, i) => ((raw as number) >> i) & 1),
  };
}

/** Nothing for a struct. */
export function scalarOf({ name, type, of = "" }: Slot): Scalar | undefined {
  switch (type) {
    case "class":
      return {
        array: Uint32Array,
        toC: (value, _, call) => call.addressOf(value, name, of),
        fromC: (raw) => new Pointer(raw as number),
      };
    case "callback":
      return { array: Uint32Array, toC: (value, _, call) => call.listen(name, value) };
    case "enum":
      return enumeration(abi.enums[of]);
    case "set":
      return bitSet(abi.enums[of]);
    default:
      return scalars[type];
  }
}
