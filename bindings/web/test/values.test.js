// The forms that games have their data in.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as gw from "gridwend";
import { id } from "../dist/ids.js";

const corridor = () => gw.World.create(6, 1);
const runAlone = (program) =>
  execFileSync(process.execPath, ["--input-type=module", "-e", program], {
    cwd: import.meta.dirname,
    encoding: "utf8",
  });

test("terrain comes as rows", () => {
  const rows = [[1, 0, 2], Uint8Array.of(3, 4, 5)];
  const world = gw.World.fromArray(rows);
  assert.deepEqual([[...world.terrain()], world.terrainAt([2, 1])], [[1, 0, 2, 3, 4, 5], 5]);
  world.paste({ x: 1, y: 0, width: 1, height: 2 }, [[7], [8]]);
  assert.deepEqual([world.entryCost([1, 1]), world.entryCost([9, 9])], [8, null]);
  assert.throws(() => gw.World.fromArray([[1, 1], [1]]), /row 1 of terrain has 1 values, not 2/);
  assert.throws(() => gw.World.create(2, 3, { terrain: rows }), /terrain has 2 rows, not 3/);
});

test("a cell is an array, a typed array or an object, and so is each of a list", () => {
  const world = corridor();
  const search = new gw.TurnSearch(world);
  const forms = [(x) => [x, 0], (x) => ({ x, y: 0, z: 7 }), (x) => Uint8Array.of(x, 0)];
  for (const at of forms) {
    assert.equal(world.path(at(1), at(4)).cost, 3);
    assert.equal(new gw.KdTree([at(0), at(5)]).nearest(at(4))[0].id, 1);
    for (const goals of [
      at(4),
      [at(4)],
      Int32Array.of(4, 0, 0),
      Uint16Array.of(5, 0, 0, 4, 0, 0),
    ]) {
      assert.equal(world.field(goals).cost(at(1)), 3);
      assert.equal(world.field(at(0)).costEach(goals).at(-1), 4);
      assert.equal(search.path({ cell: at(1) }, goals).steps.length, 4);
      assert.equal(world.path(at(1), at(5), { overlay: { blocked: goals } }).status, "unreachable");
    }
  }
  assert.throws(() => world.path({ x: 1 }, [0, 0]), /from must be a whole number/);
  assert.throws(() => world.field(Uint8Array.of(1, 0, 0, 2)), /x, y and floor for each/);
});

test("floor 0 comes back as the game writes it", () => {
  for (const floor of [[], [0]]) {
    const at = (x) => [x, 0, ...floor];
    const world = corridor();
    world.addFloor({ x: 0, y: 0, width: 1, height: 1 });
    world.addWay({ from: [0, 0, 0], to: [0, 0, 1] });
    const field = world.field(at(0));
    assert.equal(
      field.next(at(2), (cell) => `${cell}` !== `${at(1)}`),
      null,
    );
    assert.deepEqual(
      [field.next(at(2)), field.next([0, 0, 1]), field.farthest()],
      [1, 0, 5].map(at),
    );
    assert.deepEqual(world.path(at(0), { anyOf: [at(1)] }).cells, [at(0), at(1)]);
    const crowd = new gw.Crowd(world);
    crowd.follow(crowd.add(at(3)), field);
    assert.deepEqual(crowd.step()[0].to, at(2));
  }
});

test("ids survive JSON, however old their slots are", () => {
  const crowd = new gw.Crowd(corridor());
  const saved = JSON.parse(JSON.stringify({ orc: crowd.add([2, 0]), moves: crowd.step() }));
  assert.deepEqual([crowd.cell(saved.orc), saved.moves[0].agent], [[2, 0], crowd.agents[0]]);

  const words = new Int32Array(2);
  const call = { native: { words, view: new DataView(words.buffer) } };
  for (const slot of [0, 1, 2 ** 28]) {
    for (const generation of [1, 2 ** 21 - 1, 2 ** 21, -1]) {
      words.set([slot, generation]);
      const text = JSON.stringify(id.read(call, 0));
      words.fill(0);
      id.write(call, 0, JSON.parse(text), "id");
      assert.deepEqual([...words], [slot, generation]);
    }
  }
});

