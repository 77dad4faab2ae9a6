// Calls a C function by its declaration. JavaScript passes the arguments in C's order, less those
// that follow from the rest: lengths, capacities and `user`. What C writes comes back as the result.
import type { Call } from "./call.js";
import { cell, codecOf } from "./codecs.js";
import { GridwendError, refuse } from "./error.js";
import { abi } from "./generated/abi.js";
import type { ErrorCode } from "./generated/types.js";
import type { Codec, Slot } from "./layout.js";
import type { Exported, Native, Raw } from "./native.js";
import { unlimited } from "./scalars.js";

interface Parameter extends Pick<Slot, "name" | "role"> {
  codec: Codec;
  /** Whether it is a list that C is told the length of. */
  isCounted: boolean;
  /** Of a list: enough for the longest answer so far, unless that was very long. */
  capacity: number;
}

/** By name, without `gw_`. */
const signatures = new Map<string, { run: Exported; parameters: Parameter[]; edits: boolean }>();

function addSignature(native: Native, name: string) {
  const { edits, slots } = abi.functions[name];
  const parameters = slots.map((slot, i): Parameter => {
    const isCounted = slots[i + 1]?.role === "length";
    return { name: slot.name, role: slot.role, codec: codecOf(slot), isCounted, capacity: 256 };
  });
  return signatures.set(name, { run: native.functions[name], parameters, edits }).get(name)!;
}

/** Whether a function changes its object. */
export const edits = (name: string): boolean => abi.functions[name].edits;

const shortBuffer = 8;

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

/** Takes a list of costs as steps. */
export function inSteps(length: number, unit: number): Room {
  const take: Room["take"] = (buffer, address) => {
    const costs = new Int32Array(buffer, address, length);
    const steps = new Float64Array(length);
    for (let i = 0; i < length; ++i) steps[i] = costs[i] === unlimited ? Infinity : costs[i] / unit;
    return steps;
  };
  return { length, take };
}

/** Takes a list of letters and their closing NUL. */
export const asText: Room = {
  take: (buffer, address, length) =>
    new TextDecoder().decode(new Uint8Array(buffer, address, length - 1)),
};

/** Room for a longer list is not taken again by the next call. */
const mostBytesKept = 2 ** 24;

function readList(call: Call, codec: Codec, address: number, length: number, room?: Room) {
  if (room?.take) return room.take(call.native.view.buffer, address, length);
  const items = new Array(length);
  // The engine inlines the first of these, and routes are most of what is read.
  if (codec === cell) for (let i = 0; i < length; ++i) items[i] = cell.read(call, address + 12 * i);
  else for (let i = 0; i < length; ++i) items[i] = codec.read(call, address + i * codec.size);
  return items;
}

function passIn(call: Call, { name, role, codec, isCounted }: Parameter, value: unknown): Raw {
  if (role === "value") return codec.scalar?.toC(value, name, call) ?? call.add(codec, value, name);
  if (value == null && (codec.scalar || !isCounted)) return 0; // C says if it needs one.
  return role === "in" ? call.add(codec, value, name) : call.addList(codec, value, name);
}

/** Where C writes a result. */
interface Outlet {
  parameter: Parameter;
  room?: Room;
  address: number;
  length: number;
}

function outletFor(call: Call, parameter: Parameter, room?: Room): Outlet {
  const { role, codec, capacity } = parameter;
  const length = (call.length = room?.length ?? (role === "list" ? capacity : 1));
  if (!Number.isInteger(length) || length < 0) refuse("the count", "0 or more", length);
  return { parameter, room, address: call.reserve(length * codec.size), length };
}

/** One attempt at a call: the numbers that C gets, and how to read what it writes. */
class Attempt {
  values: Raw[];
  /** No function has more than two results. */
  #first?: Outlet;
  #last?: Outlet;
  #count = 0;

  constructor(
    readonly call: Call,
    parameters: Parameter[],
    given: unknown[],
  ) {
    const values = (this.values = new Array(parameters.length));
    for (let i = 0, next = 0; i < parameters.length; ++i) {
      const parameter = parameters[i];
      const { role } = parameter;
      if (role === "value" || role === "in" || role === "array")
        values[i] = passIn(call, parameter, given[next++]);
      else if (role === "length") values[i] = call.length;
      else if (role === "count") values[i] = this.#count = call.reserve(4);
      else if (role === "hidden") values[i] = 0;
      else values[i] = this.#passOut(parameter, given[next++] as Room);
    }
  }

  /** The one result, or an array of both. */
  results(): unknown {
    if (!this.#last) return undefined;
    const last = this.#read(this.#last);
    return this.#first ? [this.#read(this.#first), last] : last;
  }

  /** Makes room for the next attempt, if the length of the list is for C to choose. */
  widen(): boolean {
    const { parameter, room } = this.#last!;
    parameter.capacity = Math.ceil(1.25 * this.#listed);
    return room?.length === undefined;
  }

  get #listed(): number {
    return this.call.native.words[this.#count >> 2];
  }

  #passOut(parameter: Parameter, room?: Room): number {
    this.#first = this.#last;
    this.#last = outletFor(this.call, parameter, room);
    return this.#last.address;
  }

  #read({ parameter, room, address, length }: Outlet): unknown {
    const { role, codec, capacity } = parameter;
    if (role === "out") {
      return room
        ? readList(this.call, codec, address, length, room)
        : codec.read(this.call, address);
    }
    if (capacity * codec.size > mostBytesKept) parameter.capacity = Math.ceil(1.25 * this.#listed);
    return readList(this.call, codec, address, this.#listed, room);
  }
}

function refusal(native: Native, status: number): GridwendError {
  const message = native.text(native.exports.gw_last_message());
  const code = abi.enums.error_code[status - 1] ?? "out_of_memory"; // C numbers that one apart.
  return new GridwendError(code as ErrorCode, message.replace(/^gw_\w+: /, ""));
}

/** Returns the function's one result, or an array of several. */
export function invoke<T>(call: Call, name: string, given: unknown[]): T {
  const { native } = call;
  const { run, parameters, edits } = signatures.get(name) ?? addSignature(native, name);
  const outer = native.listener;
  if (outer && edits) throw new TypeError("a callback may only read from gridwend");
  native.listener = call;
  try {
    for (;;) {
      const attempt = new Attempt(call, parameters, given);
      const code = run(...attempt.values);
      if (call.failure) throw call.failure.error;
      if (code === 0) return attempt.results() as T;
      if (code !== shortBuffer || !attempt.widen()) throw refusal(native, code);
    }
  } finally {
    native.listener = outer;
    call.release();
  }
}
