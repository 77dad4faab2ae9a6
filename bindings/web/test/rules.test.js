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
