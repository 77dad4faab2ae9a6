import { Crowd, Field, GridwendError, KdTree, TurnSearch, World, turnRules } from "gridwend";

// [arrays]
const terrain = new Uint8Array(80 * 50).fill(1); // Row by row; 0 is a wall.
const world = World.create(80, 50, { terrain, grid: { layout: "hex_odd_r" } });

const hunt = world.field([10, 4]);
const distances = hunt.distances(); // A Float64Array, row by row.
const monsters = hunt.advance(Int32Array.of(30, 4, 0, 2, 4, 0)); // x, y and floor for each.

const tree = new KdTree(Float32Array.of(1, 1, 2, 2, 9, 9));
const { starts, items } = tree.withinEach(Float32Array.of(0, 0, 8, 8), 3);
// [/arrays]
console.log(distances[4 * 80 + 30], `${monsters} | ${starts} | ${items}`);

// [classes]
const search = new TurnSearch(world);
const range = search.range({ cell: [20, 20], moveRate: 2 }, { rules: turnRules("wesnoth") });

const crowd = new Crowd(world);
const orc = crowd.add([14, 4]);
crowd.follow(orc, hunt);
for (const { to, status } of crowd.step()) console.log(status, to);
// [/classes]
console.log(range.length);

// [saves]
const saved = JSON.parse(JSON.stringify({ world, hunt, crowd, orc }));
const loadedWorld = World.fromBytes(saved.world);
const loadedCrowd = Crowd.fromBytes(loadedWorld, saved.crowd);
loadedCrowd.follow(saved.orc, Field.fromBytes(loadedWorld, saved.hunt)); // A save holds no fields.
// [/saves]
console.log(`${loadedCrowd.advance()}` === `${crowd.advance()}`);

// [errors]
try {
  world.path([0, 0], [90, 4]);
} catch (error) {
  if (error instanceof GridwendError) console.log(error.code, error.message);
}
// [/errors]
