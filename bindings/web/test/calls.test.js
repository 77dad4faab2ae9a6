import assert from "node:assert/strict";
import { test } from "node:test";
import * as gw from "gridwend";

const corridor = () => gw.World.create(6, 1);
const area = (width, height) => ({ x: 0, y: 0, width, height });

/** Relaxes every cell until nothing changes. */
function plainCosts(terrain, width, goal) {
  const costs = new Float64Array(terrain.length).fill(Infinity);
  costs[goal] = 0;
  for (let changed = true; changed;) {
    changed = false;
    terrain.forEach((here, i) => {
      const sides = [i % width > 0 ? i - 1 : -1, (i + 1) % width > 0 ? i + 1 : -1];
      for (const next of [...sides, i - width, i + width]) {
        if (!here || !terrain[next] || costs[next] + terrain[next] >= costs[i]) continue;
        costs[i] = costs[next] + terrain[next];
        changed = true;
      }
    });
  }
  return costs;
}

test("fields and paths agree with a plain search", () => {
  let state = 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  for (let round = 0; round < 40; ++round) {
    const [width, height] = [2 + below(40), 2 + below(30)];
    const terrain = Array.from({ length: width * height }, () => below(5) && 1 + below(round + 1));
    terrain[0] = 1;
    const world = gw.World.create(width, height, { terrain, grid: { neighbourhood: "four" } });
    const expected = plainCosts(terrain, width, 0);
    const open = (costs) => costs.filter((_, i) => terrain[i] > 0);
    assert.deepEqual(open(world.field([[0, 0]]).distances()), open(expected));
    const from = terrain.findLastIndex(Boolean);
    assert.equal(world.path([from % width, Math.floor(from / width)], [0, 0]).cost, expected[from]);
  }
});

test("bad input is an exception that names the cause, and changes nothing", () => {
  const world = corridor();
  const edits = [0, 9].map((x) => ({ cell: [x, 0], terrain: 0 }));
  const cases = [
    [
      () => world.setTerrainEach(edits),
      { name: "GridwendError", code: "out_of_bounds", message: /9,0/ },
    ],
    [() => world.removeWay(77n), { code: "stale_id" }],
    [() => gw.World.create(1e6, 1e6), { code: "too_large" }],
    [() => gw.World.create(2, 2, { terrain: [1] }), /terrain has 1 values, not 4/],
    [() => gw.World.create(1, 1, { terrain: [-1] }), /from 0 to 65535, not -1/],
    [() => gw.World.create(1, 1, { grid: { layout: "round" } }), /layout must be one of square/],
    [() => new gw.World(2, 2), /World has no public constructor/],
    [() => world.path([0, 0]), /to must be given/],
    [() => world.path([0.5, 0], [1, 0]), /from must be a whole number/],
    [() => world.path([0, 0], [1, 0], { closet: true }), /one of .*closest.*not "closet"/],
    [() => world.path([0, 0], [1, 0], { maxCost: NaN }), /maxCost must be/],
    [() => new gw.Field(world).fleeFrom(world), /threats must be a gridwend field/],
    [() => new gw.KdTree(Float32Array.of(1, 2, 3)), /a multiple of 2/],
    [() => new gw.Quadtree().moveEach([1n], []), /ids has 1 values, not 0/],
  ];
  for (const [mistake, expected] of cases) assert.throws(mistake, expected);
  assert.equal(world.path([0, 0], [5, 0]).cost, 5);
});

test("objects are freed in any order, and their memory is used again", () => {
  const world = corridor();
  const field = world.field([[0, 0]]);
  world.free();
  world.free();
  assert.deepEqual([...field.distances()], [0, 1, 2, 3, 4, 5]);
  assert.throws(() => world.bounds(), /the world has been freed/);

  const cycle = () => {
    const large = gw.World.create(256, 256);
    large.path([0, 0], [255, 200]);
    assert.throws(() => large.paste({ ...area(256, 256), x: 1 }, large.terrain()));
    large.field([[0, 0]])[Symbol.dispose]();
    large.free();
    return world.native.view.byteLength;
  };
  const sizes = Array.from({ length: 100 }, cycle);
  assert.equal(sizes.at(-1), sizes[5]);
});

