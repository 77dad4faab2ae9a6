import { decompress } from "./lzma.js";

/** A module as tools/split.js leaves it. */
export interface Piece {
  readonly packed: string;
  isLoaded?: boolean;
}

export function fromBase64(text: string): Uint8Array {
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

/** Undoes `packed` of tools/split.js. */
export function compile({ packed }: Piece): WebAssembly.Module {
  return new WebAssembly.Module(decompress(fromBase64(packed)));
}
