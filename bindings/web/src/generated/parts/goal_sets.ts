// This file is generated from api/ by scripts/generate. Do not edit it.
import pieces from "../../code/goal_sets.wasm.js";
import type { Part } from "../../layout.js";

const part: Part = {
  name: "goal_sets",
  pieces,
  structs: {
    goal_set_options: { size: 12, fields: [{"name": "nextTo", "role": "value", "type": "bool", "offset": 0}, {"name": "within", "role": "value", "type": "int32", "offset": 4}, {"name": "hasDefaults", "role": "hidden", "type": "bool", "offset": 8}], reader: (f0, f1) => (call, at) => ({ nextTo: f0(call, at + 0), within: f1(call, at + 4) }) },
  },
  functions: {
    goal_set_create: {"edits": false, "slots": [{"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "options", "role": "in", "type": "goal_set_options"}, {"name": "result", "role": "out", "type": "class", "of": "goal_set"}]},
    goal_set_add: {"edits": true, "slots": [{"name": "set", "role": "value", "type": "class", "of": "goal_set"}, {"name": "cell", "role": "value", "type": "cell", "required": true}]},
    goal_set_add_each: {"edits": true, "slots": [{"name": "set", "role": "value", "type": "class", "of": "goal_set"}, {"name": "cells", "role": "array", "type": "cell", "required": false}, {"name": "cellCount", "role": "length", "type": "uint32"}]},
    goal_set_remove: {"edits": true, "slots": [{"name": "set", "role": "value", "type": "class", "of": "goal_set"}, {"name": "cell", "role": "value", "type": "cell", "required": true}]},
    goal_set_clear: {"edits": true, "slots": [{"name": "set", "role": "value", "type": "class", "of": "goal_set"}]},
    goal_set_count: {"edits": false, "slots": [{"name": "set", "role": "value", "type": "class", "of": "goal_set"}, {"name": "cell", "role": "value", "type": "cell", "required": true}, {"name": "result", "role": "out", "type": "uint32"}]},
    goal_set_size: {"edits": false, "slots": [{"name": "set", "role": "value", "type": "class", "of": "goal_set"}, {"name": "result", "role": "out", "type": "uint32"}]},
    goal_set_cells: {"edits": false, "slots": [{"name": "set", "role": "value", "type": "class", "of": "goal_set"}, {"name": "out", "role": "list", "type": "cell"}, {"name": "capacity", "role": "length", "type": "uint32"}, {"name": "count", "role": "count", "type": "uint32"}]},
    goal_set_get_options: {"edits": false, "slots": [{"name": "set", "role": "value", "type": "class", "of": "goal_set"}, {"name": "result", "role": "out", "type": "goal_set_options"}]},
    goal_set_to_bytes: {"edits": false, "slots": [{"name": "set", "role": "value", "type": "class", "of": "goal_set"}, {"name": "result", "role": "out", "type": "bytes"}]},
    goal_set_from_bytes: {"edits": false, "slots": [{"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "bytes", "role": "value", "type": "buffer"}, {"name": "byteCount", "role": "length", "type": "uint32"}, {"name": "result", "role": "out", "type": "class", "of": "goal_set"}]},
    goal_set_clone: {"edits": false, "slots": [{"name": "set", "role": "value", "type": "class", "of": "goal_set"}, {"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "result", "role": "out", "type": "class", "of": "goal_set"}]},
    goal_set_copy_from: {"edits": true, "slots": [{"name": "set", "role": "value", "type": "class", "of": "goal_set"}, {"name": "other", "role": "value", "type": "class", "of": "goal_set"}]},
  },
  helpers: ["goal_set_options_defaults", "goal_set_free"],
};
export default part;
