// split.js BINARYEN FOLDER PART...: cuts whole.wasm into pieces that share one memory, and writes
// them into FOLDER as JavaScript modules, with one for each part that lists the pieces it needs.
//
// The linker's map of a part lists every function and constant that the part can reach. What the
// same parts reach goes into one piece, so nothing is shipped twice, and what the core reaches stays
// in the core. A piece puts its functions into the core's table, through which the others call them.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [binaryen, folder, ...parts] = process.argv.slice(2);
/** A piece has about 1 KiB of imports, so what would be a smaller one than this joins another. */
const leastBytes = 1500;
const everyOther = parts.filter((part) => part !== "core").join("-");
const fileOf = (piece) => `${piece === everyOther ? "shared" : piece}.piece.js`;
const features = [
  ...["bulk-memory", "multivalue", "mutable-globals"],
  ...["nontrapping-float-to-int", "reference-types", "sign-ext", "simd"],
].map((name) => `--enable-${name}`);

const run = (tool, ...list) => execFileSync(join(binaryen, tool), [...features, ...list]);

/** The functions of a link, in order, and its constants. */
function readLinkMap(name) {
  const items = [];
  const bytes = readFileSync(`${name}.wasm`);
  let [section, functions, header] = ["", 0, 0];
  for (const line of readFileSync(`${name}.map`, "utf8").split("\n")) {
    const [, address, offset, size, indent, key] =
      /^ *(\S+) +(\S+) +(\S+)( +)(.*)/.exec(line) ?? [];
    if (indent === " ") section = key;
    const at = parseInt(offset, 16);
    // The offset of a constant leaves out the number and the length that begin its section.
    if (key === "DATA") header = 2 + bytes.subarray(at + 1).findIndex((byte) => byte < 128);
    if (!key?.includes(":(")) continue;
    const item = { key, offset: at + header, size: parseInt(size, 16) };
    if (section === "CODE") items.push({ ...item, index: functions++ });
    if (section === ".rodata") items.push({ ...item, address: parseInt(address, 16) });
  }
  return items;
}

/** By the names of the parts that need them, with dashes between. */
function choosePieces() {
  const reached = parts.map((part) => new Set(readLinkMap(part).map(({ key }) => key)));
  const pieces = new Map();
  for (const item of readLinkMap("whole")) {
    const users = parts.filter((_, i) => reached[i].has(item.key));
    if (users.length === 0) throw new Error(`no part reaches ${item.key}`);
    if (users.includes("core")) continue;
    const name = users.join("-");
    if (!pieces.has(name)) pieces.set(name, []);
    pieces.get(name).push(item);
  }
  return withoutSmall(pieces);
}

const codeIn = (items) => items.reduce((sum, item) => sum + (item.address ? 0 : item.size), 0);

/** Moves each small piece into one that all of its parts load. `everyOther` is the last resort. */
function withoutSmall(pieces) {
  const kept = new Map([...pieces].filter(([, items]) => codeIn(items) >= leastBytes));
  if (!kept.has(everyOther)) kept.set(everyOther, []);
  const hosts = [...kept.keys()].map((name) => name.split("-")).sort((a, b) => a.length - b.length);
  for (const [name, items] of pieces) {
    const host = hosts.find((users) => name.split("-").every((part) => users.includes(part)));
    if (!kept.has(name)) kept.get(host.join("-")).push(...items);
  }
  return kept;
}

/** LEB128, with room for a sign, so that it serves for signed numbers too. */
function varint(number) {
  return number < 64 ? [number] : [(number & 127) | 128, ...varint(number >> 7)];
}

/** Moves constants out of `whole` into a data section, which is the last section of a module. */
function takeData(whole, items) {
  const runs = [];
  for (const { address, offset, size } of items.filter((item) => item.address)) {
    const last = runs.at(-1);
    if (last && last.address + last.size === address) last.size += size;
    else runs.push({ address, offset, size });
  }
  const [active, i32Const, end, dataSection] = [0, 0x41, 0x0b, 11];
  const segments = runs.flatMap(({ address, offset, size }) => {
    const bytes = [...whole.subarray(offset, offset + size)];
    whole.fill(0, offset, offset + size);
    return [active, i32Const, ...varint(address), end, ...varint(size), ...bytes];
  });
  const body = [...varint(runs.length), ...segments];
  return Buffer.from(runs.length > 0 ? [dataSection, ...varint(body.length), ...body] : []);
}

function optimised(name, data = Buffer.of()) {
  const choices = [
    // Inlining large functions would make it larger.
    "--one-caller-inline-max-function-size=20",
    // Turning branches into selects would slow the route search.
    "--skip-pass=remove-unused-brs",
    // The lowest addresses are the far end of the stack, and those after the constants are zero.
    "--low-memory-unused",
    "--zero-filled-memory",
  ];
  run("wasm-opt", "-Os", ...choices, `piece-${name}.wasm`, "-o", `best-${name}.wasm`);
  const bytes = Buffer.concat([readFileSync(`best-${name}.wasm`), data]);
  new WebAssembly.Module(bytes); // It throws if the piece is not valid.
  return bytes;
}

/** LZMA makes it a quarter smaller than a server's gzip, which then undoes the cost of base 64. */
function packed(input) {
  const flags = ["--format=lzma", "--lzma1=preset=9e,pb=0,dict=1MiB"];
  return execFileSync("xz", flags, { input }).toString("base64");
}

const startOf = (name) => readLinkMap(name).find(({ key }) => key.includes("__wasm_call_ctors"));
if (startOf("core").size !== startOf("whole").size)
  throw new Error("the core lacks a static constructor: see whole_exports in CMakeLists.txt");

const pieces = choosePieces();
const whole = readFileSync("whole.wasm");
const data = new Map([...pieces].map(([name, items]) => [name, takeData(whole, items)]));
const indices = (items) => items.filter((item) => !item.address).map(({ index }) => index);
const manifest = [...pieces].map(([name, items]) => [name, ...indices(items)].join("\n"));
writeFileSync("manifest.txt", manifest.join("\n\n"));
writeFileSync("uncut.wasm", whole);
const outputs = ["--out-prefix=piece-", "-o", "piece-core.wasm"];
run("wasm-split", "--multi-split", "--manifest=manifest.txt", ...outputs, "uncut.wasm");

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const name of ["core", ...pieces.keys()]) {
  const text = `export default { packed: "${packed(optimised(name, data.get(name)))}" };\n`;
  writeFileSync(join(folder, fileOf(name)), text);
}
for (const part of parts) {
  const names = ["core", ...pieces.keys()].filter((name) => name.split("-").includes(part));
  const imports = names.map((name, i) => `import piece${i} from "./${fileOf(name)}";\n`);
  const list = names.map((_, i) => `piece${i}`).join(", ");
  writeFileSync(join(folder, `${part}.wasm.js`), `${imports.join("")}export default [${list}];\n`);
}
