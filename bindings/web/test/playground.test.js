// Drives the page that scripts/playground builds, by mouse, keyboard and touch.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { inRoot, newBrowser, serve } from "./support.js";

const address = await serve(inRoot("build/playground"));
const browserName = process.env.GRIDWEND_BROWSER ?? "chromium";
const browser = await newBrowser(browserName);
/** Only Chromium lets a test give it real touches, or a folder from the disk. */
const isChromium = browserName === "chromium";
const crypt = readFileSync(inRoot("examples/maps/crypt.tmx"), "utf8");

const desktop = { viewport: { width: 1280, height: 720 } };
const errors = [];
let sharedPage;

async function newPage(options) {
  const page = await browser.newPage(options);
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(address);
  return page;
}

async function startAfresh() {
  for (const choice of document.querySelectorAll("[type=radio][checked]")) {
    choice.click();
  }
  (await import("./main.js")).makeUpMaps();
}

/** A page, and the ways in which a person uses it. Tests that give no options share one page. */
async function visit(context, options) {
  const page = options ? await newPage(options) : (sharedPage ??= await newPage(desktop));
  context.after(async () => {
    await (options ? page.close() : page.evaluate(startAfresh));
    assert.deepEqual(errors.splice(0), []);
  });
  assert.deepEqual(errors, []);
  await page.locator("#timings dd").first().waitFor();
  const board = await page.evaluateHandle(async () => (await import("./main.js")).board);

  const pixelOf = (cell) =>
    board.evaluate((it, at) => {
      const { x, y } = it.canvas.getBoundingClientRect();
      const centre = (it.paneOf(at) ?? it.scene.pane).centre(at);
      return [x + centre[0], y + centre[1]];
    }, cell);
  return {
    page,
    board,
    pixelOf,
    choose: (name) => page.getByRole("radio", { name, exact: true }).click(),
    marker: (place) => board.evaluate((it, i) => it.scene.markers[i].cell, place),
    openCell: (...shares) => board.evaluate((it, at) => it.scene.pane.openCellNear(...at), shares),
    terrainAt: (cell) => board.evaluate((it, at) => it.scene.world.cellInfo(at).terrain, cell),
    shoot: (name) =>
      page.screenshot({ path: inRoot(`build/screenshots/${browserName}/${name}.png`) }),
    /** Chooses files, given as an object from their names to their contents. */
    give: (files) =>
      page.setInputFiles(
        "#files",
        Object.entries(files).map(([name, text]) => ({
          name,
          mimeType: "",
          buffer: Buffer.from(text),
        })),
      ),
    async shows(pattern, selector = "#summary") {
      await page.locator(selector, { hasText: pattern }).waitFor();
      return page.textContent(selector);
    },
    async drag(from, ...stops) {
      await page.mouse.move(...(await pixelOf(from)));
      await page.mouse.down();
      for (const to of stops) await page.mouse.move(...(await pixelOf(to)), { steps: 2 });
      await page.mouse.up();
    },
  };
}

test("a goal is dragged, and a painted wall is repaired round", async (context) => {
  const user = await visit(context);
  const target = await user.openCell(0.27, 0.3);
  await user.drag(await user.marker(0), target);
  assert.deepEqual(await user.marker(0), target);
  await user.shows(/The repair changed [1-9]/);
  await user.shows(/field\.update\d+\.\d\d ms/, "#timings");

  await user.drag([20, 8, 0], [20, 14, 0]);
  assert.deepEqual([await user.terrainAt([20, 11]), await user.terrainAt([20, 14])], [0, 0]);
  await user.shoot("field");
  await user.choose("Hexes");
  await user.choose("Water");
  await user.drag([30, 5, 0], [34, 5, 0]);
  assert.deepEqual([await user.terrainAt([20, 11]), await user.terrainAt([32, 5])], [0, 4]);
  await user.shoot("hexes");
});

test("a route is cut off and let through, and zones cut a turn short", async (context) => {
  const user = await visit(context);
  await user.choose("Route");
  await user.shows(/\d+ cells, at a cost/);
  await user.drag([28, 0, 0], [28, 37, 0]);
  await user.shows(/no way through/);
  await user.choose("Floor");
  await user.drag([16, 20, 0], [40, 20, 0]);
  await user.shows(/\d+ cells, at a cost/);
  await user.shoot("route");

  await user.choose("Hexes");
  await user.choose("Turns");
  const hemmed = parseInt(await user.shows(/tiles this turn/));
  await user.shoot("turns");
  await user.drag(await user.marker(2), await user.openCell(1, 1));
  assert.ok(parseInt(await user.shows(new RegExp(`^(?!${hemmed} )\\d+ tiles`))) > hemmed);
});

