import { codecOf } from "./codecs.js";
import { refuse } from "./error.js";
import { abi } from "./generated/abi.js";
import type { Codec, Context } from "./layout.js";
import type { Listener, Native, Raw } from "./native.js";

export type Callbacks = Record<string, (...values: unknown[]) => unknown>;
type Packed = ArrayBufferView & { length: number; BYTES_PER_ELEMENT: number };

const encoder = new TextEncoder();

/** It knows the buffers of other realms too, such as those of Jest's sandbox. */
function bytesOf(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const isBuffer = Object.prototype.toString.call(value).endsWith("ArrayBuffer]");
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}

/** For each callback: its parameters after `user`, and which of them takes its answer. */
const questions = Object.fromEntries(
  Object.entries(abi.callbacks).map(([name, { isTest, slots }]) => {
    const out = slots.findIndex((slot) => slot.role === "out");
    return [
      name,
      { isTest, slots, codecs: slots.map(codecOf), out, locator: `address_of_${name}` },
    ];
  }),
);

/** The memory and the callbacks of one call in progress. */
export class Call implements Context, Listener {
  length = 0;
  /** What a callback threw. It must not unwind the library, so it waits here. */
  failure?: { error: unknown };
  #stackTop: number;
  /** What was too large for the stack. */
  #blocks?: number[];

  constructor(
    readonly native: Native,
    readonly unit = 1,
    public callbacks?: Callbacks,
  ) {
    this.#stackTop = native.stackTop;
  }

  reserve(size: number): number {
    const { native } = this;
    const fits = size <= native.stackEnd - native.stackTop;
    const address = fits ? native.stackTop : native.allocate(size);
    if (fits) native.stackTop += (size + 7) & ~7;
    else (this.#blocks ??= []).push(address);
    return address;
  }

  release() {
    this.native.stackTop = this.#stackTop;
    this.#blocks?.forEach((address) => this.native.exports.free(address));
  }

  add(codec: Codec, value: unknown, name: string): number {
    return this.#construct(codec, this.reserve(codec.size), value, name);
  }

  addList(codec: Codec, items: unknown, name: string): number {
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
    const bytes = typeof value === "string" ? encoder.encode(value) : bytesOf(value);
    return this.addBytes(bytes ?? refuse(name, "a string or bytes", value), name);
  }

  /** A NUL follows them, so that they can be text. */
  addBytes(value: unknown, name: string): number {
    const bytes = bytesOf(value) ?? refuse(name, "a Uint8Array or an ArrayBuffer", value);
    const address = this.reserve(bytes.length + 1);
    this.native.bytes(address).set(bytes);
    this.native.view.setUint8(address + bytes.length, 0);
    this.length = bytes.length;
    return address;
  }

  addressOf(value: unknown, name: string, kind: string): number {
    if (value == null) return 0;
    const handle = value as { kind: string; native: Native; address: number };
    if (handle.kind !== kind) refuse(name, `a gridwend ${kind}`, value);
    if (handle.native !== this.native) throw new TypeError(`${name} belongs to another world`);
    if (handle.address === 0) throw new TypeError(`the ${kind} has been freed`);
    return handle.address;
  }

  /** Returns the C function that leads to `callback`, or NULL for none. */
  listen(name: string, callback: unknown): number {
    if (callback == null) return 0;
    if (typeof callback !== "function") refuse(name, "a function", callback);
    this.callbacks = { ...this.callbacks, [name]: callback as Callbacks[string] };
    return this.native.exports[questions[name].locator]();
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
    const copy = new (scalar.array as Int32ArrayConstructor)(
      this.native.view.buffer,
      address,
      length,
    );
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
    this.native.bytes(address).set(new Uint8Array(buffer, byteOffset, byteLength));
    this.length = length / each;
    return address;
  }
}
