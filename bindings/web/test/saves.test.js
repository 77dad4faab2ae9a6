import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as gw from "gridwend";
import { inRoot } from "./support.js";

/** tests/python/test_determinism.py plays the same game. */
function newGame() {
  const terrain = Array.from(
    { length: 240 },
    (_, i) => 1 + ((7 * (i % 20) + 3 * Math.floor(i / 20)) % 4),
  );
  const world = gw.World.create(20, 12, { terrain });
  world.setEdge([3, 3], [4, 3], "wall");
  const mover = world.addMover({ neighbourhood: "four", body: {} });
  const field = world.field([19, 11], { mover });
  const hunts = new gw.Hunts(world);
  hunts.hunt(hunts.add([0, 0]), hunts.add([9, 9]));
  hunts.update();
  const crowd = new gw.Crowd(world);
  crowd.goTo(crowd.add([0, 1]), [15, 9]);
  crowd.step();
  const layers = new gw.TurnLayers(world);
  layers.set("price", [2, 2], 5);
  const chase = gw.Pursuit.create(world);
  chase.moveParty([18, 2]);
  chase.add({ cell: [1, 1], mover });
  chase.step(900);
  const quadtree = new gw.Quadtree();
  quadtree.add({ at: [1.5, 2.25] });
  const tree = new gw.KdTree(Float32Array.of(0.1, 2, 3, 4));
  return { world, field, hunts, crowd, layers, chase, quadtree, tree };
}

/** Plays a tick, and gives all that it sees. */
function play({ world, field, hunts, crowd, layers, chase, quadtree, tree }, tick) {
  world.setTerrain([5 + tick, 5], 0);
  field.addGoal([tick, 0], 2);
  field.update();
  hunts.update();
  quadtree.add({ at: [tick, 0] });
  const lookups = [layers.get("price", [2, 2]), quadtree.ids, tree.points(), tree.nearest([3, 3])];
  return [
    field.distances(),
    hunts.cost(hunts.creatures),
    crowd.step(),
    chase.step(500),
    chase.orders(),
    lookups,
  ];
}

/** The game with each object replaced by `copy(object, name, ...its new world)`. */
function twinOf({ world, ...rest }, copy) {
  const twin = { world: copy(world, "world") };
  for (const [name, object] of Object.entries(rest)) {
    twin[name] = copy(object, name, ...(name.endsWith("tree") ? [] : [twin.world]));
  }
  return twin;
}

test("saves have the bytes that Python gives", () => {
  const digest = (it) => createHash("sha256").update(it.toBytes()).digest("hex");
  const lines = Object.values(newGame()).map((it) => `${it.constructor.name} ${digest(it)}\n`);
  assert.equal(lines.join(""), readFileSync(inRoot("tests/determinism/saves.out"), "utf8"));
});

const ways = {
  bytes: (it, _, ...world) => it.constructor.fromBytes(...world, it.toBytes().buffer),
  JSON: (it, _, ...world) => it.constructor.fromBytes(...world, JSON.parse(JSON.stringify(it))),
  clone: (it, name, ...world) => (name === "chase" ? it.cloneOnto(...world) : it.clone(...world)),
};
for (const [way, copy] of Object.entries(ways)) {
  test(`a game goes on alike after ${way}`, () => {
    const game = newGame();
    const twin = twinOf(game, copy);
    for (let tick = 0; tick < 5; ++tick) assert.deepEqual(play(twin, tick), play(game, tick));
  });
}

test("a game is rolled back", () => {
  const game = newGame();
  const before = twinOf(game, ways.clone);
  const first = [0, 1].map((tick) => play(game, tick));
  for (const name in game) game[name].copyFrom(before[name]);
  assert.deepEqual(
    [0, 1].map((tick) => play(game, tick)),
    first,
  );
});

test("JSON is short, a bad save is refused, and what was set is read back", () => {
  const world = gw.World.create(4, 4);
  assert.ok(JSON.stringify(world).length < 1000);
  assert.equal(JSON.stringify(new gw.Finder(world)), '{"gridwend":"finder"}');
  assert.throws(() => gw.World.fromBytes(world.toBytes().subarray(1)), { code: "bad_format" });
  assert.throws(() => gw.World.fromBytes([1, 2]), TypeError);

  const mover = world.mover(world.addMover({ shuns: ["pit"], body: { width: 9 } }));
  assert.deepEqual([mover.shuns, mover.body.width], [["pit"], 9]);
  assert.deepEqual(world.mover(world.addMover(mover)), mover);
  const field = world.field([{ cell: [0, 0], start: -1.5 }], { maxCost: 9 });
  assert.deepEqual([field.goals, field.maxCost], [[{ cell: [0, 0], start: -1.5 }], 9]);
});
