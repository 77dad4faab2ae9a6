import abi, { type Slot } from "./abi.js";
import type { Call } from "./call.js";
import { refuse } from "./error.js";
import { type ArrayType, type Scalar, scalarOf, unset, whole } from "./scalars.js";

/** Carries one C type to and from memory. */
export interface Codec {
  size: number;
  scalar?: Scalar;
  /** The typed array that holds a list of these as C does. */
  packed?: ArrayType;
  /** The C function that fills one with its defaults, if there is one. */
  defaults?: string;
  /** A struct keeps the fields that `value` leaves out. */
  write(call: Call, address: number, value: unknown, name: string): void;
  read(call: Call, address: number): unknown;
}

function scalarCodec(scalar: Scalar): Codec {
  const { storage, toC, fromC = (raw) => raw } = scalar;
  return {
    size: storage.array.BYTES_PER_ELEMENT,
    scalar,
    packed: storage.array,
    write(call, address, value, name) {
      const raw = toC(value, name, call); // May grow the memory, and so replace the view.
      storage.set(call.native.view, address, raw);
    },
    read: (call, address) => fromC(storage.get(call.native.view, address), call),
  };
}

const nowhere = -1;

const cell: Codec = {
  size: 12,
  packed: Int32Array as unknown as ArrayType,
  write({ native: { view } }, address, value, name) {
    if (!Array.isArray(value) || value.length < 2 || value.length > 3) {
      refuse(name, "[x, y] or [x, y, floor]", value);
    }
    for (let i = 0; i < 3; ++i) {
      view.setInt32(address + 4 * i, i < value.length ? whole(value[i], name) : 0, true);
    }
  },
  read({ native: { view } }, address) {
    const x = view.getInt32(address, true);
    const y = view.getInt32(address + 4, true);
    const floor = view.getInt32(address + 8, true);
    return floor === 0 ? [x, y] : floor === nowhere ? null : [x, y, floor];
  },
};

function pairCodec(type: string): Codec {
  const half = codecOf(type, abi.structs[type].fields[0]);
  return {
    size: 2 * half.size,
    packed: half.packed,
    write(call, address, value, name) {
      if (!Array.isArray(value) || value.length !== 2) refuse(name, "[x, y]", value);
      half.write(call, address, value[0], name);
      half.write(call, address + half.size, value[1], name);
    },
    read: (call, address) => [half.read(call, address), half.read(call, address + half.size)],
  };
}

/** A field that points to one struct, or to a list whose length is the next field. */
function pointerCodec(target: Codec, isList: boolean): Pick<Codec, "write" | "read"> {
  return {
    write(call, address, value, name) {
      const items = isList ? call.addList(target, value, name) : call.add(target, value, name);
      call.native.view.setUint32(address, items, true);
      if (isList) call.native.view.setUint32(address + 4, call.length, true);
    },
    read: () => undefined,
  };
}

function fieldsOf(type: string) {
  const { fields } = abi.structs[type];
  const isCount = (slot?: Slot) => slot?.type === "size" && slot.name.endsWith("Count");
  return fields.flatMap((field, i) => {
    if (field.name === "user" || (isCount(field) && fields[i - 1].pointer)) return [];
    const codec = codecOf(type, field);
    const { write, read } = field.pointer ? pointerCodec(codec, isCount(fields[i + 1])) : codec;
    const isPlace = !field.pointer && (field.type === "cell" || field.type === "point");
    const required = isPlace && field.name !== "home";
    return [{ name: field.name, offset: field.offset, required, write, read }];
  });
}

/** C++'s defaults, for the structs that C has no `_defaults` call for. */
const implied: Record<string, object> = {
  filter: { teams: 2 ** 32 - 1 },
  object: { teams: 2 ** 32 - 1 },
  occupant: { hasZone: true },
  terrain_rules: { price: unset },
};

function structCodec(type: string): Codec {
  const fields = fieldsOf(type);
  const byName = new Map(fields.map((field) => [field.name, field]));
  const required = fields.filter((field) => field.required);
  const assign = (call: Call, address: number, value: object, name: string) => {
    for (const [key, item] of Object.entries(value)) {
      const field = byName.get(key);
      if (!field) refuse(`a key of ${name}`, `one of ${[...byName.keys()].join(", ")}`, key);
      if (item != null) field.write(call, address + field.offset, item, key);
    }
  };
  return {
    size: abi.structs[type].size,
    defaults: `gw_${type}_defaults`,
    write(call, address, value, name) {
      if (typeof value !== "object" || value === null) refuse(name, "an object", value);
      for (const field of required) {
        const item = (value as Record<string, unknown>)[field.name];
        if (item == null) refuse(field.name, "given", item);
      }
      if (type in implied) assign(call, address, implied[type], name);
      assign(call, address, value, name);
    },
    read(call, address) {
      const value: Record<string, unknown> = {};
      for (const { name, offset, read } of fields) value[name] = read(call, address + offset);
      return value;
    },
  };
}

const structs = new Map([["cell", cell]]);

/** For the slot's own type, or else the one that it points to. */
export function codecOf(owner: string, slot: Slot): Codec {
  const { type } = slot;
  const scalar = scalarOf(owner, slot);
  if (scalar) return scalarCodec(scalar);
  const isPair = type === "offset" || type === "point" || type === "pixel";
  const codec = structs.get(type) ?? (isPair ? pairCodec(type) : structCodec(type));
  structs.set(type, codec);
  return codec;
}
