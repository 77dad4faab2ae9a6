// This file is generated from api/ by scripts/generate. Do not edit it.
import pieces from "../../code/landmarks.wasm.js";
import type { Part } from "../../layout.js";

const part: Part = {
  name: "landmarks",
  pieces,
  structs: {
    landmarks_info: { size: 12, fields: [{"name": "isCurrent", "role": "value", "type": "bool", "offset": 0}, {"name": "isSafe", "role": "value", "type": "bool", "offset": 4}, {"name": "memoryBytes", "role": "value", "type": "uint32", "offset": 8}], reader: (f0, f1, f2) => (call, at) => ({ isCurrent: f0(call, at + 0), isSafe: f1(call, at + 4), memoryBytes: f2(call, at + 8) }) },
  },
  functions: {
    landmarks_create: {"edits": false, "slots": [{"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "mover", "role": "value", "type": "id", "of": "mover_id"}, {"name": "result", "role": "out", "type": "class", "of": "landmarks"}]},
    landmarks_update: {"edits": true, "slots": [{"name": "landmarks", "role": "value", "type": "class", "of": "landmarks"}, {"name": "budget", "role": "value", "type": "budget"}]},
    landmarks_work_done: {"edits": false, "slots": [{"name": "landmarks", "role": "value", "type": "class", "of": "landmarks"}, {"name": "result", "role": "out", "type": "int64"}]},
    landmarks_get_info: {"edits": false, "slots": [{"name": "landmarks", "role": "value", "type": "class", "of": "landmarks"}, {"name": "result", "role": "out", "type": "landmarks_info"}]},
    hierarchy_create: {"edits": false, "slots": [{"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "mover", "role": "value", "type": "id", "of": "mover_id"}, {"name": "result", "role": "out", "type": "class", "of": "hierarchy"}]},
    hierarchy_update: {"edits": true, "slots": [{"name": "hierarchy", "role": "value", "type": "class", "of": "hierarchy"}, {"name": "budget", "role": "value", "type": "budget"}]},
    hierarchy_remember: {"edits": true, "slots": [{"name": "hierarchy", "role": "value", "type": "class", "of": "hierarchy"}, {"name": "area", "role": "value", "type": "rect"}, {"name": "floor", "role": "value", "type": "int32"}]},
    hierarchy_forget: {"edits": true, "slots": [{"name": "hierarchy", "role": "value", "type": "class", "of": "hierarchy"}, {"name": "area", "role": "value", "type": "rect"}, {"name": "floor", "role": "value", "type": "int32"}]},
    hierarchy_to_bytes: {"edits": false, "slots": [{"name": "hierarchy", "role": "value", "type": "class", "of": "hierarchy"}, {"name": "result", "role": "out", "type": "bytes"}]},
    hierarchy_from_bytes: {"edits": false, "slots": [{"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "bytes", "role": "value", "type": "buffer"}, {"name": "byteCount", "role": "length", "type": "uint32"}, {"name": "result", "role": "out", "type": "class", "of": "hierarchy"}]},
    hierarchy_is_current: {"edits": false, "slots": [{"name": "hierarchy", "role": "value", "type": "class", "of": "hierarchy"}, {"name": "result", "role": "out", "type": "bool"}]},
    hierarchy_work_done: {"edits": false, "slots": [{"name": "hierarchy", "role": "value", "type": "class", "of": "hierarchy"}, {"name": "result", "role": "out", "type": "int64"}]},
    hierarchy_memory_bytes: {"edits": false, "slots": [{"name": "hierarchy", "role": "value", "type": "class", "of": "hierarchy"}, {"name": "result", "role": "out", "type": "uint32"}]},
  },
  helpers: ["landmarks_free", "hierarchy_free"],
};
export default part;