test("callbacks may read from the library, and what they throw reaches the caller", () => {
  const world = corridor();
  const field = world.field([[0, 0]]);
  const scout = new gw.Scout(world);
  const [found] = scout.nearestCells([0, 0], (cell) => field.cost(cell) === 3);
  assert.deepEqual([found.cell, found.cost], [[3, 0], 3]);
  assert.throws(() => field.next([2, 0], () => assert.fail("mine")), /mine/);
  assert.throws(() => field.next([2, 0], () => field.free()), /may not free/);
  assert.throws(() => field.next([2, 0], () => world.setTerrain([1, 0], 0)), /may only read/);
  assert.deepEqual(
    field.next([2, 0], () => true),
    [1, 0],
  );

  const options = {
    tile: ([x]) => (x === 1 ? { price: 2 } : undefined),
    step: (from, [x], price) => (x === 4 ? -1 : price),
  };
  const tiles = new gw.TurnSearch(world).explore({ cell: [0, 0], moveRate: 9 }, options);
  assert.deepEqual(
    [...tiles].map((tile) => tile.moveCost),
    [0, 2, 3, 4],
  );

  const tree = new gw.KdTree(Float32Array.of(1, 0, 4, 0));
  const cellOf = (floor, id) => (id === 1 ? [4, 0] : null);
  assert.equal(scout.nearestObjects([0, 0], [tree], cellOf)[0].cost, 4);
});

test("routes take targets, overlays, movers and budgets", () => {
  const world = corridor();
  assert.equal(world.path([0, 0], { nextTo: [5, 0] }).cost, 4);
  assert.equal(world.path([0, 0], { within: 2, of: [5, 0] }).cost, 3);
  assert.equal(
    world.path([3, 0], {
      anyOf: [
        [0, 0],
        [5, 0],
      ],
    }).cost,
    2,
  );
  const cut = world.path([0, 0], [5, 0], { overlay: { blocked: [[2, 0]] } });
  assert.deepEqual([cut.status, cut.cost, cut.cells], ["unreachable", Infinity, []]);

  world.addFloor(area(2, 1));
  world.addWay({ from: [5, 0], to: [0, 0, 1], kind: "stairs" });
  assert.deepEqual(world.path([5, 0], [1, 0, 1]).cells, [
    [5, 0],
    [0, 0, 1],
    [1, 0, 1],
  ]);
  assert.ok(!world.isReachable([0, 0], [1, 0, 1], world.addMover({ shuns: ["stairs"] })));

  const finder = new gw.Finder(
    gw.World.create(900, 1, { terrain: new Uint8Array(900).map((_, i) => 1 + (i % 2)) }),
  );
  assert.equal(finder.find([0, 0], [899, 0], { budget: 1 }).status, "budget_spent");
  const { workDone } = finder;
  assert.equal(finder.resume().cells.length, 900);
  assert.ok(finder.workDone > workDone);
  assert.equal(finder.firstBrokenStep(), -1);
});

test("fields blend, hunts share them, and sight is masked", () => {
  const world = corridor();
  const [left, right] = [0, 5].map((x) => world.field([{ cell: [x, 0], start: -2 }]));
  assert.deepEqual(
    [
      ...left.costEach([
        [0, 0],
        [3, 0],
      ]),
    ],
    [-2, 1],
  );
  assert.deepEqual([...left.arrows().slice(0, 4)], [0, 0, -1, 0]);
  assert.match(left.toText(), /3\s*$/);
  const desires = [
    { field: left, weight: 1 },
    { field: right, weight: 3 },
  ];
  assert.deepEqual(gw.mostDesiredStep(desires, [2, 0]), [3, 0]);
  assert.deepEqual(new gw.Field(world).blend(desires).next([2, 0]), [3, 0]);

  const hunts = new gw.Hunts(world);
  const [cat, mouse] = [hunts.add([0, 0]), hunts.add([4, 0])];
  hunts.hunt(cat, mouse);
  hunts.update();
  assert.deepEqual([hunts.next([cat]), hunts.cost([cat])], [[[1, 0]], [4]]);

  world.setTerrain([2, 0], 0);
  assert.deepEqual([...new gw.Sight(world).compute([0, 0]).mask()], [1, 1, 1, 0, 0, 0]);
});

