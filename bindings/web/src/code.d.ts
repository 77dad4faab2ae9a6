// tools/split.js writes a file like this for each part of the package.
declare module "*.wasm.js" {
  const code: import("./native.js").Code;
  export default code;
}
