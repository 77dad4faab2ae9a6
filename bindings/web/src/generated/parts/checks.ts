// This file is generated from api/ by scripts/generate. Do not edit it.
import pieces from "../../code/checks.wasm.js";
import type { Part } from "../../layout.js";

const part: Part = {
  name: "checks",
  pieces,
  structs: {
    finding: { size: 16, fields: [{"name": "kind", "role": "value", "type": "enum", "of": "finding", "offset": 0}, {"name": "cells", "role": "array", "type": "cell", "required": false, "offset": 4}, {"name": "cellCount", "role": "length", "type": "uint32", "offset": 8}, {"name": "name", "role": "value", "type": "text", "offset": 12}], reader: (f0, f1, f2) => (call, at) => ({ kind: f0(call, at + 0), cells: f1(call, at + 4), name: f2(call, at + 12) }) },
    check_options: { size: 20, fields: [{"name": "mover", "role": "in", "type": "mover", "offset": 0}, {"name": "minArea", "role": "value", "type": "int32", "offset": 4}, {"name": "ignore", "role": "array", "type": "text", "offset": 8}, {"name": "ignoreCount", "role": "length", "type": "uint32", "offset": 12}, {"name": "hasDefaults", "role": "hidden", "type": "bool", "offset": 16}] },
  },
  functions: {
    check_level: {"edits": false, "slots": [{"name": "map", "role": "value", "type": "class", "of": "map"}, {"name": "from", "role": "array", "type": "cell", "required": false}, {"name": "fromCount", "role": "length", "type": "uint32"}, {"name": "options", "role": "in", "type": "check_options"}, {"name": "out", "role": "list", "type": "finding"}, {"name": "capacity", "role": "length", "type": "uint32"}, {"name": "count", "role": "count", "type": "uint32"}]},
  },
  helpers: ["check_options_defaults"],
};
export default part;
