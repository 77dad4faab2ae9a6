import assert from "node:assert/strict";
import { test } from "node:test";

import { Field, Finder, GoalSet, RegionMap, World } from "gridwend";

const room = () => World.create(9, 9, { grid: { neighbourhood: "four" } });

test("the nearest of a set is the nearest by walking", () => {
  const world = room();
  world.fill({ x: 3, y: 0, width: 1, height: 8 }, 0);
  const food = new GoalSet(world);
  food.add([4, 0]);
  food.add([0, 7]);
  const finder = new Finder(world);
  const { goal, cost } = finder.findNearest([2, 0], food);
  assert.deepEqual([goal, cost], [[0, 7], 9]);
  food.remove(goal);
  assert.equal(finder.findNearest([2, 0], food, { budget: 0 }).status, "budget_spent");
  assert.deepEqual(finder.resume().goal, [4, 0]);
});

test("a vehicle pays for its turns", () => {
  const world = room();
  const bent = world.path([0, 0], [8, 6], { fewestBends: true, waypoints: "bends" });
  assert.equal(bent.waypoints.length, 3);
  assert.equal(world.path([0, 0], [8, 6], { turnCost: 2, facing: [-1, 0] }).cost, 18);
});

test("a wall makes two rooms of one", () => {
  const world = room();
  const rooms = new RegionMap(world);
  rooms.clearChanged();
  world.fill({ x: 3, y: 0, width: 1, height: 9 }, 0);
  const [west, east] = [rooms.nameAt([0, 5]), rooms.nameAt([8, 5])];
  assert.deepEqual([...rooms.changed()], [west, east]);
  assert.deepEqual(rooms.region(east).bounds, { x: 4, y: 0, width: 5, height: 9 });
  assert.deepEqual([...rooms.labels().slice(2, 5)], [west, -1, east]);
});

test("a field starts from a value for every cell", () => {
  const starts = new Float64Array(81).fill(Infinity).fill(-3, 8, 9).fill(4, 80);
  const field = new Field(room()).computeFromArray(starts);
  assert.deepEqual([field.cost([0, 0]), field.cost([8, 8]), field.next([8, 8])], [5, 4, null]);
});
