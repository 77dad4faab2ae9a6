/// <reference lib="esnext.disposable" preserve="true" />
import { Call, type Callbacks } from "./call.js";
import { cell } from "./codecs.js";
import { invoke } from "./invoke.js";
import type { Codec } from "./layout.js";
import { type Exported, Native } from "./native.js";

const abandoned = new FinalizationRegistry<() => void>((free) => free());

/** @internal How many handles hold one address. */
export interface Owners {
  count: number;
}

function releaser(native: Native, kind: string, address: number, owners: Owners) {
  owners.count += 1;
  return () => {
    if (--owners.count === 0) native.exports[`gw_${kind}_free`](address);
  };
}

/** @internal Calls a function that has no handle for its first argument. */
export function callFree<T>(native: Native, name: string, ...given: unknown[]): T {
  return invoke(new Call(native), name, given);
}

/** A class, whatever its constructor takes. */
export type Class<T> = abstract new (...given: never[]) => T;

/** @internal Gives an object that C has loaded or copied the class `type`, which takes `given`. */
export function adopt<T extends Handle>(address: number, type: object, ...given: unknown[]): T {
  return Reflect.construct<unknown[], T>(type as never, given).become(address);
}

/** An object in WebAssembly's memory. */
export class Handle {
  /** @internal */ readonly native: Native;
  /** @internal */ readonly kind: string;
  /** @internal */ address: number;
  /** @internal The cost of one step. */ unit = 1;
  /** @internal */ readonly owners: Owners;
  #release: () => void;
  #callbacks?: Callbacks;
  #parts?: Handle[];

  /** @internal */
  constructor(native: Native, kind: string, address: number, owners: Owners = { count: 0 }) {
    if (!(native instanceof Native)) {
      throw new TypeError(
        `${new.target.name} has no public constructor: use its create or read call`,
      );
    }
    this.native = native;
    this.kind = kind;
    this.address = address;
    this.owners = owners;
    this.#release = releaser(native, kind, address, owners);
    abandoned.register(this, this.#release, this);
  }

  /**
   * Gives the memory back now, instead of when the garbage collector gets to it. Objects may be
   * freed in any order, and twice.
   */
  free(): void {
    if (this.native.listener) throw new TypeError("a callback may not free anything");
    if (this.address === 0) return;
    abandoned.unregister(this);
    this.#parts?.forEach((part) => part.free());
    this.#release();
    this.address = 0;
  }

  [Symbol.dispose](): void {
    this.free();
  }

  /** @internal Frees what this new handle holds, and holds the object at `address` instead. */
  become(address: number): this {
    abandoned.unregister(this);
    this.#release();
    this.address = address;
    this.#release = releaser(this.native, this.kind, address, this.owners);
    abandoned.register(this, this.#release, this);
    return this;
  }

  /** @internal Frees `part` along with this. */
  own<Part extends Handle>(part: Part): Part {
    (this.#parts ??= []).push(part);
    return part;
  }

  /** @internal Another object of this class, which must be one with no public constructor. */
  sibling(address: number, owners?: Owners): this {
    return Reflect.construct(this.constructor, [this.native, address, owners]);
  }

  /** @internal A second handle, for an object that outlives this one. */
  share(): this {
    return this.sibling(this.address, this.owners);
  }

  /** @internal Asks a batch function about one cell, with none of the cost of `call`. */
  askAbout<T>(ask: Exported, place: unknown, answer: Codec): T {
    const call = new Call(this.native, this.unit);
    try {
      const self = call.addressOf(this, this.kind, this.kind);
      const out = call.reserve(answer.size);
      ask(self, call.add(cell, place, "the cell"), 1, out); // It cannot fail.
      return answer.read(call, out) as T;
    } finally {
      call.release();
    }
  }

  /** @internal Calls the C function `gw_<name>` on this object. */
  call<T = void>(name: string, ...given: unknown[]): T {
    const call = new Call(this.native, this.unit, this.#callbacks);
    const result = invoke<T>(call, name, [this, ...given]);
    this.#callbacks = call.callbacks; // A search that is read later still asks them.
    return result;
  }
}
