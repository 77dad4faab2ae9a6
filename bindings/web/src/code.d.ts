// tools/split.js writes a file like this for each part of the package.
declare module "*.wasm.js" {
  const pieces: readonly import("./packing.js").Piece[];
  export default pieces;
}

// It also writes this one, with both in base 64.
declare module "*.unpacker.js" {
  export const unpacker: string;
  export const scores: string;
}
