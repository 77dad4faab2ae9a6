// tests/determinism/workload.c through the package, step for step.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as gw from "gridwend";

const [width, height] = [96, 64];
let state = 2027n;
let hash = 0xcbf29ce484222325n;

function below(bound) {
  state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
  return Number(state >> 33n) % bound;
}

const mix = (value) => (hash = BigInt.asUintN(64, (hash ^ BigInt(value)) * 0x100000001b3n));
const mixCell = ([x, y, floor = 0]) => mix(x + 1000 * y + 1000000 * floor);
const mixCost = (steps, unit) => mix(steps === Infinity ? 2 ** 31 - 1 : Math.round(steps * unit));
const openCell = () => [below(width), 2 * below(height / 2)];

function fields(world) {
  const hunt = world.field([openCell()]);
  world.fill({ x: 10, y: 31, width: 70, height: 1 }, 0);
  hunt.update();
  const flee = new gw.Field(world).fleeFrom(hunt);
  for (let i = 0; i < 20; ++i) {
    const from = openCell();
    mixCost(flee.cost(from), flee.info.stepCost);
    hunt.route(from).forEach(mixCell);
  }
}

function routes(world) {
  const landmarks = new gw.Landmarks(world).update();
  for (let i = 0; i < 40; ++i) {
    const path = world.path(openCell(), openCell(), i % 2 ? { landmarks } : {});
    mixCost(path.cells.length > 0 ? path.cost : 0, world.stepCost());
    path.cells.forEach(mixCell);
  }
}

function sightAndTurns(world) {
  const eye = openCell();
  new gw.Geometry(world.grid).line(eye, openCell()).forEach(mixCell);
  const sight = new gw.Sight(world);
  sight.compute(eye, { radius: 20, measure: "moves", lightWalls: false });
  sight.visibleCells().forEach(mixCell);
  for (const tile of new gw.TurnSearch(world).range({ cell: eye, moveRate: 12 })) {
    mixCell(tile.cell);
    mix(tile.movesLeft);
  }
}

function crowd(world) {
  const agents = new gw.Crowd(world);
  for (let x = 0; x < 40; ++x) agents.goTo(agents.add([x, 0]), openCell());
  for (let step = 0; step < 30; ++step) for (const { to } of agents.step()) mixCell(to);
}

function chase(world) {
  world.addFloor({ x: 0, y: 0, width: 8, height: 8 });
  world.addWay({ from: [4, 0], to: [4, 4, 1], kind: "lift", steps: 1 });
  const mover = world.addMover({ body: {} });
  const pursuit = gw.Pursuit.create(world);
  pursuit.moveParty([1, 1, 1]);
  for (let x = 0; x < 4; ++x) pursuit.add({ cell: [x, 0], mover });
  for (let step = 0; step < 60; ++step) {
    pursuit.step(700);
    for (const order of pursuit.orders()) {
      mixCell(order.cell);
      mix(order.height);
    }
  }
}

function onWorld(layout, dearest) {
  const terrain = Uint16Array.from({ length: width * height }, () => 1 + below(dearest));
  const world = gw.World.create(width, height, { terrain, grid: { layout } });
  for (let wall = 0; wall < 30; ++wall) {
    const [x, y] = openCell();
    world.fill({ x: (x * 3) >> 2, y: y + 1, width: 20, height: 1 }, 0);
  }
  for (const part of [fields, routes, sightAndTurns, crowd, chase]) part(world);
}

function amongPoints() {
  const points = Array.from({ length: 3000 }, () => [below(100000) / 1024, below(100000) / 1024]);
  const tree = new gw.KdTree(points);
  for (const point of points.slice(0, 20)) {
    tree.within(point, 6).forEach(mix);
    for (const { id, distance } of tree.nearest(point, 5)) {
      mix(BigInt(Math.trunc(distance * 2 ** 50)) + BigInt(id));
    }
  }
}

test("the workload has the native build's hash", () => {
  onWorld("square", 1);
  onWorld("hex_odd_r", 9);
  amongPoints();
  const expected = new URL("../../../tests/determinism/hash.out", import.meta.url);
  assert.equal(hash.toString(16).padStart(16, "0"), readFileSync(expected, "utf8").trim());
});