/** The two numbers of each line of a summary that compares routes. */
const figuresIn = (summary) => summary.split("\n").map((line) => line.match(/\d+/g).map(Number));

test("a layer bars only the routes that name it, and a cliff only the cart", async (context) => {
  const user = await visit(context);
  await user.choose("Layers");
  const [ghost, imp, pilgrim] = figuresIn(await user.shows(/Pilgrim: \d+ cells/));
  assert.ok(Math.min(ghost[1], imp[1]) > pilgrim[1] && ghost[0] < pilgrim[0]);
  await user.shoot("layers");

  const [x, y] = await user.marker(1);
  await user.drag(await user.marker(4), await user.openCell((x - 1.5) / 56, y / 38));
  await user.shows(/Ghost: \d+ cells.*\sImp: no route\.\sPilgrim: no route/);
  await user.choose("Route");
  assert.deepEqual(await user.board.evaluate((it) => it.scene.world.costLayers), []);

  await user.choose("Heights");
  const summary = await user.shows(/Cart: \d+ cells/);
  const [bird, goat, cart] = figuresIn(summary);
  assert.ok(bird[1] > goat[1] && goat[0] < cart[0]);
  await user.shoot("heights");

  await user.choose("Hexes");
  const [column, row] = await user.marker(1);
  await user.drag(await user.marker(2), [column - 2, row, 0]);
  await user.shows(/Goat: \d+ cells.*\sCart: no route/);
  await user.shoot("hex-heights");
});

test("a traveller is steered across an endless world, which drops the land behind", async (context) => {
  const user = await visit(context);
  await user.choose("Endless");
  await user.shows(/on a route of [5-9]\d\d cells/);
  const walk = (ticks) =>
    user.board.evaluate((it, count) => {
      for (let i = 0; i < count; ++i) it.scene.tick(100);
      it.frame(0);
      const { world, traveller, failure } = it.scene;
      return { x: traveller.cell[0], hasStart: world.contains([64, 224]), failure };
    }, ticks);
  const east = await walk(60);
  assert.ok(east.x > 140 && !east.hasStart);
  await user.shows(/[1-9]\d+ dropped/);
  await user.shoot("endless");

  // The land slides under the markers, so these are pixels and not cells.
  const pixelAt = (across) =>
    user.board.evaluate((it, share) => {
      const [{ x, y }, { pane }] = [it.canvas.getBoundingClientRect(), it.scene];
      const centre = pane.centre(pane.openCellNear(share, 0.5));
      return [x + centre[0], y + centre[1]];
    }, across);
  await user.page.mouse.click(...(await pixelAt(0.45)));
  await user.shows(/on a route of [1-3]\d\d cells/);
  for (const scene of ["Route", "Endless"]) await user.choose(scene);
  await user.shows(/hierarchy\.update/, "#timings");
  assert.equal(await user.board.evaluate((it) => it.failure), undefined);
});

test("monsters and the radius query follow the pointer", async (context) => {
  const user = await visit(context);
  await user.choose("Crowd");
  const target = await user.openCell(0.6, 0.4);
  await user.page.mouse.move(...(await user.pixelOf(target)));
  assert.deepEqual(await user.marker(0), target);
  const away = () => Number(/(\d+) steps/.exec(document.querySelector("#summary").textContent)[1]);
  await user.shows(/2,000 monsters/);
  await user.page.waitForFunction(`(${away})() < ${(await user.page.evaluate(away)) - 8}`);
  await user.shoot("crowd");

  await user.choose("Quadtree");
  await user.page.mouse.move(...(await user.pixelOf([95, 0, 0])));
  await user.shows(/^0 of 3,000/);
  await user.page.mouse.move(...(await user.pixelOf([33, 30, 0])));
  await user.shows(/^\d{3} of 3,000/);
  await user.shoot("quadtree");
});

