// This file is generated from api/ by scripts/generate. Do not edit it.
import pieces from "../../code/grid.wasm.js";
import type { Part } from "../../layout.js";

const part: Part = {
  name: "grid",
  pieces,
  structs: {
    pixel: { size: 16, fields: [{"name": "x", "role": "value", "type": "double", "offset": 0}, {"name": "y", "role": "value", "type": "double", "offset": 8}], reader: (f0, f1) => (call, at) => ({ x: f0(call, at + 0), y: f1(call, at + 8) }) },
    tile_shape: { size: 56, fields: [{"name": "width", "role": "value", "type": "double", "offset": 0}, {"name": "height", "role": "value", "type": "double", "offset": 8}, {"name": "origin", "role": "value", "type": "pixel", "offset": 16}, {"name": "hexSide", "role": "value", "type": "double", "offset": 32}, {"name": "isometric", "role": "value", "type": "bool", "offset": 40}, {"name": "flatAxial", "role": "value", "type": "bool", "offset": 44}, {"name": "hasDefaults", "role": "hidden", "type": "bool", "offset": 48}] },
  },
  functions: {
    grid_distance: {"edits": false, "slots": [{"name": "grid", "role": "in", "type": "grid"}, {"name": "bounds", "role": "in", "type": "rect"}, {"name": "from", "role": "value", "type": "cell", "required": true}, {"name": "to", "role": "value", "type": "cell", "required": true}, {"name": "result", "role": "out", "type": "int32"}]},
    grid_shape: {"edits": false, "slots": [{"name": "grid", "role": "in", "type": "grid"}, {"name": "bounds", "role": "in", "type": "rect"}, {"name": "shape", "role": "value", "type": "enum", "of": "shape"}, {"name": "centre", "role": "value", "type": "cell", "required": true}, {"name": "radius", "role": "value", "type": "int32"}, {"name": "out", "role": "list", "type": "cell"}, {"name": "capacity", "role": "length", "type": "uint32"}, {"name": "count", "role": "count", "type": "uint32"}]},
    grid_line: {"edits": false, "slots": [{"name": "grid", "role": "in", "type": "grid"}, {"name": "bounds", "role": "in", "type": "rect"}, {"name": "from", "role": "value", "type": "cell", "required": true}, {"name": "to", "role": "value", "type": "cell", "required": true}, {"name": "lean", "role": "value", "type": "enum", "of": "lean"}, {"name": "out", "role": "list", "type": "cell"}, {"name": "capacity", "role": "length", "type": "uint32"}, {"name": "count", "role": "count", "type": "uint32"}]},
    grid_rotated: {"edits": false, "slots": [{"name": "grid", "role": "in", "type": "grid"}, {"name": "bounds", "role": "in", "type": "rect"}, {"name": "cell", "role": "value", "type": "cell", "required": true}, {"name": "centre", "role": "value", "type": "cell", "required": true}, {"name": "turns", "role": "value", "type": "int32"}, {"name": "result", "role": "out", "type": "cell"}]},
    grid_reflected: {"edits": false, "slots": [{"name": "grid", "role": "in", "type": "grid"}, {"name": "bounds", "role": "in", "type": "rect"}, {"name": "cell", "role": "value", "type": "cell", "required": true}, {"name": "centre", "role": "value", "type": "cell", "required": true}, {"name": "axis", "role": "value", "type": "int32"}, {"name": "result", "role": "out", "type": "cell"}]},
    grid_nearest_image: {"edits": false, "slots": [{"name": "grid", "role": "in", "type": "grid"}, {"name": "bounds", "role": "in", "type": "rect"}, {"name": "cell", "role": "value", "type": "cell", "required": true}, {"name": "viewer", "role": "value", "type": "cell", "required": true}, {"name": "result", "role": "out", "type": "cell"}]},
    grid_shift: {"edits": false, "slots": [{"name": "grid", "role": "in", "type": "grid"}, {"name": "bounds", "role": "in", "type": "rect"}, {"name": "cell", "role": "value", "type": "cell", "required": true}, {"name": "offset", "role": "value", "type": "offset"}, {"name": "result", "role": "out", "type": "cell"}]},
    grid_to_hex: {"edits": false, "slots": [{"name": "grid", "role": "in", "type": "grid"}, {"name": "cell", "role": "value", "type": "cell", "required": true}, {"name": "result", "role": "out", "type": "offset"}]},
    grid_to_cell: {"edits": false, "slots": [{"name": "grid", "role": "in", "type": "grid"}, {"name": "hex", "role": "value", "type": "offset"}, {"name": "floor", "role": "value", "type": "int32"}, {"name": "result", "role": "out", "type": "cell"}]},
    grid_centres: {"edits": false, "slots": [{"name": "grid", "role": "in", "type": "grid"}, {"name": "tile", "role": "in", "type": "tile_shape"}, {"name": "cells", "role": "array", "type": "cell", "required": false}, {"name": "cellCount", "role": "length", "type": "uint32"}, {"name": "results", "role": "out", "type": "pixel"}]},
    grid_corners: {"edits": false, "slots": [{"name": "grid", "role": "in", "type": "grid"}, {"name": "tile", "role": "in", "type": "tile_shape"}, {"name": "cell", "role": "value", "type": "cell", "required": true}, {"name": "out", "role": "list", "type": "pixel"}, {"name": "capacity", "role": "length", "type": "uint32"}, {"name": "count", "role": "count", "type": "uint32"}]},
    grid_side: {"edits": false, "slots": [{"name": "grid", "role": "in", "type": "grid"}, {"name": "tile", "role": "in", "type": "tile_shape"}, {"name": "cell", "role": "value", "type": "cell", "required": true}, {"name": "facing", "role": "value", "type": "offset"}, {"name": "results", "role": "out", "type": "pixel"}]},
    grid_cell_at: {"edits": false, "slots": [{"name": "grid", "role": "in", "type": "grid"}, {"name": "tile", "role": "in", "type": "tile_shape"}, {"name": "pixel", "role": "value", "type": "pixel"}, {"name": "floor", "role": "value", "type": "int32"}, {"name": "result", "role": "out", "type": "cell"}]},
  },
  helpers: ["tile_shape_defaults"],
};
export default part;