test("opacity comes as an array, and decides lines and strikes", () => {
  const world = corridor();
  world.pasteOpacity(world.bounds(), Uint8Array.of(0, 0, 0, 1, 0, 0));
  assert.throws(() => world.pasteOpacity(world.bounds(), [1]), /isOpaque has 1 values/);
  const sight = world.sight([2, 0], { facing: [-1, 0], coneWidth: 90, straightRadius: 1.5 });
  assert.deepEqual([...sight.mask()], [0, 1, 1, 0, 0, 0]);
  assert.equal(sight.line([2, 0], [4, 0]).length, 0);
  assert.equal(sight.line([2, 0], [4, 0], { eyeHeight: 2, opaqueHeight: 1 }).length, 3);

  const archer = { cell: [2, 0], moveRate: 0, attackRange: 2, minAttackRange: 2, attackSight: {} };
  const rules = { ...gw.turnRules("fire_emblem"), alternatingDiagonals: true };
  assert.deepEqual(new gw.TurnSearch(world).strikes([archer], { rules }), [
    { cell: [0, 0], enemy: 0, position: [2, 0] },
  ]);
});

test("turns heed zones, layers and terrain rules", () => {
  const world = gw.World.create(6, 2);
  const search = new gw.TurnSearch(world);
  const unit = { cell: [0, 0], moveRate: 9, terrain: [{ terrain: 1, extraCost: 1 }] };
  const [plain] = search.arrivals([unit], [5, 0]);
  assert.deepEqual([plain.arrivalTurn, plain.moveCost, plain.extraCost], [1, 5, 5]);
  const guarded = { rules: gw.turnRules("wesnoth"), occupants: [{ cell: [3, 1], side: "enemy" }] };
  const plan = search.path(unit, [[5, 0]], guarded);
  assert.equal(plan.steps.at(-1).arrivalTurn, 4);
  const endOf = ({ status, steps, obstacle }) => [status, steps.at(-1)?.cell[0], obstacle?.[0]];
  assert.deepEqual(endOf(search.walk(unit, plan, guarded)), ["out_of_moves", 2, undefined]);
  const rash = search.path(unit, [[5, 0]]);
  assert.deepEqual(endOf(rash), ["found", 5, undefined]);
  assert.deepEqual(endOf(search.walk(unit, rash, guarded)), ["obstructed", 2, 2]);
  assert.equal(search.pathTo([5, 1]).status, "not_searched");
  const layers = new gw.TurnLayers(world);
  layers.assign("price", new Int32Array(12).fill(9));
  assert.equal(search.range(unit, { layers }).length, 4);
  assert.equal(search.threats([unit], { canHit: () => false }).length, 0);
});

test("geometry gives sides, hexes and floors", () => {
  const tile = { width: 32, height: 16 };
  assert.deepEqual(new gw.Geometry().side(tile, [0, 0], [0, 1]).flat(), [16, 8, -16, 8]);
  assert.deepEqual(new gw.Geometry().cellAt(tile, [70, 20], 3), [2, 1, 3]);
  const hexes = new gw.Geometry({ layout: "hex_odd_r" });
  assert.deepEqual(hexes.toCell(hexes.toHex([3, 4]), 2), [3, 4, 2]);
});

