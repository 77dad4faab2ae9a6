// What the survey times. `s` is a `Scene`. Edits come last, since they change it.
import * as gw from "gridwend";
import { worldOf } from "./scenes.js";

const unit = (s) => ({ cell: s.cell(), moveRate: 5 });
const flip = (s) => s.world.setTerrain(s.door, s.toggle());
const eachFloor = (read) => (s) => s.floors.map((floor) => read(s, floor));
const patch = { x: 1, y: 1, width: 8, height: 8 };

async function load(s) {
  (await gw.loadMap(s.text)).free();
}

/**
 * A name; a yardstick; the work; and the widest map that leaves it the time and the memory.
 * The yardstick is a copy of the map's array, a copy of the arrays that the work returns, an empty
 * call into WebAssembly, or such a call for each item that it returns.
 */
// prettier-ignore
export const operations = [
  ["World.create, addFloor", "map", (s) => worldOf(s.sheet).free()],
  ["loadMap", "map", load],
  ["world.clone", "map", (s) => s.world.clone().free()],
  ["world.addMover", "map", (s) => s.world.removeMover(s.world.addMover({ costs: [{ terrain: 1, cost: 2 }] }))],
  ["world.terrain", "result", eachFloor((s, floor) => s.world.terrain(floor))],
  ["world.cellInfo", "call", (s) => s.world.cellInfo(s.cell())],
  ["world.isReachable", "call", (s) => s.world.isReachable(s.cell(), s.goal)],
  ["world.wouldCutOff", "call", (s) => s.world.wouldCutOff(s.cell())],
  ["world.bounds", "call", (s) => s.world.bounds()],
  ["geometry.distance", "call", (s) => s.geometry.distance(s.point(), [0, 0])],
  ["geometry.shape 3", "items", (s) => s.geometry.shape("range", s.point(), 3)],
  ["world.field", "map", (s) => s.world.field(s.cell()).free()],
  ["world.field, range 10", "call", (s) => s.world.field(s.cell(), { maxCost: 10 }).free()],
  ["field.compute", "map", (s) => s.spare.compute(s.cell()), 1024],
  ["field.compute, range 10", "call", (s) => s.spare.compute(s.cell(), { maxCost: 10 })],
  ["field.fleeFrom", "map", (s) => s.spare.fleeFrom(s.field), 1024],
  ["field.blend", "map", (s) => s.spare.blend([{ field: s.field, weight: 2 }]), 1024],
  ["field.distances", "result", eachFloor((s, floor) => s.field.distances(floor))],
  ["field.arrows", "result", eachFloor((s, floor) => s.field.arrows(floor))],
  ["field.toText", "map", eachFloor((s, floor) => s.field.toText(floor)), 1024],
  ["field.farthest", "map", (s) => s.field.farthest()],
  ["field.cellsBetween", "map", (s) => s.field.cellsBetween(5, 10)],
  ["field.cost", "call", (s) => s.field.cost(s.cell())],
  ["field.next", "call", (s) => s.field.next(s.cell())],
  ["field.next, isFree", "call", (s) => s.field.next(s.cell(), Boolean)],
  ["field.bestSteps", "call", (s) => s.field.bestSteps(s.cell())],
  ["field.route", "items", (s) => s.field.route(s.cell()), 1024],
  ["field.nextEach", "result", (s) => s.field.nextEach(s.array)],
  ["field.costEach, a list", "items", (s) => s.field.costEach(s.cells)],
  ["mostDesiredStep", "call", (s) => gw.mostDesiredStep([{ field: s.field, weight: 1 }], s.cell())],
  ["scout.nearestCells", "items", (s) => s.scout.nearestCells(s.cell(), Boolean, { count: 20 })],
  ["finder.find", "map", (s) => s.finder.find(s.cell(), s.goal), 1024],
  ["finder.find, no steps", "call", (s) => s.finder.find(s.goal, s.goal)],
  ["finder.find, overlay", "call", (s) => s.finder.find(s.goal, s.goal, { overlay: {} })],
  ["finder.firstBrokenStep", "call", (s) => s.finder.firstBrokenStep()],
  ["landmarks.update", "map", (s) => new gw.Landmarks(s.world).update().free(), 1024],
  ["find by landmarks", "map", (s) => s.finder.find(s.cell(), s.goal, { landmarks: s.landmarks }), 1024],
  ["sight.compute 10", "call", (s) => s.sight.compute(s.cell(), { radius: 10 })],
  ["sight.visibleCells", "items", (s) => s.sight.visibleCells()],
  ["sight.mask", "result", (s) => s.sight.mask()],
  ["sight.isVisible", "call", (s) => s.sight.isVisible(s.cell())],
  ["sight.sees 10", "call", (s) => s.sight.sees(s.cell(), s.goal, { radius: 10 })],
  ["sight.vantageCells 5", "items", (s) => s.sight.vantageCells(s.cell(), { maxRadius: 5 })],
  ["turns.range", "items", (s) => s.turns.range(unit(s))],
  ["turns.threats", "items", (s) => s.turns.threats([unit(s)])],
  ["turns.path", "map", (s) => s.turns.path(unit(s), [s.goal]), 1024],
  ["turns.explore", "items", (s) => [...s.turns.explore(unit(s))], 80],
  ["layers.assign", "map", (s) => s.layers.assign("price", s.sheet.terrain), 1024],
  ["new KdTree", "call", (s) => new gw.KdTree(s.points).free()],
  ["tree.within 3", "call", (s) => s.tree.within(s.point(), 3)],
  ["tree.nearest", "call", (s) => s.tree.nearest(s.point())],
  ["tree.withinEach 3", "items", (s) => s.tree.withinEach(s.points, 3).starts],
  ["tree.nearestEach", "items", (s) => s.tree.nearestEach(s.points).items],
  ["quadtree.add, remove", "call", (s) => s.quadtree.remove(s.quadtree.add({ at: s.point() }))],
  ["quadtree.moveEach", "call", (s) => s.quadtree.moveEach(s.objects, s.points)],
  ["hunts.move, update", "call", (s) => [s.hunts.move(s.creatures[1], s.cell()), s.hunts.update()]],
  ["hunts.next", "items", (s) => s.hunts.next(s.creatures)],
  ["crowd.step", "items", (s) => s.crowd.step()],
  ["crowd.agentAt", "call", (s) => s.crowd.agentAt(s.cell())],
  ["chase.step", "call", (s) => s.chase.step(16), 1024],
  ["chase.orders", "items", (s) => s.chase.orders(), 1024],
  ["chase.save", "call", (s) => s.chase.save(), 1024],
  ["chase.restore", "call", (s) => s.chase.restore(s.save), 1024],
  ["world.setTerrain", "call", flip],
  ["setTerrain, field.update", "call", (s) => [flip(s), s.field.update()]],
  ["world.setTerrainEach", "call", (s) => s.world.setTerrainEach(s.pack.map((cell) => ({ cell, terrain: s.toggle() })))],
  ["world.addWay", "call", (s) => s.world.removeWay(s.world.addWay({ from: s.cell(), to: s.goal }))],
  ["world.fill 8x8", "call", (s) => s.world.fill(patch, s.toggle())],
  ["world.paste", "map", (s) => s.world.paste(s.world.bounds(), s.sheet.terrain)],
];
