// What several test files need: a project that has installed the package, and a browser.
import { execFileSync, execSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";
import sirv from "sirv";

export const inRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const tool = (path) => inRoot(`bindings/web/node_modules/${path}`);

/** A folder outside the checkout, with the packed package installed in it. */
export function newProject() {
  const place = mkdtempSync(join(tmpdir(), "gridwend-"));
  const run = (program, ...list) => execFileSync(program, list, { cwd: place, encoding: "utf8" });
  after(() => rmSync(place, { recursive: true }));
  writeFileSync(join(place, "package.json"), '{ "type": "module" }');
  const archive = run("npm", "pack", "--silent", "--ignore-scripts", inRoot("bindings/web")).trim();
  run("npm", "install", "--silent", "--offline", "--no-audit", `./${archive}`);
  return { place, run };
}

/** Returns the address, which is on this machine alone. */
export async function serve(folder) {
  const server = createServer(sirv(folder, { dev: true })).listen(0, "127.0.0.1");
  await once(server.unref(), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

const pathOf = (program) => `${execSync(`command -v ${program}`)}`.trim();

export async function newBrowser(name = "chromium") {
  const browser = await (name === "firefox"
    ? firefox.launch({
        channel: "moz-firefox",
        executablePath: process.env.FIREFOX ?? pathOf("firefox-esr"),
      })
    : chromium.launch({
        executablePath: process.env.CHROMIUM ?? pathOf("chromium"),
        args: ["--disable-gpu", "--disable-quic"],
      }));
  after(() => browser.close());
  return browser;
}
