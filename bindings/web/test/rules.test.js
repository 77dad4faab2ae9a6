import assert from "node:assert/strict";
import { test } from "node:test";
import * as gw from "gridwend";

test("layers, heights and sides add to a route", () => {
  const world = gw.World.create(3, 1, { mover: { climbing: { upCost: 5 } } });
  const fire = new gw.CostLayer(world);
  fire.assign(new Int32Array([0, 2, 0]));
  world.pasteHeights({ x: 0, y: 0, width: 3, height: 1 }, [0, 0, 1]);
  world.setSideCost([0, 0], [1, 0], 100);
  const overlay = { layers: [{ layer: fire.id, weight: 10 }] };
  assert.equal(world.path([0, 0], [2, 0], { overlay }).cost, 127);
  fire.set([1, 0], gw.forbidden);
  assert.equal(world.path([0, 0], [2, 0], { overlay }).status, "unreachable");
  assert.equal(world.path([0, 0], [2, 0]).cost, 107);
});

test("a route crosses chunks, and says when one is missing", () => {
  const world = gw.World.endless();
  world.loadChunk({ x: -2, y: 7, width: 2, height: 1 }, [[1, 5]]);
  world.fillChunk({ x: 0, y: 7, width: 9, height: 1 }, 1);
  world.unloadChunk({ x: 4, y: 7, width: 1, height: 1 });
  assert.equal(world.path([-2, 7], [1, 7]).cost, 7);
  const path = world.path([-2, 7], [900, 7], { closest: true });
  assert.deepEqual([path.reason, path.cost], ["unloaded", 9]);
  assert.throws(() => world.bounds(), /endless/);
});
