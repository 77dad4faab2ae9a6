// The WebAssembly is text inside JavaScript modules, and is compiled by the first call that needs it.
// So there is no file for a bundler to find, and nothing to wait for at import.
import { GridwendError } from "./error.js";
import { abi } from "./generated/abi.js";
import core from "./generated/parts/core.js";
import type { Part } from "./layout.js";
import { compile } from "./packing.js";
import { readReal, writeReal } from "./reals.js";

export type Raw = number | bigint;
export type Exported = (...values: Raw[]) => number;

/** Takes the callbacks of the call in progress. */
export interface Listener {
  answer(name: string, values: Raw[]): number;
}

const stackSize = 2 ** 16;

/** The core module and its memory, which the modules of every other part share. */
export class Native {
  /** Those of the core module. */
  exports!: Record<string, Exported>;
  /** The C interface, by name without `gw_`, as far as it has been loaded. */
  readonly functions: Record<string, Exported> = {};
  view!: DataView;
  words!: Int32Array;
  /** The free part of a stack for the arguments and results of calls. */
  stackTop = 0;
  stackEnd = 0;
  listener?: Listener;

  load(part: Part): void {
    if (part.isLoaded) return;
    if (!this.exports) this.#start();
    if (part !== core) this.load(core);
    for (const piece of part.pieces) {
      if (piece.isLoaded) continue;
      // It puts its functions into the core's table, and its constants into the core's memory.
      new WebAssembly.Instance(compile(piece), { "": this.exports });
      piece.isLoaded = true;
    }
    const table = this.exports.__indirect_function_table as unknown as WebAssembly.Table;
    const addresses = this.words.subarray(this.exports[`functions_of_${part.name}`]() >> 2);
    [...Object.keys(part.functions), ...part.helpers].forEach((name, i) => {
      this.functions[name] = table.get(addresses[i]);
    });
    Object.assign(abi.structs, part.structs);
    Object.assign(abi.functions, part.functions);
    part.isLoaded = true;
  }

  #start() {
    const [piece] = core.pieces;
    const module = compile(piece);
    this.exports = new WebAssembly.Instance(module, this.#imports(module)).exports as never;
    piece.isLoaded = true;
    this.#viewMemory();
    this.exports._initialize();
    this.stackTop = this.allocate(stackSize);
    this.stackEnd = this.stackTop + stackSize;
  }

  allocate(size: number): number {
    const address = size < 2 ** 31 ? this.exports.malloc(size) : 0;
    if (address === 0)
      throw new GridwendError("out_of_memory", `there is no room for ${size} bytes`);
    return address;
  }

  bytes(address: number, size?: number): Uint8Array {
    return new Uint8Array(this.view.buffer, address, size);
  }

  text(address: number): string {
    const rest = this.bytes(address);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  #viewMemory() {
    const { buffer } = this.exports.memory as unknown as WebAssembly.Memory;
    this.view = new DataView(buffer);
    this.words = new Int32Array(buffer);
  }

  #imports(module: WebAssembly.Module): WebAssembly.Imports {
    const noSuchCall = 52; // WASI's ENOSYS: the library gets no files and no terminal.
    const provided: Record<string, (...values: number[]) => unknown> = {
      emscripten_notify_memory_growth: () => this.#viewMemory(),
      random_get: (address, size) => {
        crypto.getRandomValues(this.bytes(address, size) as Uint8Array<ArrayBuffer>);
        return 0;
      },
      environ_sizes_get: (count, size) => {
        for (const address of [count, size]) this.view.setUint32(address, 0, true);
        return 0;
      },
      environ_get: () => 0,
      write_real: (address, number, isFloat) => {
        const text = writeReal(number, isFloat !== 0);
        return new TextEncoder().encodeInto(text, this.bytes(address, text.length)).written;
      },
      read_real: (address, size, result) => {
        const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
        const number = readReal(decoder.decode(this.bytes(address, size)));
        this.view.setFloat64(result, number ?? 0, true);
        return number !== undefined;
      },
    };
    const imports: WebAssembly.Imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      if (from === "callbacks")
        provided[name] = (_user, ...values) => this.listener?.answer(name, values);
      const refusal = from === "env" ? -noSuchCall : noSuchCall;
      (imports[from] ??= {})[name] = provided[name] ?? (() => refusal);
    }
    return imports;
  }
}

export const native = new Native();
