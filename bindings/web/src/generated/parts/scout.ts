// This file is generated from api/ by scripts/generate. Do not edit it.
import pieces from "../../code/scout.wasm.js";
import type { Part } from "../../layout.js";

const part: Part = {
  name: "scout",
  pieces,
  structs: {
    region: { size: 56, fields: [{"name": "name", "role": "value", "type": "int32", "offset": 0}, {"name": "size", "role": "value", "type": "int64", "offset": 8}, {"name": "cell", "role": "value", "type": "cell", "required": true, "offset": 16}, {"name": "bounds", "role": "value", "type": "rect", "offset": 28}, {"name": "firstFloor", "role": "value", "type": "int32", "offset": 44}, {"name": "lastFloor", "role": "value", "type": "int32", "offset": 48}], reader: (f0, f1, f2, f3, f4, f5) => (call, at) => ({ name: f0(call, at + 0), size: f1(call, at + 8), cell: f2(call, at + 16), bounds: f3(call, at + 28), firstFloor: f4(call, at + 44), lastFloor: f5(call, at + 48) }) },
    reached: { size: 24, fields: [{"name": "id", "role": "value", "type": "id", "of": "object_id", "offset": 0}, {"name": "cell", "role": "value", "type": "cell", "required": true, "offset": 8}, {"name": "cost", "role": "value", "type": "cost", "offset": 20}], reader: (f0, f1, f2) => (call, at) => ({ id: f0(call, at + 0), cell: f1(call, at + 8), cost: f2(call, at + 20) }) },
  },
  functions: {
    region_map_create: {"edits": false, "slots": [{"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "mover", "role": "value", "type": "id", "of": "mover_id"}, {"name": "result", "role": "out", "type": "class", "of": "region_map"}]},
    region_map_name_at: {"edits": true, "slots": [{"name": "map", "role": "value", "type": "class", "of": "region_map"}, {"name": "cell", "role": "value", "type": "cell", "required": true}, {"name": "result", "role": "out", "type": "int32"}]},
    region_map_contains: {"edits": true, "slots": [{"name": "map", "role": "value", "type": "class", "of": "region_map"}, {"name": "name", "role": "value", "type": "int32"}, {"name": "result", "role": "out", "type": "bool"}]},
    region_map_region: {"edits": true, "slots": [{"name": "map", "role": "value", "type": "class", "of": "region_map"}, {"name": "name", "role": "value", "type": "int32"}, {"name": "result", "role": "out", "type": "region"}]},
    region_map_names: {"edits": true, "slots": [{"name": "map", "role": "value", "type": "class", "of": "region_map"}, {"name": "out", "role": "list", "type": "int32"}, {"name": "capacity", "role": "length", "type": "uint32"}, {"name": "count", "role": "count", "type": "uint32"}]},
    region_map_cells: {"edits": true, "slots": [{"name": "map", "role": "value", "type": "class", "of": "region_map"}, {"name": "name", "role": "value", "type": "int32"}, {"name": "out", "role": "list", "type": "cell"}, {"name": "capacity", "role": "length", "type": "uint32"}, {"name": "count", "role": "count", "type": "uint32"}]},
    region_map_changed: {"edits": true, "slots": [{"name": "map", "role": "value", "type": "class", "of": "region_map"}, {"name": "out", "role": "list", "type": "int32"}, {"name": "capacity", "role": "length", "type": "uint32"}, {"name": "count", "role": "count", "type": "uint32"}]},
    region_map_clear_changed: {"edits": true, "slots": [{"name": "map", "role": "value", "type": "class", "of": "region_map"}]},
    region_map_copy_labels: {"edits": true, "slots": [{"name": "map", "role": "value", "type": "class", "of": "region_map"}, {"name": "labels", "role": "out", "type": "int32"}, {"name": "labelCount", "role": "length", "type": "uint32"}, {"name": "floor", "role": "value", "type": "int32"}]},
    region_map_mover: {"edits": false, "slots": [{"name": "map", "role": "value", "type": "class", "of": "region_map"}, {"name": "result", "role": "out", "type": "id", "of": "mover_id"}]},
    region_map_to_bytes: {"edits": false, "slots": [{"name": "map", "role": "value", "type": "class", "of": "region_map"}, {"name": "result", "role": "out", "type": "bytes"}]},
    region_map_from_bytes: {"edits": false, "slots": [{"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "bytes", "role": "value", "type": "buffer"}, {"name": "byteCount", "role": "length", "type": "uint32"}, {"name": "result", "role": "out", "type": "class", "of": "region_map"}]},
    region_map_clone: {"edits": false, "slots": [{"name": "map", "role": "value", "type": "class", "of": "region_map"}, {"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "result", "role": "out", "type": "class", "of": "region_map"}]},
    region_map_copy_from: {"edits": true, "slots": [{"name": "map", "role": "value", "type": "class", "of": "region_map"}, {"name": "other", "role": "value", "type": "class", "of": "region_map"}]},
    scout_create: {"edits": false, "slots": [{"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "mover", "role": "value", "type": "id", "of": "mover_id"}, {"name": "result", "role": "out", "type": "class", "of": "scout"}]},
    scout_nearest_cells: {"edits": true, "slots": [{"name": "scout", "role": "value", "type": "class", "of": "scout"}, {"name": "from", "role": "value", "type": "cell", "required": true}, {"name": "isWanted", "role": "value", "type": "callback", "of": "cell_test"}, {"name": "user", "role": "hidden", "type": "uint32"}, {"name": "maxCost", "role": "value", "type": "maxCost"}, {"name": "overlay", "role": "in", "type": "overlay"}, {"name": "out", "role": "list", "type": "reached"}, {"name": "capacity", "role": "length", "type": "uint32"}, {"name": "count", "role": "count", "type": "uint32"}]},
    scout_nearest_objects: {"edits": true, "slots": [{"name": "scout", "role": "value", "type": "class", "of": "scout"}, {"name": "from", "role": "value", "type": "cell", "required": true}, {"name": "floors", "role": "array", "type": "class", "of": "index"}, {"name": "floorCount", "role": "length", "type": "uint32"}, {"name": "cellOf", "role": "value", "type": "callback", "of": "object_locator"}, {"name": "user", "role": "hidden", "type": "uint32"}, {"name": "maxCost", "role": "value", "type": "maxCost"}, {"name": "overlay", "role": "in", "type": "overlay"}, {"name": "out", "role": "list", "type": "reached"}, {"name": "capacity", "role": "length", "type": "uint32"}, {"name": "count", "role": "count", "type": "uint32"}]},
  },
  helpers: ["region_map_free", "scout_free"],
};
export default part;
