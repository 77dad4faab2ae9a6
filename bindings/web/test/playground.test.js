// Drives the page that scripts/playground builds, by mouse, keyboard and touch.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const inRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const serve = [inRoot("bindings/web/tools/serve.js"), inRoot("build/playground"), "0"];
const server = spawn(process.execPath, serve, { stdio: ["ignore", "pipe", "inherit"] });
process.on("exit", () => server.kill());
const address = `${await once(server.stdout, "data")}`.trim();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? `${execSync("command -v chromium")}`.trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close().finally(() => server.kill()));

/** A page, and the ways in which a person uses it. */
async function visit(context, options = { viewport: { width: 1280, height: 720 } }) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  context.after(() => page.close().then(() => assert.deepEqual(errors, [])));
  await page.goto(address);
  await page.locator("#timings dd").first().waitFor();
  const board = await page.evaluateHandle(async () => (await import("./main.js")).board);

  const pixelOf = (cell) =>
    board.evaluate((it, at) => {
      const { x, y } = it.canvas.getBoundingClientRect();
      const centre = it.paneOf(at).centre(at);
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
    shoot: (name) => page.screenshot({ path: inRoot(`build/screenshots/${name}.png`) }),
    async shows(pattern, selector = "#summary") {
      await page.locator(selector, { hasText: pattern }).waitFor();
      return page.textContent(selector);
    },
    async drag(from, to) {
      await page.mouse.move(...(await pixelOf(from)));
      await page.mouse.down();
      await page.mouse.move(...(await pixelOf(to)), { steps: 2 });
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
  assert.ok(await runUntil(/[1-6] in the car.*moving/));
  await user.shoot("lift");
  assert.ok(await runUntil(/6 above/));
  await user.drag(await user.marker(0), [1, 20, 0]);
  assert.ok(await runUntil(/6 below/));
});

test("a map is dropped or chosen, and its names stay text", async (context) => {
  const user = await visit(context);
  const text = readFileSync(inRoot("examples/maps/crypt.tmx"), "utf8");
  const dataTransfer = await user.page.evaluateHandle(
    (contents) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], "<i>crypt.tmx"));
      return transfer;
    },
    text.replace("Ground", "&lt;b&gt;Ground"),
  );
  await user.page.dispatchEvent("#board", "drop", { dataTransfer });
  await user.shows("<i>crypt.tmx", "#file");
  await user.shows("<b>Ground", "#layers");
  assert.equal(await user.terrainAt([2, 2]), 0);

  const chooser = user.page.waitForEvent("filechooser");
  await user.page.getByRole("button", { name: "Open a file" }).click();
  await (await chooser).setFiles({ name: "<u>.tmx", mimeType: "", buffer: Buffer.from("<map") });
  await user.shows("<u>.tmx", "#problem");
  const needy = text.replace(/<tileset.*<\/tileset>/s, '<tileset firstgid="1" source="t.tsx"/>');
  await user.page.setInputFiles("#files", {
    name: "a.tmx",
    mimeType: "",
    buffer: Buffer.from(needy),
  });
  await user.shows(/t\.tsx.*together with/s, "#problem");
  assert.equal(await user.page.locator("i, b, u").count(), 0);
  assert.equal(await user.terrainAt([1, 1]), 1);
});

test("a staggered map is shown", async (context) => {
  const user = await visit(context);
  const staggered = 'orientation="staggered" staggeraxis="y" staggerindex="odd"';
  const text = readFileSync(inRoot("examples/maps/crypt.tmx"), "utf8");
  const buffer = Buffer.from(text.replace('orientation="orthogonal"', staggered));
  await user.page.setInputFiles("#files", { name: "slant.tmx", mimeType: "", buffer });
  await user.shows("slant.tmx", "#file");
  assert.equal(await user.page.locator("#problem").textContent(), "");
  assert.equal(await user.terrainAt([2, 2]), 0);
});

test("the keyboard alone picks a scene, paints and drags", async (context) => {
  const user = await visit(context);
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

test("a finger drags on a narrow screen", async (context) => {
  const user = await visit(context, { viewport: { width: 360, height: 780 }, hasTouch: true });
  const target = await user.openCell(0.5, 0.5);
  const device = await user.page.context().newCDPSession(user.page);
  const touch = async (type, ...cells) => {
    const touchPoints = (await Promise.all(cells.map(user.pixelOf))).map(([x, y]) => ({ x, y }));
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", await user.marker(0));
  await touch("touchMove", target);
  await touch("touchEnd");
  await user.shows(/The repair changed/);
  assert.deepEqual(await user.marker(0), target);
  assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 360);
  await user.shoot("narrow");
});
