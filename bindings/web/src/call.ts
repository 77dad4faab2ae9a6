import { cell, codecOf } from "./codecs.js";
import { refuse } from "./error.js";
import { abi } from "./generated/abi.js";
import type { Handle, Saved } from "./handle.js";
import { type Codec, type Context, Spelling } from "./layout.js";
import { type Listener, native, type Raw } from "./native.js";
import { fromBase64 } from "./packing.js";
import { listOfCells } from "./values.js";

export type Callbacks = Record<string, (...values: unknown[]) => unknown>;
type Packed = ArrayBufferView & { length: number; BYTES_PER_ELEMENT: number };

/** It knows the buffers of other realms too, such as those of Jest's sandbox. */
export function bytesOf(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const isBuffer = Object.prototype.toString.call(value).endsWith("ArrayBuffer]");
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}

/** Of a callback: its parameters after `user`, and which of them takes its answer. */
function questionOf(name: string) {
  const { isTest, slots } = abi.callbacks[name];
  const out = slots.findIndex((slot) => slot.role === "out");
  return { isTest, slots, codecs: slots.map(codecOf), out, locator: `address_of_${name}` };
}
const questions: Record<string, ReturnType<typeof questionOf>> = {};

/** The memory and the callbacks of one call in progress. */
export class Call implements Context, Listener {
  length = 0;
  /** What a callback threw. It must not unwind the library, so it waits here. */
  failure?: { error: unknown };
  readonly native = native;
  readonly unit: number;
  spelling = Spelling.unknown;
  #stackTop = native.stackTop;
  /** What was too large for the stack. */
  #blocks?: number[];

  constructor(
    readonly owner?: Handle,
    public callbacks?: Callbacks,
  ) {
    this.unit = owner?.costUnit ?? 1;
  }

  get showsFloor(): boolean {
    const { owner } = this;
    return (
      !!owner?.worldPointer.hasFloors && (this.spelling || owner.spelling) === Spelling.withFloor
    );
  }

  reserve(size: number): number {
    const fits = size <= native.stackEnd - native.stackTop;
    const address = fits ? native.stackTop : native.allocate(size);
    if (fits) native.stackTop += (size + 7) & ~7;
    else (this.#blocks ??= []).push(address);
    return address;
  }

  release() {
    native.stackTop = this.#stackTop;
    this.#blocks?.forEach((address) => native.exports.free(address));
  }

  add(codec: Codec, value: unknown, name: string): number {
    return this.#construct(codec, this.reserve(codec.size), value, name);
  }

  addList(codec: Codec, given: unknown, name: string): number {
    let items = codec === cell ? listOfCells(given) : given;
    if (codec.fromEntry && Object.prototype.toString.call(given) === "[object Object]")
      items = Object.entries(given as object).map(codec.fromEntry);
    if (codec.packed && items instanceof codec.packed) return this.#addPacked(codec, items, name);
    if (!Array.isArray(items) && !ArrayBuffer.isView(items)) refuse(name, "an array", items);
    const list = items as unknown[];
    const { length } = list;
    const address = this.reserve(length * codec.size);
    const converted = ArrayBuffer.isView(list) ? this.#convert(codec, list, address) : 0;
    for (let i = converted; i < length; ++i) {
      this.#construct(codec, address + i * codec.size, list[i], name);
    }
    this.length = length;
    return address;
  }

  addText(value: unknown, name: string): number {
    const bytes = typeof value === "string" ? new TextEncoder().encode(value) : bytesOf(value);
    return this.addBytes(bytes ?? refuse(name, "a string or bytes", value), name);
  }

  /** A NUL follows them, so that they can be text. */
  addBytes(value: unknown, name: string): number {
    const inJson = (value as Saved | undefined)?.bytes;
    const given = typeof inJson === "string" ? fromBase64(inJson) : bytesOf(value);
    const bytes = given ?? refuse(name, "a Uint8Array or an ArrayBuffer", value);
    const address = this.reserve(bytes.length + 1);
    native.bytes(address).set(bytes);
    native.view.setUint8(address + bytes.length, 0);
    this.length = bytes.length;
    return address;
  }

  addressOf(value: unknown, name: string, kind: string): number {
    if (value == null) return 0;
    const handle = value as Handle;
    if (handle.kind !== kind) refuse(name, `a gridwend ${kind}`, value);
    if (handle.native !== native) throw new TypeError(`${name} is from another copy of gridwend`);
    if (handle.address === 0) throw new TypeError(`the ${kind} has been freed`);
    return handle.address;
  }

  /** Returns the C function that leads to `callback`, or NULL for none. */
  listen(name: string, callback: unknown): number {
    if (callback == null) return 0;
    if (typeof callback !== "function") refuse(name, "a function", callback);
    this.callbacks = { ...this.callbacks, [name]: callback as Callbacks[string] };
    return native.exports[(questions[name] ??= questionOf(name)).locator]();
  }

  answer(name: string, values: Raw[]): number {
    try {
      return this.failure ? 0 : this.#ask(name, values);
    } catch (error) {
      this.failure = { error };
      return 0;
    }
  }

  #ask(name: string, values: Raw[]): number {
    const { isTest, slots, codecs, out } = questions[name];
    const given = codecs.map((codec, i) => {
      if (!codec.scalar) return codec.read(this, values[i] as number);
      return codec.scalar.fromC && slots[i].role !== "out"
        ? codec.scalar.fromC(values[i], this)
        : values[i];
    });
    const answer = this.callbacks![name](...given);
    if (out < 0) return isTest ? +Boolean(answer) : this.#number(answer, name);
    if (answer == null) return 0;
    codecs[out].write(this, values[out] as number, answer, `the result of ${name}`);
    codecs[out + 1]?.write(this, values[out + 1] as number, this.length, "its size");
    return 1;
  }

  #number(answer: unknown, name: string): number {
    if (answer === ((answer as number) | 0)) return answer as number;
    return refuse(`the result of ${name}`, "a whole number", answer);
  }

  #construct(codec: Codec, address: number, value: unknown, name: string): number {
    codec.clear?.(this, address);
    codec.write(this, address, value, name);
    return address;
  }

  /** Copies a typed array of another type at once. Returns how many items kept their value. */
  #convert({ scalar }: Codec, items: ArrayLike<unknown>, address: number): number {
    if (!scalar?.isPlain) return 0;
    const { length } = items;
    const copy = new (scalar.array as Int32ArrayConstructor)(native.view.buffer, address, length);
    copy.set(items as ArrayLike<number>);
    let kept = items instanceof Uint8Array ? length : 0;
    while (kept < length && copy[kept] === items[kept]) ++kept;
    return kept;
  }

  #addPacked({ size }: Codec, items: Packed, name: string): number {
    const { buffer, byteOffset, byteLength, length } = items;
    const each = size / items.BYTES_PER_ELEMENT;
    if (length % each !== 0) refuse(`the length of ${name}`, `a multiple of ${each}`, length);
    const address = this.reserve(byteLength);
    native.bytes(address).set(new Uint8Array(buffer, byteOffset, byteLength));
    this.length = length / each;
    return address;
  }
}
