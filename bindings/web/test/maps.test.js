import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { checkLevel, checkScenario, KdTree, loadMap, parseChaseScene, parsePoints } from "gridwend";
import {
  parseScenario,
  parseTurnScene,
  Pursuit,
  readMap,
  Scout,
  TurnSearch,
  World,
} from "gridwend";
import { inRoot } from "./support.js";

const tiles = Buffer.from(Uint32Array.of(0, 1, 0).buffer);
// A zstd frame of one stored block: magic, one segment, its size, and the block's header.
const zstd = Buffer.concat([Buffer.from("28b52ffd200c610000", "hex"), tiles]);
const tileset = '<tileset name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>';
const tmx = (compression, bytes) => `<?xml version="1.0"?>
<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="t.tsx"/>
 <layer name="Walls" width="3" height="1">
  <data encoding="base64" compression="${compression}">${bytes.toString("base64")}</data>
 </layer>
 <objectgroup><object name="héro" x="17.5" y="0.5"><point/></object></objectgroup>
</map>`;

test("Tiled maps open under every compression", async () => {
  const reader = (path) => (path === "maps/t.tsx" ? tileset : undefined);
  for (const entry of Object.entries({ zlib: deflateSync(tiles), gzip: gzipSync(tiles), zstd })) {
    const map = await readMap(tmx(...entry), { name: "maps/a.tmx", reader });
    assert.deepEqual([...map.world.terrain()], [1, 0, 1]);
    assert.deepEqual(map.layers, [{ cells: 1, name: "Walls", level: "" }]);
    assert.deepEqual(map.find("héro"), [[2, 0]]);
  }
});

test("text opens as a string or as bytes, however it was saved", async () => {
  for (const contents of [".#\n.3\n", Buffer.from("\ufeff.#\r\n.3\r\n"), "1;0\n1;3\n"]) {
    assert.deepEqual([...(await loadMap(contents)).terrain()], [1, 0, 1, 3]);
  }
});

test("a bad map is refused with its cause", async () => {
  await assert.rejects(loadMap("<map>\n<", { name: "cut.tmx" }), {
    code: "bad_format",
    message: /cut\.tmx/,
  });
  await assert.rejects(loadMap(tmx("zstd", zstd)), /t\.tsx/);
  await assert.rejects(loadMap(""), /empty/);
  await assert.rejects(loadMap(undefined), /must be a string, bytes or parsed JSON/);
});

test("a loaded world works with objects that were made before it", async () => {
  const tree = new KdTree([[1, 0]]);
  const scout = new Scout(await loadMap(".3"));
  assert.equal(scout.nearestObjects([0, 0], [tree], () => [1, 0])[0].cost, 3);
});

test("a map comes as parsed JSON, from Phaser's cache, or from a reader that takes its time", async () => {
  const layers = [{ type: "tilelayer", name: "Walls", width: 3, height: 1, data: [0, 1, 0] }];
  const tilesets = ["a.json", "b.tsx"].map((source, i) => ({ firstgid: 1 + i, source }));
  const size = { width: 3, height: 1, tilewidth: 8, tileheight: 8 };
  const json = { type: "map", orientation: "orthogonal", ...size, layers, tilesets };
  const files = { "a.json": { type: "tileset", name: "a", tilecount: 1 }, "b.tsx": tileset };
  const bytes = new TextEncoder().encode(JSON.stringify(json));
  for (const contents of [json, { format: 1, data: json }, bytes.buffer]) {
    const asked = [];
    const reader = async (path) => (asked.push(path), files[path]);
    assert.deepEqual([...(await loadMap(contents, { reader })).terrain()], [1, 0, 1]);
    assert.deepEqual(asked, [...new Set(asked)]);
  }
  const reader = (path) => (path in files ? Promise.reject(new Error("offline")) : undefined);
  await assert.rejects(loadMap(json, { reader }), /offline/);
});

test("fractions are read and written as in the native library", () => {
  const read = (text) => parsePoints(`x,y\n${text},0\n`).points[0][0];
  for (const text of ["-.5", "5.", "0.1", "1e-3", "1E+2", "0.12345678901234567890123"])
    assert.equal(read(text), Math.fround(Number(text)));
  for (const text of [".", "-", "1e", "0x10", "1.2.3"])
    assert.throws(() => read(text), /not a plain number/);
  for (const text of ["1e400", "-inf", "NaN"]) assert.throws(() => read(text), /not a finite/);

  const tree = new KdTree([[0, 0]]);
  for (const text of ["-0.1", "-100000", "-1e+06", "-1234567", "-2.5e-05", "nan"])
    assert.throws(
      () => tree.within([0, 0], Number(text)),
      ({ message }) => message.endsWith(` ${text}`),
    );
});

test("points, scenarios and scenes are read from memory", () => {
  const camp = parsePoints("name;x;y\nogre;1,5;2\n");
  assert.deepEqual(camp, { points: [[1.5, 2]], floors: [], names: ["ogre"] });
  assert.throws(() => parsePoints("x,y\n1,no\n", "camp"), { code: "bad_format", message: /camp/ });

  const scenario = parseScenario("version 1\n0\ta.map\t3\t1\t0\t0\t2\t0\t2\n", "a.scen");
  assert.deepEqual([scenario.map, scenario.queries[0].to], ["a.map", [2, 0]]);
  checkScenario(scenario, World.create(3, 1));
  assert.throws(() => checkScenario(scenario, World.create(2, 1)), /a\.scen/);

  const march = parseTurnScene(readFileSync(inRoot("examples/march.json")));
  const land = march.copyWorld();
  const play = { ...march.options, layers: march.copyLayers(land) };
  assert.deepEqual(
    [march.name, play.layers.get("dangerous", [7, 0])],
    ["A march to the far shore", 1],
  );
  assert.equal(new TurnSearch(land).position(march.unit, [3, 4], play).moveCost, 3);

  const scene = parseChaseScene(readFileSync(inRoot("examples/scenes/lift.json")));
  const kinds = new Set();
  while (!scene.isOver) for (const { kind } of scene.advance()) kinds.add(kind);
  assert.ok(kinds.has("boarded"));
  const chase = Pursuit.fromSave(scene.copyWorld(), scene.save());
  assert.deepEqual([chase.party, chase.orders().length], [scene.party, scene.hunterNames.length]);
});

test("a legend may be a plain object", async () => {
  const level = await readMap(".~#@", { legend: { "~": 5, "@": [2, "hero"] } });
  assert.deepEqual([...level.world.terrain()], [1, 5, 0, 2]);
  assert.equal(checkLevel(level, [[0, 0]])[0].name, "hero");
});

test("a level is checked, and a table says whether it has labels", async () => {
  const legend = [{ text: "$", terrain: 1, place: "gold" }];
  const level = await readMap("..#$", { legend });
  const [first] = checkLevel(level, [[0, 0]]);
  assert.deepEqual(first, { kind: "unreachable_place", cells: [[3, 0]], name: "gold" });
  assert.deepEqual(checkLevel(level, [[0, 0]], { ignore: ["gold"], minArea: 2 }), []);
  const table = await loadMap("0,1,2\n1,1,1\n", { name: "a.csv", csvLabels: false });
  assert.equal(table.bounds().height, 2);
});
