// tools/split.js writes a file like this for each part of the package.
declare module "*.wasm.js" {
  const pieces: readonly import("./packing.js").Piece[];
  export default pieces;
}