test("the pack rides the lift up, and down again", async (context) => {
  const user = await visit(context);
  // The page's own frames would take as long as the ride.
  const runUntil = (pattern) =>
    user.board.evaluate((it, wanted) => {
      it.frame(0);
      for (let i = 0; i < 1000 && !wanted.test(it.scene.summary); ++i) it.scene.tick(100);
      return wanted.test(it.scene.summary);
    }, pattern);
  await user.choose("Lift");
  assert.ok(await runUntil(/6 below.*moving with the party/));
  assert.ok(await runUntil(/[1-6] in the car.*moving/));
  await user.shoot("lift");
  assert.ok(await runUntil(/6 above/));
  await user.drag(await user.marker(0), [1, 20, 0]);
  assert.ok(await runUntil(/6 below/));

  await user.drag([14, 14, 0], [14, 16, 0]); // Across the door.
  for (const scene of ["Route", "Lift"]) await user.choose(scene);
  assert.deepEqual([await user.terrainAt([14, 14, 0]), await user.terrainAt([14, 15, 0])], [0, 1]);
  assert.deepEqual(await user.marker(0), [1, 20, 0]);
});

test("a map is dropped or chosen, its names stay text, and it may be staggered", async (context) => {
  const user = await visit(context);
  const dataTransfer = await user.page.evaluateHandle(
    (contents) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], "<i>crypt.tmx"));
      return transfer;
    },
    crypt.replace("Ground", "&lt;b&gt;Ground"),
  );
  await user.page.dispatchEvent("#board", "drop", { dataTransfer });
  await user.shows("<i>crypt.tmx", "#file");
  await user.shows("<b>Ground", "#layers");
  assert.equal(await user.terrainAt([2, 2]), 0);

  const chooser = user.page.waitForEvent("filechooser");
  await user.page.getByRole("button", { name: "Open a file" }).click();
  await (await chooser).setFiles({ name: "<u>.tmx", mimeType: "", buffer: Buffer.from("<map") });
  await user.shows("<u>.tmx", "#problem");
  assert.equal(await user.page.locator("i, b, u").count(), 0);
  assert.equal(await user.terrainAt([1, 1]), 1);

  const staggered = 'orientation="staggered" staggeraxis="y" staggerindex="odd"';
  const buffer = Buffer.from(crypt.replace('orientation="orthogonal"', staggered));
  await user.page.setInputFiles("#files", { name: "slant.tmx", mimeType: "", buffer });
  await user.shows("slant.tmx", "#file");
  assert.equal(await user.page.locator("#problem").textContent(), "");
  assert.equal(await user.terrainAt([2, 2]), 0);
});

test("the keyboard alone picks a scene, paints and drags", async (context) => {
  const user = await visit(context, desktop);
  const press = async (...keys) => {
    for (const key of keys) await user.page.keyboard.press(key);
  };
  await press("Tab", "ArrowRight", "Tab");
  await user.shows(/cells, at a cost/);
  const [x, y] = await user.marker(0);
  await press("Shift+ArrowRight", "ArrowRight", "Space");
  assert.deepEqual(await user.marker(0), [x + 1, y, 0]);
  assert.equal(await user.terrainAt([x + 2, y]), 0);
});

const tiled = (layers, tilesets = []) =>
  JSON.stringify({
    ...{ type: "map", orientation: "orthogonal", width: 3, height: 2, tilewidth: 8, tileheight: 8 },
    tilesets: tilesets.map((source, i) => ({ firstgid: 1 + i, source })),
    layers: Object.entries(layers).map(([name, data]) => ({
      type: "tilelayer",
      name,
      width: 3,
      height: 2,
      data,
    })),
  });
const tileset = JSON.stringify({ type: "tileset", name: "t", tilecount: 1 });
const walled = { Walls: [0, 1, 0, 0, 0, 0] };

test("the files of a map come in any order, or one after another", async (context) => {
  const user = await visit(context);
  await user.give({ "a.json": tileset, "first.json": tiled(walled, ["a.json"]) });
  await user.shows("first.json", "#file");
  await user.give({ "second.json": tiled(walled, ["art/b.json", "art/c.json"]) });
  await user.shows(/needs b\.json and c\.json/, "#problem");
  await user.give({ "c.json": tileset });
  await user.shows(/needs b\.json\./, "#problem");
  await user.give({ "b.json": tileset });
  await user.shows("second.json", "#file");
  assert.equal(await user.terrainAt([1, 0]), 0);
  await user.give({ "hero.png": Buffer.from("89504e470d0a1a0a0000000d", "hex") });
  await user.shows("Not a map: hero.png", "#problem");
});