test("a quadtree follows its objects", () => {
  const tree = new gw.Quadtree({ metric: "manhattan" });
  const [a, b] = tree.addEach([
    { at: [0, 0], teams: 1 },
    { at: [9, 9], teams: 2 },
  ]);
  tree.move(b, [1, 2]);
  assert.deepEqual(tree.nearest([0, 0], 1, 5, { teams: 2 }), [{ id: b, distance: 3 }]);
  assert.deepEqual([...tree.inBox([0, 0], [5, 5], { accept: (id) => id === a })], [a]);
  assert.deepEqual(tree.closePairs(3).flat().sort(), [a, b]);
  tree.remove(a);
  assert.throws(() => tree.get(a), { code: "stale_id" });
});

test("an agent waits for the budget", () => {
  const crowd = new gw.Crowd(corridor(), { budget: 0 });
  crowd.goNextTo(crowd.add([0, 0]), [5, 0]);
  assert.deepEqual([crowd.step()[0].status, crowd.workDone], ["planning", 0]);
  crowd.setOptions({ budget: Infinity });
  assert.equal(crowd.step()[0].status, "moved");
});

test("a chase is saved and resumed", () => {
  const world = corridor();
  const chase = gw.Pursuit.create(world);
  chase.moveParty([5, 0]);
  chase.add({ cell: [0, 0], mover: world.addMover({ body: {} }), tag: 7 });
  const resumed = gw.Pursuit.fromSave(world, chase.save());
  resumed.step(60_000);
  assert.deepEqual(
    resumed.orders().map(({ tag, cell }) => [tag, cell]),
    [[7, [4, 0]]],
  );
  assert.throws(() => chase.restore("{"), { code: "bad_format" });
});

test("a chase is rolled back", () => {
  const chase = gw.Pursuit.create(corridor());
  const before = chase.clone();
  for (let hour = 0; hour < 1200; ++hour) chase.step(3_600_000);
  assert.equal(chase.time, 1200 * 3_600_000); // Past 32 bits.
  chase.assign(before);
  assert.equal(chase.time, 0);
});

test("a batch of routes equals single ones", () => {
  const finder = new gw.Finder(corridor());
  const targets = [[5, 0], { nextTo: [3, 0] }, { anyOf: [[1, 0]] }];
  for (const count of [2, 3, 0]) {
    const queries = targets.slice(0, count).map((to) => ({ from: [0, 0], to }));
    const singles = queries.map(({ from, to }) => finder.find(from, to, { maxCost: 4 }));
    assert.deepEqual(finder.findEach(queries, { maxCost: 4 }), singles);
  }
});

test("a limit between two costs lets only the lower through", () => {
  const world = gw.World.create(6, 1, { grid: { neighbourhood: "four" } });
  assert.equal(world.field([0, 0], { maxCost: 2.6 }).cost([3, 0]), Infinity);
  assert.equal(world.path([0, 0], [3, 0], { maxCost: 2.6 }).status, "unreachable");
  assert.deepEqual(world.field([0, 0]).cellsBetween(1.4, 2.6), [[2, 0]]);

  const field = gw.World.create(40, 40).field([0, 0]);
  for (let x = 0; x < 40; ++x) {
    const cost = field.cost([x, 39]);
    assert.ok(field.cellsBetween(cost, cost).length > 0);
  }
});

test("a hunter's cost is in its own steps", () => {
  const world = corridor();
  const hunts = new gw.Hunts(world);
  const cat = hunts.add([0, 0], world.addMover({ neighbourhood: "four" }));
  hunts.hunt(cat, hunts.add([4, 0]));
  hunts.update();
  assert.deepEqual(hunts.cost([cat]), [4]);
});

test("threats need no callback, and a search cannot read a newer one's tiles", () => {
  const search = new gw.TurnSearch(gw.World.create(20, 20));
  assert.equal(search.threats([{ cell: [0, 0] }]).length, 9);
  const [older, newer] = [0, 9].map((x) => search.explore({ cell: [x, 0] }));
  older.next();
  newer.next();
  assert.throws(() => [...older], { code: "stale_id" });
  assert.throws(() => search.threats({ cell: [0, 0], terrain: [] }), /enemies must be an array/);
});

