import { scores, unpacker } from "./code/shipped.unpacker.js";

/** A module as tools/pack.js leaves it. */
export interface Piece {
  /** Its bytes, once it is unpacked. */
  readonly size: number;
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

let unpackerModule: WebAssembly.Module | undefined;

export function compile({ size, packed }: Piece): WebAssembly.Module {
  unpackerModule ??= new WebAssembly.Module(fromBase64(unpacker));
  const tool = new WebAssembly.Instance(unpackerModule).exports as unknown as Unpacker;
  const memory = new Uint8Array(tool.memory.buffer);
  memory.set(fromBase64(scores), tool.scores_at());
  memory.set(fromBase64(packed), tool.packed_at());
  tool.unpack(size);
  return new WebAssembly.Module(memory.subarray(tool.plain_at(), tool.plain_at() + size));
}
