import { loadMap } from "gridwend";

const world = await loadMap(`
...#....
.#.#.##.
.#...#..
`);

const path = world.path([0, 2], [7, 2]); // Cells are [x, y].
console.log(`${path.cells.length} cells, ${path.cost.toFixed(1)} steps`);

const hunt = world.field([7, 2]); // The cost from every cell to the goal.
world.setTerrain([5, 2], 1); // A door opens.
hunt.update(); // Only what that changed is redone.
console.log(`now ${hunt.cost([0, 2]).toFixed(1)} steps, by way of ${hunt.next([4, 2])}`);

hunt.free();
world.free();
