// This file is generated from api/ by scripts/generate. Do not edit it.
import pieces from "../../code/cost_layers.wasm.js";
import type { Part } from "../../layout.js";

const part: Part = {
  name: "cost_layers",
  pieces,
  structs: {
  },
  functions: {
    cost_layer_create: {"edits": true, "slots": [{"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "result", "role": "out", "type": "class", "of": "cost_layer"}]},
    cost_layer_of: {"edits": true, "slots": [{"name": "world", "role": "value", "type": "class", "of": "world"}, {"name": "id", "role": "value", "type": "id", "of": "cost_layer_id"}, {"name": "result", "role": "out", "type": "class", "of": "cost_layer"}]},
    cost_layer_id: {"edits": false, "slots": [{"name": "layer", "role": "value", "type": "class", "of": "cost_layer"}, {"name": "result", "role": "out", "type": "id", "of": "cost_layer_id"}]},
    cost_layer_at: {"edits": false, "slots": [{"name": "layer", "role": "value", "type": "class", "of": "cost_layer"}, {"name": "cell", "role": "value", "type": "cell", "required": true}, {"name": "result", "role": "out", "type": "int32"}]},
    cost_layer_set: {"edits": true, "slots": [{"name": "layer", "role": "value", "type": "class", "of": "cost_layer"}, {"name": "cell", "role": "value", "type": "cell", "required": true}, {"name": "extra", "role": "value", "type": "int32"}]},
    cost_layer_set_each: {"edits": true, "slots": [{"name": "layer", "role": "value", "type": "class", "of": "cost_layer"}, {"name": "cells", "role": "array", "type": "surcharge"}, {"name": "cellCount", "role": "length", "type": "uint32"}]},
    cost_layer_fill: {"edits": true, "slots": [{"name": "layer", "role": "value", "type": "class", "of": "cost_layer"}, {"name": "area", "role": "value", "type": "rect"}, {"name": "extra", "role": "value", "type": "int32"}, {"name": "floor", "role": "value", "type": "int32"}]},
    cost_layer_paste: {"edits": true, "slots": [{"name": "layer", "role": "value", "type": "class", "of": "cost_layer"}, {"name": "area", "role": "value", "type": "rect"}, {"name": "extras", "role": "array", "type": "int32"}, {"name": "extraCount", "role": "length", "type": "uint32"}, {"name": "floor", "role": "value", "type": "int32"}]},
    cost_layer_assign: {"edits": true, "slots": [{"name": "layer", "role": "value", "type": "class", "of": "cost_layer"}, {"name": "extras", "role": "array", "type": "int32"}, {"name": "extraCount", "role": "length", "type": "uint32"}, {"name": "floor", "role": "value", "type": "int32"}]},
    cost_layer_clear: {"edits": true, "slots": [{"name": "layer", "role": "value", "type": "class", "of": "cost_layer"}, {"name": "extra", "role": "value", "type": "int32"}]},
    cost_layer_remove: {"edits": true, "slots": [{"name": "layer", "role": "value", "type": "class", "of": "cost_layer"}]},
  },
  helpers: ["cost_layer_free"],
};
export default part;
