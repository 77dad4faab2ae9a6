import { scores, unpacker } from "./code/shipped.unpacker.js";

/** A module as tools/pack.js leaves it. */
export interface Piece {
  /** Its bytes, once it is unpacked. */
  readonly size: number;
  /** Where its last function ends. */
  readonly codeEnd: number;
  readonly packed: string;
  isLoaded?: boolean;
}

/** What packer/unpack.cpp exports. */
interface Unpacker {
  memory: WebAssembly.Memory;
  scores_at(): number;
  packed_at(): number;
  plain_at(): number;
  unpack(size: number): void;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; ++i) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

export function toBase64(bytes: Uint8Array): string {
  const mostArguments = 2 ** 13;
  let letters = "";
  for (let i = 0; i < bytes.length; i += mostArguments) {
    letters += String.fromCharCode(...bytes.subarray(i, i + mostArguments));
  }
  return btoa(letters);
}

/** Undoes `withoutSizes` of tools/binary.js. */
function restoreSizes(bytes: Uint8Array, codeEnd: number) {
  for (let end = codeEnd, at = end; (at = bytes.lastIndexOf(0xd7, at - 1)) > 0;) {
    if (bytes[at + 1] !== 0xd8 || bytes[at + 2] !== 0xd9) continue;
    const size = end - at - 3;
    bytes.set([size | 128, (size >> 7) | 128, size >> 14], at);
    end = at;
  }
}

let unpackerModule: WebAssembly.Module | undefined;

export function compile({ size, codeEnd, packed }: Piece): WebAssembly.Module {
  unpackerModule ??= new WebAssembly.Module(fromBase64(unpacker));
  const tool = new WebAssembly.Instance(unpackerModule).exports as unknown as Unpacker;
  const memory = new Uint8Array(tool.memory.buffer);
  memory.set(fromBase64(scores), tool.scores_at());
  memory.set(fromBase64(packed), tool.packed_at());
  tool.unpack(size);
  const bytes = memory.subarray(tool.plain_at(), tool.plain_at() + size);
  restoreSizes(bytes, codeEnd);
  return new WebAssembly.Module(bytes);
}
