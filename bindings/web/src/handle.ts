/// <reference lib="esnext.disposable" preserve="true" />
import { Call, type Callbacks } from "./call.js";
import { cell } from "./codecs.js";
import { edits, invoke } from "./invoke.js";
import { type Codec, type Part, Pointer, Spelling } from "./layout.js";
import { type Exported, type Native, native } from "./native.js";
import { toBase64 } from "./packing.js";
import type { Id } from "./values.js";

export type { Pointer };

const abandoned = new FinalizationRegistry<() => void>((free) => free());

function releaser(kind: string, pointer: Pointer) {
  pointer.owners += 1;
  return () => {
    if (--pointer.owners === 0) native.functions[`${kind}_free`](pointer.address);
  };
}

/** @internal Calls a function that is no method, and loads its part of the package if need be. */
export function callFree<T>(part: Part, name: string, ...given: unknown[]): T {
  native.load(part);
  return invoke(new Call(), name, given);
}

/** A class, whatever its constructor takes. */
export type Class<T> = abstract new (...given: never[]) => T;

/** @internal Gives an object that C has loaded or copied the class `type`, which takes `given`. */
export function adopt<T extends Handle>(pointer: Pointer, type: object, ...given: unknown[]): T {
  return Reflect.construct<unknown[], T>(type as never, given).become(pointer);
}

/** What `JSON.stringify` makes of an object. `fromBytes` takes it back, if the class has that. */
export interface Saved {
  gridwend: string;
  /** Its save, in base 64. */
  bytes?: string;
}

/** An object in WebAssembly's memory. */
export class Handle {
  /** @internal */ readonly kind: string;
  /** @internal */ address = 0;
  /** @internal The cost of one step. */ costUnit = 1;
  /** @internal That of its world, which knows whether the world has floors. */ worldPointer: Pointer;
  /** @internal That of the last call that changed it. */ spelling = Spelling.unknown;
  #pointer!: Pointer;
  #release!: () => void;
  #callbacks?: Callbacks;
  #parts?: Handle[];

  /** @internal */
  constructor(part: Part, kind: string, pointer: Pointer, parent?: Handle) {
    if (!(pointer instanceof Pointer)) {
      throw new TypeError(
        `${new.target.name} has no public constructor: use its create or read call`,
      );
    }
    native.load(part);
    this.kind = kind;
    this.worldPointer = parent?.worldPointer ?? pointer;
    this.#hold(pointer);
  }

  /** @internal */
  get native(): Native {
    return native;
  }

  toJSON(): Saved {
    const { toBytes } = this as { toBytes?: () => Uint8Array };
    return { gridwend: this.kind, bytes: toBytes && toBase64(toBytes.call(this)) };
  }

  /**
   * Gives the memory back now, instead of when the garbage collector gets to it. Objects may be
   * freed in any order, and twice.
   */
  free(): void {
    if (native.listener) throw new TypeError("a callback may not free anything");
    if (this.address === 0) return;
    abandoned.unregister(this);
    this.#parts?.forEach((part) => part.free());
    this.#release();
    this.address = 0;
  }

  [Symbol.dispose](): void {
    this.free();
  }

  /** @internal Frees what this new handle holds, and holds another object instead. */
  become(pointer: Pointer): this {
    abandoned.unregister(this);
    this.#release();
    this.#hold(pointer);
    this.refresh();
    return this;
  }

  /** @internal Reads again what JavaScript remembers of the object, which has been replaced. */
  refresh(): void {}

  /** @internal Counts costs in the steps of this mover. */
  measureFor(world: Handle, mover?: Id): void {
    this.costUnit = this.orFree(() => world.call("world_steps", 1, mover));
  }

  /** @internal The rest of making this object. If that is refused, nothing is left behind. */
  orFree<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (!native.listener) this.free();
      throw error;
    }
  }

  /** @internal Frees `part` along with this. */
  own<Part extends Handle>(part: Part): Part {
    (this.#parts ??= []).push(part);
    return part;
  }

  /** @internal A second handle on a world, for an object that outlives this one. */
  share(): this {
    return Reflect.construct(this.constructor, [this.#pointer]);
  }

  /** @internal Asks a batch function about one cell, with none of the cost of `call`. */
  askAbout<T>(ask: Exported, place: unknown, answer: Codec): T {
    const call = new Call(this);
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
    const call = new Call(this, this.#callbacks);
    const result = invoke<T>(call, name, [this, ...given]);
    this.#callbacks = call.callbacks; // A search that is read later still asks them.
    // All of a game shares its world, so one call's way of writing cells is no rule for the next.
    if (call.spelling && this.kind !== "world" && edits(name)) this.spelling = call.spelling;
    return result;
  }

  #hold(pointer: Pointer) {
    this.#pointer = pointer;
    this.address = pointer.address;
    this.#release = releaser(this.kind, pointer);
    abandoned.register(this, this.#release, this);
  }
}
