// What the other tools know of WebAssembly's binary format.
import assert from "node:assert/strict";

/** LEB128, with room for a sign, so that it serves for signed numbers too. */
export function varint(number) {
  return number < 64 ? [number] : [(number & 127) | 128, ...varint(number >> 7)];
}

/** Three bytes that are no opcodes. src/packing.ts and packer/syntax.hpp look for them. */
const marker = Buffer.of(0xd7, 0xd8, 0xd9);

/**
 * Puts `marker` in place of the size of each function. A size takes over a byte however well it is
 * packed, and the unpacker can work it out from the next marker, or from `codeEnd`.
 */
export function withoutSizes(module) {
  assert.ok(!module.includes(marker), "the code holds the marker, so choose another");
  const [headerSize, codeSection] = [8, 10];
  let at = headerSize;
  const readNumber = () =>
    module[at] < 128 ? module[at++] : (module[at++] & 127) + 128 * readNumber();
  const readBlock = () => {
    const size = readNumber();
    return module.subarray(at, (at += size));
  };
  while (at < module.length && module[at++] !== codeSection) readBlock();
  if (at === module.length) return { plain: module, codeEnd: 0 };

  const before = module.subarray(0, at);
  readNumber(); // The size of the section, which is about to change.
  const bodies = Array.from({ length: readNumber() }, readBlock);
  const code = Buffer.concat([
    Buffer.from(varint(bodies.length)),
    ...bodies.flatMap((body) => [marker, body]),
  ]);
  const upToEnd = Buffer.concat([before, Buffer.from(varint(code.length)), code]);
  return { plain: Buffer.concat([upToEnd, module.subarray(at)]), codeEnd: upToEnd.length };
}
