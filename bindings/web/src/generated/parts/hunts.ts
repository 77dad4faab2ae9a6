// This file is generated from api/ by scripts/generate. Do not edit it.
import pieces from "../../code/hunts.wasm.js";
import type { Part } from "../../layout.js";

const part: Part = {
  name: "hunts",
  pieces,
  structs: {
    hunt_options: { size: 12, fields: [{"name": "maxBytes", "role": "value", "type": "uint32", "offset": 0}, {"name": "maxSteps", "role": "value", "type": "int32", "offset": 4}, {"name": "hasDefaults", "role": "hidden", "type": "bool", "offset": 8}], reader: (f0, f1) => (call, at) => ({ maxBytes: f0(call, at + 0), maxSteps: f1(call, at + 4) }) },
    hunt_counters: { size: 40, fields: [{"name": "computed", "role": "value", "type": "int64", "offset": 0}, {"name": "repaired", "role": "value", "type": "int64", "offset": 8}, {"name": "evicted", "role": "value", "type": "int64", "offset": 16}, {"name": "work", "role": "value", "type": "int64", "offset": 24}, {"name": "maps", "role": "value", "type": "uint32", "offset": 32}, {"name": "bytes", "role": "value", "type": "uint32", "offset": 36}], reader: (f0, f1, f2, f3, f4, f5) => (call, at) => ({ computed: f0(call, at + 0), repaired: f1(call, at + 8), evicted: f2(call, at + 16), work: f3(call, at + 24), maps: f4(call, at + 32), bytes: f5(call, at + 36) }) },
  },
  functions: {
    hunts_create: {"edits": false, "slots": [{"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "options", "role": "in", "type": "hunt_options"}, {"name": "result", "role": "out", "type": "class", "of": "hunts"}]},
    hunts_add: {"edits": true, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "at", "role": "value", "type": "cell", "required": true}, {"name": "mover", "role": "value", "type": "id", "of": "mover_id"}, {"name": "result", "role": "out", "type": "id", "of": "creature_id"}]},
    hunts_move: {"edits": true, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "creature", "role": "value", "type": "id", "of": "creature_id"}, {"name": "to", "role": "value", "type": "cell", "required": true}]},
    hunts_remove: {"edits": true, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "creature", "role": "value", "type": "id", "of": "creature_id"}]},
    hunts_hunt: {"edits": true, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "hunter", "role": "value", "type": "id", "of": "creature_id"}, {"name": "target", "role": "value", "type": "id", "of": "creature_id"}]},
    hunts_stop: {"edits": true, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "hunter", "role": "value", "type": "id", "of": "creature_id"}]},
    hunts_update: {"edits": true, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}]},
    hunts_next: {"edits": false, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "hunters", "role": "array", "type": "id", "of": "creature_id"}, {"name": "hunterCount", "role": "length", "type": "uint32"}, {"name": "results", "role": "out", "type": "cell"}]},
    hunts_cost: {"edits": false, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "hunters", "role": "array", "type": "id", "of": "creature_id"}, {"name": "hunterCount", "role": "length", "type": "uint32"}, {"name": "results", "role": "out", "type": "cost"}]},
    hunts_copy_costs: {"edits": false, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "hunter", "role": "value", "type": "id", "of": "creature_id"}, {"name": "costs", "role": "out", "type": "cost"}, {"name": "costCount", "role": "length", "type": "uint32"}, {"name": "floor", "role": "value", "type": "int32"}, {"name": "result", "role": "out", "type": "bool"}]},
    hunts_contains: {"edits": false, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "id", "role": "value", "type": "id", "of": "creature_id"}, {"name": "result", "role": "out", "type": "bool"}]},
    hunts_counters: {"edits": false, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "result", "role": "out", "type": "hunt_counters"}]},
    hunts_get_options: {"edits": false, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "result", "role": "out", "type": "hunt_options"}]},
    hunts_creatures: {"edits": false, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "out", "role": "list", "type": "id", "of": "creature_id"}, {"name": "capacity", "role": "length", "type": "uint32"}, {"name": "count", "role": "count", "type": "uint32"}]},
    hunts_cell: {"edits": false, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "creature", "role": "value", "type": "id", "of": "creature_id"}, {"name": "result", "role": "out", "type": "cell"}]},
    hunts_mover: {"edits": false, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "creature", "role": "value", "type": "id", "of": "creature_id"}, {"name": "result", "role": "out", "type": "id", "of": "mover_id"}]},
    hunts_target: {"edits": false, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "hunter", "role": "value", "type": "id", "of": "creature_id"}, {"name": "result", "role": "out", "type": "id", "of": "creature_id"}]},
    hunts_to_bytes: {"edits": false, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "result", "role": "out", "type": "bytes"}]},
    hunts_from_bytes: {"edits": false, "slots": [{"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "bytes", "role": "value", "type": "buffer"}, {"name": "byteCount", "role": "length", "type": "uint32"}, {"name": "result", "role": "out", "type": "class", "of": "hunts"}]},
    hunts_clone: {"edits": false, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "result", "role": "out", "type": "class", "of": "hunts"}]},
    hunts_copy_from: {"edits": true, "slots": [{"name": "hunts", "role": "value", "type": "class", "of": "hunts"}, {"name": "other", "role": "value", "type": "class", "of": "hunts"}]},
  },
  helpers: ["hunt_options_defaults", "hunts_free"],
};
export default part;