test(
  "a folder is dropped, and an LDtk project beside its folder of levels",
  { skip: !isChromium },
  async (context) => {
    const user = await visit(context);
    const folder = mkdtempSync(join(tmpdir(), "gridwend-"));
    context.after(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, "art"));
    writeFileSync(join(folder, "art/a.json"), tileset);
    writeFileSync(join(folder, "cave.json"), tiled(walled, ["art/a.json"]));
    const device = await user.page.context().newCDPSession(user.page);
    const drop = async (...files) => {
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"]) {
        await device.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
      }
    };
    await drop(folder);
    await user.shows("cave.json", "#file");

    const seed = readFileSync(inRoot("tests/fuzz/seeds/ldtk/free.ldtk"), "utf8");
    const [project, level] = seed.replace("1.ldtkl", "art/1.ldtkl").split("--- next file");
    writeFileSync(join(folder, "isle.ldtk"), project);
    writeFileSync(join(folder, "art/1.ldtkl"), level);
    await drop(join(folder, "isle.ldtk"), join(folder, "art"));
    await user.shows("isle.ldtk", "#file");
  },
);

test("a visitor says what the walls are", async (context) => {
  const user = await visit(context);
  const says = async (label, meaning, cell, terrain) => {
    await user.page
      .getByRole("combobox", { name: label, exact: true })
      .selectOption({ label: meaning });
    const isSo = ([it, at, wanted]) => it.scene.world.terrainAt(at) === wanted;
    await user.page.waitForFunction(isSo, [user.board, cell, terrain]);
  };
  await user.give({
    "wood.json": tiled({ Ground: [1, 1, 1, 1, 1, 1], Trees: walled.Walls }, ["a.json"]),
    "a.json": tileset,
  });
  await user.shows("It has no walls", "#file");
  await says("Trees", "Wall", [1, 0], 0);
  await user.give({ "bits.csv": "1,1,1\n1,0,0\n" });
  await user.shows("bits.csv", "#file");
  await says("The number 0", "Floor", [1, 1], 1);
  await says("The number 1", "Wall", [0, 0], 0);
  await user.give({ "maze.txt": "#####\n#@ +#\n#####\n" });
  await user.shows("maze.txt", "#file");
  assert.deepEqual(
    await Promise.all([0, 1, 2, 3].map((x) => user.terrainAt([x, 1]))),
    [0, 1, 1, 1],
  );
  await says("+", "Wall", [3, 1], 0);
  await user.give({ "halves.csv": "1,1.5\n1,1\n" });
  await user.shows("halves.csv", "#file");
  assert.deepEqual([await user.terrainAt([0, 0]), await user.terrainAt([1, 0])], [10, 15]);
});

test("an overflow is told in words, and a message stays in view", async (context) => {
  const user = await visit(context, { viewport: { width: 844, height: 390 } });
  await user.give({ "dear.csv": `${Array(3000).fill(65535)}\n`.repeat(3) });
  await user.shows(/The library refuses this: .*cost/);
  await user.give({ "cut.tmx": "<map" });
  await user.shows("cut.tmx", "#problem");
  const { y, height } = await user.page.locator("#problem").boundingBox();
  assert.ok(y >= 0 && y + height <= 390);
});

test("floors and painting outlast a change of grid, and a route breaks at stairs", async (context) => {
  const user = await visit(context);
  await user.choose("Route");
  await user.give({ "rooms.txt": "..>#>..\n...#...\n[floor]\n..<.<..\n[floor]\n..\n" });
  await user.shows("rooms.txt", "#file");
  await user.choose("Hexes");
  await user.choose("Water");
  await user.drag([1, 1, 0], [2, 1, 0]);
  await user.choose("Squares");
  assert.deepEqual(await user.board.evaluate((it) => it.scene.world.floors), [0, 1, 2]);
  assert.equal(await user.terrainAt([2, 1]), 4);
  await user.shows(/cells, at a cost/);
  const runs = await user.board.evaluate(({ scene, canvas }) =>
    scene
      .drawRoute(canvas.getContext("2d"), scene.path.cells, "#ffcf70", 2)
      .map((run) => run.at(-1)[2] ?? 0),
  );
  assert.deepEqual(runs, [0, 1, 0]);
  await user.shoot("stairs");
});

