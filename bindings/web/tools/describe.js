// describe.js DIST HEADER...: reads the C interface, and writes its description to DIST/abi.js.
// Also writes, here, the lists of exports, and abi.c: the callbacks, and checks of every layout.
import { readFileSync, writeFileSync } from "node:fs";

const [dist, ...headers] = process.argv.slice(2);
const read = (path) => readFileSync(path, "utf8").replace(/\/\*[^]*?\*\/|^#.*/gm, "");
const source = headers.map(read).join("\n");
const matches = (pattern, text = source) => [...text.matchAll(pattern)].map((m) => m.slice(1));
const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const bare = (name) => name.replace(/^gw_|_t$/g, "");

const sizes = { char: 1, int8: 1, uint8: 1, uint16: 2, int64: 8, uint64: 8, id: 8, double: 8 };
const callbackTypes = new Map(
  matches(/typedef (\w+) \(\*(\w+)\)\((.*?)\);/gs).map(([result, name, list]) => [
    name,
    [result, list],
  ]),
);
const callbacks = {};
const structs = {};
const cLines = ["#include <gridwend.h>"];

function callback(cName, result, list) {
  callbacks[camelCase(cName)] = { cName, result, list, parameters: parameters(list) };
  return { name: camelCase(cName), cName, type: "callback", pointer: false, constant: true };
}

/** One parameter, or the fields that one line of a struct declares. */
function declared(text) {
  const inline = /(\w+) \(\*(\w+)\)\((.*)\)/s.exec(text);
  if (inline) return [callback(inline[2], inline[1], inline[3])];
  const [, constant, type, stars, names] = /^\s*(const )?(\w+)([* ]*(?:const\*)?)(.*)/s.exec(text);
  if (callbackTypes.has(type)) return [callback(names, ...callbackTypes.get(type))];
  const depth = stars.split("*").length - 1;
  const isText = type === "char" && constant !== undefined;
  const isHandle = source.includes(`typedef struct ${type} ${type};`);
  const pointer = depth > (isText || isHandle || type === "void" ? 1 : 0);
  return names.split(",").map((name) => ({
    name: camelCase(name.trim()),
    cName: name.trim(),
    type: isText ? "text" : isHandle ? "handle" : bare(type),
    kind: isHandle && bare(type),
    pointer,
    constant: depth === 2 ? stars.includes("const") : constant !== undefined,
  }));
}

function parameters(list) {
  return list === "void" ? [] : list.split(/,(?![^(]*\))/).flatMap(declared);
}

function layOut(name) {
  if (structs[name]) return structs[name];
  const [[body]] = matches(new RegExp(`struct gw_${name} \\{(.*?)\\}`, "gs"));
  const fields = body.split(";").slice(0, -1).flatMap(declared);
  const padded = (size, align) => Math.ceil(size / align) * align;
  let [end, widest] = [0, 1];
  for (const field of fields) {
    const isStruct = !field.pointer && source.includes(`struct gw_${field.type} {`);
    const scalar = (!field.pointer && sizes[field.type]) || 4;
    const { size, align } = isStruct ? layOut(field.type) : { size: scalar, align: scalar };
    field.offset = padded(end, align);
    [end, widest] = [field.offset + size, Math.max(widest, align)];
    cLines.push(`_Static_assert(offsetof(gw_${name}, ${field.cName}) == ${field.offset}, "");`);
  }
  cLines.push(`_Static_assert(sizeof(gw_${name}) == ${padded(end, widest)}, "");`);
  return (structs[name] = { size: padded(end, widest), align: widest, fields });
}

for (const [name] of matches(/struct gw_(\w+) \{/g)) layOut(name);

const functions = Object.fromEntries(
  matches(/gw_status gw_(\w+)\((.*?)\);/gs).map(([name, list]) => [name, parameters(list)]),
);

/** The words that all the constants start with, and what follows those in each. */
function enumeration([body]) {
  const names = matches(/GW_(\w+)/g, body).map(([name]) => name.toLowerCase().split("_"));
  const shared = names[0].findIndex((word, i) => names.some((words) => words[i] !== word));
  const prefix = names[0].slice(0, shared).join("_");
  return [prefix, names.map((words) => words.slice(shared).join("_"))];
}

const enums = Object.fromEntries(matches(/enum \{([^=]*?)\}/g).map(enumeration));

// An imported function whose address is taken gets a place in the function table.
for (const [name, { result, list }] of Object.entries(callbacks)) {
  cLines.push(
    `__attribute__((import_module("callbacks"), import_name("${name}")))`,
    `${result} ${name}Callback(${list});`,
    `__attribute__((export_name("address_of_${name}")))`,
    `void* address_of_${name}(void) { return (void*)${name}Callback; }`,
  );
}

function writeExports(module, names) {
  writeFileSync(`${module}.exports`, [...names, "malloc", "free"].map((n) => `_${n}\n`).join(""));
}

// An object literal is made many times faster than an object that gets its fields one by one.
const readers = Object.entries(structs)
  .filter(([, { fields }]) => !fields.some((field) => field.pointer))
  .map(([name, { fields }]) => {
    const reads = fields.map(({ name, offset }, i) => `${name}:f${i}(call,at+${offset})`);
    return `\n${name}:(${fields.map((_, i) => `f${i}`)})=>(call,at)=>({${reads}})`;
  });

const forC = new Set(["cName", "list", "align"]);
const abi = JSON.stringify({ structs, functions, callbacks, enums }, (key, value) =>
  forC.has(key) || value === false ? undefined : value,
);
writeFileSync(`${dist}/abi.js`, `export default ${abi};\nexport const readers = {${readers}};\n`);
writeFileSync("abi.c", cLines.join("\n") + "\n");

const exported = matches(/GW_API [^(]*?(\w+)\(/g).flat();
const inCore = exported.filter((name) => !/_map(_|$)/.test(name));
writeExports("maps", exported);
writeExports("core", inCore);