test("typed arrays of any type are checked value by value", () => {
  const create = (terrain) => gw.World.create(2, 1, { terrain });
  for (const Type of [Uint8Array, Int32Array, Float64Array]) {
    assert.deepEqual([...create(Type.of(0, 200)).terrain()], [0, 200]);
  }
  assert.throws(() => create(Int32Array.of(1, 65537)), /not 65537/);
  assert.throws(() => create(Float32Array.of(1, 1.5)), /not 1.5/);
});

test("edges and ways come in batches, and tiles are strict", () => {
  const world = corridor();
  world.setEdges([{ from: [0, 0], to: [1, 0] }]);
  world.setEdgesBetween(Int32Array.of(2, 0, 0), Int32Array.of(3, 0, 0), "one_way");
  assert.deepEqual([world.isBarred([0, 0], [1, 0]), world.isBarred([2, 0], [3, 0])], [true, false]);
  const ways = world.addWays([{ from: [0, 0], to: [5, 0] }]);
  assert.deepEqual(world.ways, ways);
  world.removeWays(ways);
  assert.deepEqual([world.ways, world.hasWay(ways[0]), world.hasMover(77n)], [[], false, false]);
  const finder = new gw.Finder(world);
  assert.deepEqual(
    [0, 1].map((x) => finder.canWalkStraight([x, 0], [5, 0])),
    [false, true],
  );
  assert.ok(new gw.Landmarks(world).update().workDone > 0);

  const mover = { tiles: [{ terrain: 7, cost: gw.forbidden }] };
  assert.equal(gw.World.create(1, 1, { terrain: [7], mover }).cellInfo([0, 0]).entryCost, 0);
  assert.throws(() => gw.World.create(1, 1, { terrain: [8], mover }), { code: "invalid_argument" });
});

test("tiles may be a plain object", () => {
  const make = (tiles) => gw.World.create(2, 1, { terrain: [7, 8], mover: { tiles } });
  const world = make({ 7: gw.forbidden, 8: 3 });
  assert.deepEqual([world.entryCost([0, 0]), world.entryCost([1, 0])], [null, 3]);
  assert.throws(() => make({ grass: 1 }), { name: "TypeError", message: /grass/ });
  assert.throws(() => make(new Map([[7, 1]])), TypeError);
});

test("a rectangle may be an array", () => {
  const world = corridor();
  world.fill([1, 0, 2, 1], 5);
  world.paste([3, 0, 2, 1], [[6, 7]]);
  assert.deepEqual([...world.terrain(0, [1, 0, 5, 1])], [5, 5, 6, 7, 1]);
  assert.deepEqual(world.bounds(world.addFloor([0, 0, 2, 1], [1, 1])), area(2, 1));
  assert.equal(new gw.Geometry({}, [0, 0, 2, 1]).neighbours([0, 0]).length, 1);
  assert.throws(() => world.fill([0, 0, 1], 1), { name: "TypeError", message: /width, height/ });
});

test("a world gives back what it was given", () => {
  const world = gw.World.empty({ measures: { cellSize: 1000 } });
  const stops = [0, 1].map(() => [0, 0, world.addFloor(area(2, 2))]);
  const lift = world.addLift({ stops, speed: 7 });
  assert.deepEqual([world.lifts, world.lift(lift).speed], [[lift], 7]);
  assert.deepEqual(world.lift(lift).stops.map(String), ["0,0", "0,0,1"]);
  const mover = world.addMover({ body: { width: 9 } });
  assert.deepEqual([world.movers, world.body(mover).width], [[world.defaultMover, mover], 9]);
  assert.deepEqual([world.measures.cellSize, world.clone().contains([1, 1, 1])], [1000, true]);
  assert.equal(new gw.Crowd(world).options.budget, Infinity);
});