test("closest takes a click off the map", () => {
  const world = corridor();
  const { status, cells } = world.path([1, 0], { x: 40, y: -3 }, { closest: true });
  assert.deepEqual([status, cells.at(-1)], ["closest", [5, 0]]);
  assert.throws(() => world.path([1, 0], [40, -3]), { code: "out_of_bounds" });
  assert.throws(() => world.path([40, 0], [1, 0], { closest: true }), { code: "out_of_bounds" });
});

test("the short calls agree with the long ones", () => {
  const world = gw.World.fromArray([[1, 3, 1, 0, 1]]);
  const mover = world.addMover({ costs: [{ terrain: 3, cost: 1 }] });
  assert.deepEqual(
    [undefined, mover].map((mover) => world.path([0, 0], [2, 0], { mover }).cost),
    [4, 2],
  );
  assert.deepEqual(world.paths([[0, 0]], [[2, 0]], { mover })[0].cost, 2);
  assert.deepEqual([...world.sight([0, 0]).mask()], [1, 1, 1, 1, 0]);
  assert.deepEqual(
    [world.isOpaque([3, 0]), new gw.Geometry(world.grid, world.bounds()).neighbours([0, 0])],
    [true, [[1, 0]]],
  );
  const field = world.field([0, 0]);
  assert.deepEqual([...field.advance(Int32Array.of(2, 0, 0, 4, 0, 0))], [1, 0, 0, 4, 0, 0]);
  const crowd = new gw.Crowd(world);
  crowd.follow(crowd.add([2, 0]), field);
  assert.deepEqual([...crowd.advance()], [1, 0, 0]);
});

test("a refused constructor leaves nothing behind", () => {
  const world = gw.World.create(256, 256);
  const refusals = [
    () => new gw.Crowd(world, { topSpeed: -1 }),
    () => new gw.Finder(world, 77),
    () => world.field([900, 0]),
    () => world.sight([900, 0]),
  ];
  const refuseAll = (times) => {
    for (let i = 0; i < times; ++i) for (const make of refusals) assert.throws(make);
    const { exports } = world.native;
    const address = exports.malloc(2 ** 16); // It is higher if the heap has grown.
    exports.free(address);
    return address;
  };
  assert.equal(refuseAll(10), refuseAll(2000));
});

test("running out of memory is an error, after which the package still works", () => {
  const program = `import { World } from "gridwend";
    const small = World.create(9, 9);
    const { exports } = small.native;
    const hoard = [];
    for (let size = 2 ** 30; size >= 2 ** 22; size /= 2) hoard.push(exports.malloc(size));
    try { World.create(8000, 8000); } catch (error) { console.log(error.code); }
    hoard.forEach((address) => exports.free(address));
    console.log(small.path([0, 0], [8, 0]).cost, World.create(900, 900).field([0, 0]).cost([7, 0]));`;
  assert.equal(runAlone(program), "out_of_memory\n8 7\n");
});

test("each class works when it is the only one that a game imports", () => {
  const uses = [
    "new gw.Geometry().line([0, 0], [3, 1])",
    "new gw.Quadtree().add({ at: [1, 1] })",
    "new gw.Landmarks(world).update()",
    "world.path([0, 0], [3, 3], { hierarchy: new gw.Hierarchy(world).update() })",
    "new gw.Finder(world).outline([0, 0], [3, 3], new gw.Hierarchy(world).update())",
    "new gw.CostLayer(world).set([0, 0], 1)",
    "new gw.Finder(world).findNearest([0, 0], new gw.GoalSet(world))",
    "new gw.Scout(world).nearestCells([0, 0], () => true)",
    "new gw.RegionMap(world).labels()",
    "new gw.Hunts(world).update()",
    "new gw.TurnSearch(world).threats([{ cell: [0, 0] }])",
    "new gw.Crowd(world).step()",
    "gw.Pursuit.create(world).save()",
    "gw.parsePoints('1,2')",
    "gw.checkLevel(await gw.readMap('1,2'), [[0, 0]])",
  ];
  for (const use of uses) {
    const program = `import * as gw from "gridwend"; const world = gw.World.create(4, 4); ${use}`;
    runAlone(program);
  }
});
