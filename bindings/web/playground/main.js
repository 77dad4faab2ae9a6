import { World } from "gridwend";
import { Board } from "./board.js";
import { openMap } from "./files.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { makeLand } from "./land.js";
import { CrowdScene } from "./scenes/crowd.js";
import { FieldScene } from "./scenes/field.js";
import { LiftScene } from "./scenes/lift.js";
import { QuadtreeScene } from "./scenes/quadtree.js";
import { RouteScene } from "./scenes/route.js";
import { TurnsScene } from "./scenes/turns.js";

const scenes = {
  field: FieldScene,
  route: RouteScene,
  turns: TurnsScene,
  crowd: CrowdScene,
  quadtree: QuadtreeScene,
  lift: LiftScene,
};

const find = (selector) => document.querySelector(selector);
const chosen = (name) => find(`[name=${name}]:checked`).value;
const dropHint = find("#file").textContent;

export const board = new Board(find("#board"));
/** The worlds made so far. Scenes of one size share one, and what is painted on it. */
const worlds = new Map();
let seed = 3;
let opened;

function worldFor(Kind) {
  if (opened && !Kind.makeWorld) return opened.world;
  const key = Kind.makeWorld ? Kind : `${Kind.size}`;
  const layout = chosen("layout");
  if (!worlds.has(key))
    worlds.set(key, Kind.makeWorld?.(layout) ?? makeLand(Kind.size, layout, seed));
  return worlds.get(key);
}

function showScene() {
  const Kind = scenes[chosen("scene")];
  const world = worldFor(Kind);
  const floors = world === opened?.world ? [Number(find("#floors").value)] : world.floors;
  find("#about").textContent = Kind.about;
  find("#problem").textContent = "";
  find("#brushes").disabled = find("#maps").disabled = !Kind.canPaint;
  board.show(Kind, world, floors);
}

function element(tag, textContent, more) {
  return Object.assign(document.createElement(tag), { textContent }, more);
}

/** Goes over to an opened map, or with none to made-up ones. */
function useMap(map) {
  const old = [...worlds.values(), opened?.world];
  worlds.clear();
  opened = map;
  const { name, world, info, layers = [], floorNames = [] } = map ?? {};
  const floors = world?.floors ?? [];
  find("#file").textContent = map ? [name, info.wallRule].filter(Boolean).join(": ") : dropHint;
  find("#layers").replaceChildren(...layers.slice(0, 100).map((one) => element("li", one.name)));
  find("#floors").hidden = floors.length < 2;
  find("#floors").replaceChildren(
    ...floors.map((value) => element("option", floorNames[value] ?? `Floor ${value}`, { value })),
  );
  const tiles = world?.grid.layout.startsWith("hex") ? "hex" : "square";
  if (map) find(`[name=layout][value^=${tiles}]`).checked = true;
  showScene();
  for (const unused of old) unused?.free();
}

/** Lays the terrain that is shown on the other kind of grid. */
function changeLayout() {
  const { pane, constructor: Kind } = board.scene;
  if (Kind.makeWorld) return useMap(undefined);
  const { width, height } = pane.bounds;
  const options = { terrain: pane.terrain, grid: { layout: chosen("layout") } };
  const world = World.create(width, height, options);
  if (opened) return useMap({ ...opened, world, floorNames: [] });
  const old = [...worlds.values()];
  worlds.clear();
  worlds.set(`${Kind.size}`, world);
  showScene();
  for (const unused of old) unused.free();
}

async function openFiles(files) {
  if (files.length === 0) return;
  const map = await openMap(files);
  if (scenes[chosen("scene")].makeWorld) find("[name=scene]").checked = true;
  useMap(map);
}

function report({ message }) {
  find("#problem").textContent = message;
}

function animate(now, before = now) {
  requestAnimationFrame((next) => animate(next, now));
  board.frame(Math.max(0, Math.min(now - before, 250)));
  const summary = find("#summary");
  if (summary.textContent !== board.scene.summary) summary.textContent = board.scene.summary;
}

const onChange = {
  scene: showScene,
  floors: showScene,
  layout: changeLayout,
  brush: () => (board.brush = chosen("brush") === "move" ? "move" : Number(chosen("brush"))),
  files(input) {
    openFiles([...input.files]).catch(report);
    input.value = "";
  },
};

addEventListener("error", (event) => report(event.error ?? event));
addEventListener("change", ({ target }) => onChange[target.name || target.id](target));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  openFiles([...event.dataTransfer.files]).catch(report);
});
find("#open").addEventListener("click", () => find("#files").click());
find("#renew").addEventListener("click", () => {
  seed += 1;
  useMap(undefined);
});
listenToPointer(board);
listenToKeys(board);
onChange.brush();
showScene();
animate(performance.now());