test("turns take a test as a goal, and give positions and tables", () => {
  const search = new gw.TurnSearch(corridor());
  const unit = { cell: [0, 0], moveRate: 2 };
  assert.deepEqual(search.path(unit, ([x]) => x > 2).steps.at(-1).cell, [3, 0]);
  assert.equal(search.attackTiles(unit, ([x]) => x > 0).length, 2);
  assert.equal(search.position(unit, [5, 0]).arrivalTurn, 3);
  assert.equal(search.position(unit, [5, 0], { maxTurns: 1 }), null);
  assert.deepEqual([...search.table(unit, { maxTurns: 2 }).moveCost], [0, 1, 2, 3, 4, -1]);
});

test("any stored route can be checked, and a hunter's map read", () => {
  const world = corridor();
  const hunts = new gw.Hunts(world);
  const [cat, mouse] = [hunts.add([5, 0]), hunts.add([0, 0])];
  hunts.hunt(cat, mouse);
  hunts.update();
  assert.deepEqual([[...hunts.distances(cat)], hunts.distances(mouse)], [[0, 1, 2, 3, 4, 5], null]);

  const finder = new gw.Finder(world);
  const routes = [5, 2].map((x) => JSON.parse(JSON.stringify(finder.find([0, 0], [x, 0]))));
  world.setTerrain([3, 0], 0);
  assert.deepEqual(
    routes.map((route) => finder.firstBrokenStep(route)),
    [3, -1],
  );
});

test("a generator in options is refused, and a left-out field has its default", () => {
  const world = corridor();
  const overlay = { blocked: [[2, 0]].values() };
  assert.throws(() => world.path([0, 0], [5, 0], { overlay }), /blocked must be an array/);
  assert.deepEqual(gw.mostDesiredStep([{ field: world.field([0, 0]) }], [2, 0]), [1, 0]);
});

test("turns pause at a budget, and say when they are out of date", () => {
  const world = gw.World.create(20, 20);
  const [search, unit] = [new gw.TurnSearch(world), { cell: [0, 0], moveRate: 5 }];
  for (const goals of [[[19, 19]], ([x, y]) => x + y === 38]) {
    assert.equal(search.path(unit, goals, { step: () => 2, budget: 5 }).status, "budget_spent");
    assert.deepEqual(search.resume(), search.path(unit, goals, { step: () => 2 }));
  }
  const slices = [...search.exploreInSlices(unit, 100)];
  assert.deepEqual(
    [slices.length > 1, slices.flat().length, search.workDone > 0],
    [true, 400, true],
  );
  assert.equal(search.pathTo([1, 0]).status, "found");
  world.setTerrain([5, 5], 0);
  assert.equal(search.pathTo([1, 0]).status, "out_of_date");
  assert.throws(() => search.status(), { code: "stale_id" });
  assert.deepEqual(search.position(unit, [3, 0], { approach: "beside" }).cell, [2, 0]);
  assert.equal(gw.turnRules("wesnoth").attack, "after_move");
});

test("crowds take groups and destinations, and a copied chase keeps its field", () => {
  const world = gw.World.create(20, 9);
  const crowd = new gw.Crowd(world, { timedMoves: true });
  const ids = [0, 1, 2].map((y) => crowd.add([0, y]));
  crowd.sendGroup(ids.slice(0, 2), [15, 4]);
  crowd.goTo(ids[2], { anyOf: [[5, 8]] });
  const moves = Array.from({ length: 80 }, () => crowd.step()).at(-1);
  assert.deepEqual(
    moves.map(({ status, to }) => [status, to[0] > 12]),
    [
      ["arrived", true],
      ["arrived", true],
      ["arrived", false],
    ],
  );
  assert.equal(moves[0].progress, gw.fullProgress);

  const mover = world.addMover({ body: {} });
  const [chase, field] = [gw.Pursuit.create(world), world.field([4, 0], { mover })];
  const hunter = chase.add({ cell: [0, 0], mover });
  chase.follow(hunter, field);
  const copy = chase.clone();
  for (const object of [chase, field]) object.free();
  copy.step(30_000);
  assert.equal(copy.hunterAt([4, 0]), hunter);
  assert.deepEqual([copy.contains(hunter), crowd.contains(77n)], [true, false]);
});
