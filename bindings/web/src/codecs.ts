import { refuse } from "./error.js";
import { abi } from "./generated/abi.js";
import { type Codec, type Context, type Scalar, type Slot, Spelling } from "./layout.js";
import { id } from "./ids.js";
import { scalarOf, whole } from "./scalars.js";
import { load, store } from "./storage.js";
import { coordinatesOf, rectOf, type RectLike } from "./values.js";

function scalarCodec(scalar: Scalar): Codec {
  const { array, toC, fromC } = scalar;
  return {
    size: array.BYTES_PER_ELEMENT,
    scalar,
    packed: array,
    write: (call, address, value, name) =>
      store(call.native, array, address, toC(value, name, call)),
    read: fromC
      ? (call, address) => fromC(load(call.native, array, address), call)
      : (call, address) => load(call.native, array, address),
  };
}

const nowhere = -1;

export const cell: Codec = {
  size: 12,
  packed: Int32Array,
  write(call, address, value, name) {
    const parts = coordinatesOf(value);
    const { length } = parts;
    if (length !== 2 && length !== 3) refuse(name, "[x, y], [x, y, floor] or { x, y }", value);
    const { words } = call.native;
    const at = address >> 2;
    words[at] = whole(parts[0], name);
    words[at + 1] = whole(parts[1], name);
    words[at + 2] = length > 2 ? whole(parts[2], name) : 0;
    if (length === 2) call.spelling = Spelling.withoutFloor;
    else if (parts[2] === 0 && Array.isArray(value)) call.spelling ||= Spelling.withFloor;
  },
  read(call, address) {
    const { words } = call.native;
    const at = address >> 2;
    const floor = words[at + 2];
    if (floor === 0 && !call.showsFloor) return [words[at], words[at + 1]];
    return floor === nowhere ? null : [words[at], words[at + 1], floor];
  },
};

function pairCodec(type: string): Codec {
  const half = codecOf(abi.structs[type].fields[0]);
  return {
    size: 2 * half.size,
    packed: half.packed,
    write(call, address, value, name) {
      const parts = coordinatesOf(value);
      if (parts.length !== 2) refuse(name, "[x, y] or { x, y }", value);
      half.write(call, address, parts[0], name);
      half.write(call, address + half.size, parts[1], name);
    },
    read: (call, address) => [half.read(call, address), half.read(call, address + half.size)],
  };
}

/** A field that points to one struct, or to a list whose length is the next field. */
function pointerWriter(target: Codec, isList: boolean): Codec["write"] {
  return (call, address, value, name) => {
    const items = isList ? call.addList(target, value, name) : call.add(target, value, name);
    call.native.view.setUint32(address, items, true);
    if (isList) call.native.view.setUint32(address + 4, call.length, true);
  };
}

function listReader(item: Codec): Codec["read"] {
  return (call, address) => {
    const [first, length] = call.native.words.subarray(address >> 2);
    return Array.from({ length }, (_, i) => item.read(call, first + i * item.size));
  };
}

function pointerReader(target: Codec): Codec["read"] {
  return (call, address) => {
    const pointer = call.native.words[address >> 2];
    return pointer === 0 ? undefined : target.read(call, pointer);
  };
}

function fieldsOf(type: string) {
  return abi.structs[type].fields.flatMap(({ offset, ...slot }) => {
    const { name, role, required } = slot;
    if (role === "hidden" || role === "length") return [];
    const codec = codecOf(slot);
    const write = role === "value" ? codec.write : pointerWriter(codec, role === "array");
    const read =
      role === "value" ? codec.read : (role === "array" ? listReader : pointerReader)(codec);
    return [{ name, offset, required, write, read }];
  });
}

/** Asks C for the defaults once, and copies them from then on. */
function clearer(type: string, size: number): Codec["clear"] {
  let blank: Int32Array | undefined;
  const ask = (call: Context, address: number) => {
    call.native.bytes(address, size).fill(0);
    call.native.functions[`${type}_defaults`]?.(address);
    return call.native.words.slice(address >> 2, (address + size) >> 2);
  };
  return (call, address) => {
    const defaults = (blank ??= ask(call, address));
    const { words } = call.native;
    for (let i = 0; i < defaults.length; ++i) words[(address >> 2) + i] = defaults[i];
  };
}

const entryReaders: Record<string, Codec["fromEntry"]> = {
  glyph([text, meaning]) {
    const [terrain, place] = [meaning].flat();
    return { text, terrain, place };
  },
  // A key that is not a number stays text, so that the refusal shows it.
  terrain_cost: ([key, cost]) => ({ terrain: /^\d+$/.test(key) ? Number(key) : key, cost }),
};

function structCodec(type: string): Codec {
  const { size, reader } = abi.structs[type];
  const fields = fieldsOf(type);
  const byName = new Map(fields.map((field) => [field.name, field]));
  const required = fields.filter((field) => field.required);
  const assign: Codec["write"] = (call, address, value, name) => {
    for (const key in value as object) {
      const field = byName.get(key);
      if (!field) refuse(`a key of ${name}`, `one of ${[...byName.keys()].join(", ")}`, key);
      const item = (value as Record<string, unknown>)[key];
      if (item != null) field.write(call, address + field.offset, item, key);
    }
  };
  return {
    size,
    clear: clearer(type, size),
    fromEntry: entryReaders[type],
    write(call, address, given, name) {
      const value = type === "rect" ? rectOf(given as RectLike) : given;
      if (typeof value !== "object" || value === null) refuse(name, "an object", value);
      for (const field of required) {
        const item = (value as Record<string, unknown>)[field.name];
        if (item == null) refuse(field.name, "given", item);
      }
      assign(call, address, value, name);
    },
    read: reader?.(...fields.map((field) => field.read)) as Codec["read"], // Only results have one.
  };
}

/** A `gw_bytes`, which is only ever a result. Reading it frees it. */
const bytes: Codec = {
  size: 12,
  write() {},
  read({ native }, address) {
    try {
      const [data, size] = new Uint32Array(native.view.buffer, address, 2);
      return native.bytes(data, size).slice();
    } finally {
      native.exports.gw_bytes_free(address);
    }
  },
};

const structs = new Map(Object.entries({ cell, bytes, id }));

/** For the slot's own type, or else the one that it points to. */
export function codecOf(slot: Slot): Codec {
  const { type } = slot;
  const scalar = scalarOf(slot);
  if (scalar) return scalarCodec(scalar);
  const isPair = type === "offset" || type === "point" || type === "pixel";
  const codec = structs.get(type) ?? (isPair ? pairCodec(type) : structCodec(type));
  structs.set(type, codec);
  return codec;
}
