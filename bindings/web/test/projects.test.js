// Builds and runs real projects with each tool's default settings.
import assert from "node:assert/strict";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import webpack from "webpack";
import { inRoot, newBrowser, newProject, serve, tool } from "./support.js";

const { place, run } = newProject();
const address = await serve(place);
const browser = await newBrowser();
const write = (name, text) => writeFileSync(join(place, name), text);

function copyOf(source, name) {
  cpSync(inRoot(source), join(place, name), { recursive: true });
  return join(place, name);
}
const newGame = (name) => copyOf("bindings/web/test/game", name);

async function open(url, use) {
  const page = await browser.newPage();
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  const shows = (selector, text) => page.locator(selector, { hasText: text }).waitFor();
  try {
    await Promise.race([failure, page.goto(url).then(() => use(shows, page))]);
  } finally {
    await page.close();
  }
}

const play = (url) =>
  open(url, (shows) => Promise.all([shows("#page", "costs 2, 4"), shows("#worker", "cost 6")]));

for (const version of [5, 6, 7]) {
  test(`Vite ${version} builds a game with a worker, and serves it`, async () => {
    const vite = await import(`vite${version}`);
    const settings = { root: newGame(`vite${version}`), logLevel: "error" };
    await vite.build({ ...settings, base: "./" });
    await play(`${address}vite${version}/dist/`);

    const server = await vite.createServer({ ...settings, server: { host: "127.0.0.1" } });
    await server.listen();
    await play(server.resolvedUrls.local[0]).finally(() => server.close());
  });
}

test("esbuild bundles it", async () => {
  const root = newGame("esbuild");
  const settings = { absWorkingDir: root, bundle: true, outdir: ".", allowOverwrite: true };
  await esbuild.build({ ...settings, entryPoints: ["main.js", "worker.js"], format: "esm" });
  await play(`${address}esbuild/`);
});

test("webpack bundles it", async () => {
  const root = newGame("webpack");
  const output = { path: join(root, "dist") };
  const stats = await promisify(webpack)({
    mode: "production",
    context: root,
    entry: "./main.js",
    output,
  });
  assert.deepEqual(stats.toJson().errors, []);
  write(
    "webpack/dist/index.html",
    `${readFileSync(join(root, "index.html"))}`.replace('type="module"', ""),
  );
  await play(`${address}webpack/dist/`);
});

test("a plain page and its worker import it", async () => {
  const root = newGame("plain");
  for (const name of ["main.js", "worker.js"]) {
    const text = readFileSync(join(root, name), "utf8");
    write(`plain/${name}`, text.replace('"gridwend"', '"/node_modules/gridwend/dist/index.js"'));
  }
  await play(`${address}plain/`);
});

test("require and Jest load it", () => {
  const program = `const { World, loadMap } = require("gridwend");
    const cost = World.fromArray([[1, 3]]).path([0, 0], [1, 0]).cost;`;
  write("old.cjs", `${program} console.log(cost)`);
  assert.equal(run(process.execPath, "--no-experimental-require-module", "old.cjs"), "3\n");
  const check = `expect([cost, (await loadMap(Buffer.from(".."))).bounds().width]).toEqual([3, 2])`;
  write("old.test.cjs", `${program} test("a route", async () => ${check});`);
  const report = run(process.execPath, tool("jest/bin/jest.js"), "--json", "--reporters=summary");
  assert.equal(JSON.parse(report).numPassedTests, 1);
});

test("the Phaser game is won by clicks, one of them off the map", async () => {
  symlinkSync(tool("phaser"), join(place, "node_modules/phaser"));
  const root = copyOf("examples/web/phaser", "phaser");
  const vite = await import("vite7");
  await vite.build({ root, base: "./", logLevel: "error", build: { minify: false } });
  await open(`${address}phaser/dist/`, async (shows, page) => {
    const click = (x, y) => page.click("canvas", { position: { x: 40 * x + 20, y: 40 * y + 20 } });
    await shows("#status", "Coins left: 3");
    await click(17, 2);
    await shows("#status", "Coins left: 1");
    await page.screenshot({ path: inRoot("build/screenshots/phaser.png") });
    await click(12, 5);
    await shows("#status", "The gate is open");
    await click(15, 6);
    await shows("#status", "You have escaped");
  });
});

for (const [names, limit] of Object.entries({ World: 289, "World, loadMap": 469 })) {
  test(`a game that imports ${names} is under ${limit} KiB gzipped`, async (context) => {
    const contents = `import { ${names} } from "gridwend"; console.log(${names});`;
    const stdin = { contents, resolveDir: place };
    const built = await esbuild.build({ stdin, bundle: true, minify: true, write: false });
    const size = gzipSync(built.outputFiles[0].contents).length / 1024;
    context.diagnostic(`${size.toFixed(0)} KiB`);
    assert.ok(size < limit, `${size} KiB`);
  });
}
