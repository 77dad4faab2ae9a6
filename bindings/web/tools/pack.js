// Runs the two halves of packer/, which the build has left in the current folder. They make
// WebAssembly a quarter smaller than LZMA does, and a server's gzip undoes the cost of base 64.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { withoutSizes } from "./binary.js";

const unpacker = readFileSync("unpack.wasm");
const [packing, unpacking] = [readFileSync("pack.wasm"), unpacker].map(
  (bytes) => new WebAssembly.Module(bytes),
);

/** A new instance with these buffers filled, and a way to read any of them. */
function start(module, buffers) {
  const { exports } = new WebAssembly.Instance(module);
  const view = (name, size) => Buffer.from(exports.memory.buffer, exports[`${name}_at`](), size);
  for (const [name, bytes] of Object.entries(buffers)) view(name).set(bytes);
  return { ...exports, view };
}

/** Its `pack` suits modules that are like `typical`. Both results are the source of a module. */
export function packerFor(typical) {
  const { plain: sample } = withoutSizes(typical);
  const surveyor = start(packing, { plain: sample });
  const scores = surveyor.view("scores", surveyor.survey(sample.length));
  const exported = (name, bytes) => `export const ${name} = "${bytes.toString("base64")}";\n`;

  function pack(module) {
    const { plain, codeEnd } = withoutSizes(module);
    const writer = start(packing, { scores, plain });
    assert.ok(plain.length <= writer.capacity(), "raise most_bytes in packer/echo.hpp");
    const packed = writer.view("packed", writer.pack(plain.length));
    const reader = start(unpacking, { scores, packed });
    reader.unpack(plain.length);
    assert.ok(reader.view("plain", plain.length).equals(plain), "a piece does not unpack");
    const piece = { size: plain.length, codeEnd, packed: packed.toString("base64") };
    return `export default ${JSON.stringify(piece)};\n`;
  }
  return { pack, unpacker: exported("unpacker", unpacker) + exported("scores", scores) };
}
