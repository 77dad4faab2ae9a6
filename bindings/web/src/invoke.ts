// Calls a C function by its declaration. JavaScript passes the arguments in C's order, less those
// that follow from the rest: lengths, capacities and `user`. What C writes comes back as the result.
import abi, { type Slot } from "./abi.js";
import type { Call } from "./call.js";
import { type Codec, codecOf } from "./codecs.js";
import { type ErrorCode, GridwendError, refuse } from "./error.js";
import type { Raw } from "./native.js";

/** The argument for a list that C writes. A single result or a plain list needs none. */
export interface Room {
  /** Left out if C says how many there are. */
  length?: number;
  /** Copies the items out, in place of the usual array. */
  take?(buffer: ArrayBufferLike, address: number, length: number): unknown;
}

/** Takes a list as a typed array, with `each` numbers to an item. */
export function packed(
  Type: new (buffer: ArrayBuffer, address: number, length: number) => { slice(): unknown },
  each = 1,
): Room["take"] {
  return (buffer, address, length) =>
    new Type(buffer as ArrayBuffer, address, each * length).slice();
}

/** Takes a list of letters and their closing NUL. */
export const asText: Room = {
  take: (buffer, address, length) =>
    new TextDecoder().decode(new Uint8Array(buffer, address, length - 1)),
};

type Role = "user" | "length" | "count" | "value" | "in" | "out" | "list";

interface Parameter {
  name: string;
  role: Role;
  codec: Codec;
  /** Of a list: enough for the longest answer so far. */
  capacity: number;
}

function roleOf({ name, type, pointer, constant }: Slot, previous?: Slot, next?: Slot): Role {
  if (name === "user") return "user";
  if (previous?.name === "capacity") return "count";
  if (pointer) return constant ? "in" : next?.name === "capacity" ? "list" : "out";
  return type === "size" && /^(size|capacity|count|.*Count)$/.test(name) ? "length" : "value";
}

const signatures = new Map<string, Parameter[]>();

function signatureOf(name: string): Parameter[] {
  const signature =
    signatures.get(name) ??
    abi.functions[name].map((slot, i, all) => {
      const role = roleOf(slot, all[i - 1], all[i + 1]);
      const isOpaque = role === "user" || slot.type === "arrow";
      const codec = codecOf(name, isOpaque ? { name: "", type: "uint16" } : slot);
      return { name: slot.name, role, codec, capacity: 256 };
    });
  signatures.set(name, signature);
  return signature;
}

function readList(call: Call, codec: Codec, address: number, length: number, room?: Room) {
  if (room?.take) return room.take(call.native.view.buffer, address, length);
  const items = new Array(length);
  for (let i = 0; i < length; ++i) items[i] = codec.read(call, address + i * codec.size);
  return items;
}

function passIn(call: Call, { name, role, codec }: Parameter, value: unknown): Raw {
  if (role === "value") return codec.scalar?.toC(value, name, call) ?? call.add(codec, value, name);
  if (value == null) return 0;
  const isList = codec.packed || Array.isArray(value);
  return isList ? call.addList(codec, value, name) : call.add(codec, value, name);
}

/** One attempt at a call: the numbers that C gets, and how to read what it writes. */
class Attempt {
  values: Raw[] = [];
  results: (() => unknown)[] = [];
  /** The list whose length C chooses. */
  open?: Parameter;
  #count = 0;

  constructor(
    readonly call: Call,
    signature: Parameter[],
    given: unknown[],
  ) {
    let next = 0;
    let length: number | undefined;
    for (const parameter of signature) {
      const { role, name } = parameter;
      if (role === "user") this.values.push(0);
      else if (role === "count") this.values.push((this.#count = call.reserve(4)));
      else if (role === "length") this.values.push(length ?? refuse(name, "from an array", length));
      else {
        const value = given[next++];
        const isResult = role === "out" || role === "list";
        call.length = -1;
        this.values.push(
          isResult ? this.#passOut(parameter, value as Room) : passIn(call, parameter, value),
        );
        if (call.length >= 0) length = call.length;
      }
    }
  }

  get count(): number {
    return this.call.native.view.getUint32(this.#count, true);
  }

  #passOut(parameter: Parameter, room?: Room): number {
    const { call } = this;
    const { role, codec, capacity } = parameter;
    if (role === "list" && room?.length === undefined) this.open = parameter;
    const length = (call.length = room?.length ?? (role === "list" ? capacity : 1));
    if (!Number.isInteger(length) || length < 0) refuse("the count", "0 or more", length);
    const address = call.reserve(length * codec.size);
    this.results.push(() => {
      if (role === "out" && !room) return codec.read(call, address);
      return readList(call, codec, address, role === "list" ? this.count : length, room);
    });
    return address;
  }
}

function isReading(name: string): boolean {
  const [first] = abi.functions[name];
  return !first.kind || first.constant === true;
}

/** Returns the function's one result, or an array of several. */
export function invoke<T>(call: Call, name: string, given: unknown[]): T {
  const { native } = call;
  const outer = native.listener;
  if (outer && !isReading(name)) throw new TypeError("a callback may only read from gridwend");
  native.listener = call;
  try {
    for (;;) {
      const attempt = new Attempt(call, signatureOf(name), given);
      const status = abi.enums.ok[native.exports[`gw_${name}`](...attempt.values)];
      if (call.failure) throw call.failure.error;
      if (status === "ok") {
        const results = attempt.results.map((read) => read());
        return (results.length > 1 ? results : results[0]) as T;
      }
      if (status !== "short_buffer" || !attempt.open) {
        const message = native.text(native.exports.gw_last_message());
        throw new GridwendError(status as ErrorCode, message.replace(/^gw_\w+: /, ""));
      }
      attempt.open.capacity = Math.ceil(1.25 * attempt.count);
    }
  } finally {
    native.listener = outer;
    call.release();
  }
}
