import { World } from "gridwend";

// 0 is a wall, and any other number is the cost of entering the cell.
const world = World.fromArray([
  [1, 1, 1, 1],
  [1, 0, 0, 5],
  [1, 1, 1, 1],
]);

const path = world.path([0, 1], [3, 2]); // Cells are [x, y] or { x, y }.
console.log(path.cells.join(" "), "costs", path.cost);

const hunt = world.field([3, 2]); // One map serves every monster.
console.log("a monster steps to", hunt.next([0, 0]));