test("a stroke ends at the edge of the map, and is undone", async (context) => {
  const user = await visit(context);
  await user.give({ "plain.txt": ".........\n".repeat(5) });
  await user.shows("plain.txt", "#file");
  const row = () => Promise.all([0, 4, 8].map((x) => user.terrainAt([x, 0])));
  await user.drag([0, 0, 0], [0, -2, 0], [8, -2, 0], [8, 0, 0]);
  assert.deepEqual(await row(), [0, 1, 0]);
  await user.page.getByRole("button", { name: "Undo" }).click();
  assert.deepEqual(await row(), [1, 1, 1]);
});

test("nobody is buried, and an army of three sizes arrives", async (context) => {
  const user = await visit(context);
  await user.choose("Crowd");
  await user.shows(/2,000 monsters/);
  await user.drag([60, 0, 0], [60, 95, 0]);
  const buried = await user.board.evaluate(
    ({ scene }) =>
      scene.crowd.agents.filter((id) => !scene.pane.isOpen(scene.crowd.cell(id))).length,
  );
  assert.equal(buried, 0);

  await user.give({ "cut.txt": "...........#......\n".repeat(8) });
  await user.shows("cut.txt", "#file");
  await user.page.mouse.move(...(await user.pixelOf([15, 3, 0])));
  await user.shows(/^22 monsters\. There is no route for 22 of them/);

  await user.page.getByRole("button", { name: "New map" }).click();
  await user.choose("Army");
  const summary = await user.board.evaluate((it) => {
    for (let i = 0; i < 600 && !/^150 of/.test(it.scene.summary); ++i) it.scene.tick(100);
    return it.scene.summary;
  });
  assert.equal(summary, "150 of 150 soldiers have arrived.");
  await user.shoot("army");
});

/** Each gives a function that takes a kind of touch event, and where the fingers are. */
async function realFingers(page) {
  const device = await page.context().newCDPSession(page);
  return (type, ...pixels) => {
    const touchPoints = pixels.map(([x, y], id) => ({ x, y, id }));
    return device.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

async function mockFingers(page) {
  await page.evaluate(() => (document.querySelector("#board").setPointerCapture = () => {}));
  const names = { touchStart: "pointerdown", touchMove: "pointermove", touchEnd: "pointerup" };
  let down = [];
  return async (type, ...pixels) => {
    const changed = [...(type === "touchEnd" ? down : pixels).entries()];
    for (const [pointerId, [clientX, clientY]] of changed.slice(type === "touchStart" ? -1 : 0)) {
      await page.dispatchEvent("#board", names[type], {
        pointerId,
        pointerType: "touch",
        clientX,
        clientY,
      });
    }
    down = pixels;
  };
}

test("on a phone one finger drags, and two zoom and paint nothing", async (context) => {
  const user = await visit(context, { viewport: { width: 390, height: 720 }, hasTouch: true });
  const target = await user.openCell(0.5, 0.5);
  const touch = await (isChromium ? realFingers : mockFingers)(user.page);
  const drag = async (from, to) => {
    await touch("touchStart", await user.pixelOf(from));
    await touch("touchMove", await user.pixelOf(to));
    await touch("touchEnd");
  };
  await drag(await user.marker(0), target);
  await user.shows(/The repair changed/);
  assert.deepEqual(await user.marker(0), target);
  assert.ok((await user.page.evaluate(() => document.documentElement.scrollWidth)) <= 390);
  await user.shows("field.arrows", "#timings");
  await user.shoot("narrow");

  const terrain = () => user.board.evaluate((it) => `${it.scene.world.terrain()}`);
  const [before, [x, y]] = [await terrain(), await user.pixelOf(await user.openCell(0.3, 0.3))];
  await touch("touchStart", [x, y]);
  await touch("touchStart", [x, y], [x + 40, y]);
  await touch("touchMove", [x - 30, y], [x + 90, y]);
  await touch("touchEnd");
  await user.page.waitForFunction((it) => it.view.zoom > 2.5, user.board);
  assert.equal(await terrain(), before);
  await user.shoot("zoomed");

  await user.choose("Crowd");
  const corner = await user.openCell(0.2, 0.2);
  await drag(await user.marker(0), corner);
  await user.page.waitForFunction(
    ([it, [left]]) => Math.abs(it.scene.target.cell[0] - left) <= 1,
    [user.board, corner],
  );
});
