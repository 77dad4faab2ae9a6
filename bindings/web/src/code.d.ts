// tools/split.js writes a file like this for each part of the package.
declare module "*.wasm.js" {
  const code: import("./native.js").Code;
  export default code;
}

// It also writes this one, with both in base 64.
declare module "*.unpacker.js" {
  export const unpacker: string;
  export const scores: string;
}
