import { Board } from "./board.js";
import { filesOf, mapAmong, MissingFiles, Source, textsOf } from "./files.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { floor, makeLand, scrub, wall, water } from "./land.js";
import { Level } from "./level.js";
import { ArmyScene } from "./scenes/army.js";
import { CrowdScene } from "./scenes/crowd.js";
import { EndlessScene } from "./scenes/endless.js";
import { FieldScene } from "./scenes/field.js";
import { HeightsScene } from "./scenes/heights.js";
import { LayersScene } from "./scenes/layers.js";
import { LiftScene } from "./scenes/lift.js";
import { QuadtreeScene } from "./scenes/quadtree.js";
import { RouteScene } from "./scenes/route.js";
import { TurnsScene } from "./scenes/turns.js";

const scenes = {
  field: FieldScene,
  route: RouteScene,
  layers: LayersScene,
  heights: HeightsScene,
  endless: EndlessScene,
  turns: TurnsScene,
  crowd: CrowdScene,
  army: ArmyScene,
  quadtree: QuadtreeScene,
  lift: LiftScene,
};
const firstSeed = 3;
const meanings = { Automatic: "", Wall: wall, Floor: floor, Scrub: scrub, Water: water };

const find = (selector) => document.querySelector(selector);
const chosen = (name) => find(`[name=${name}]:checked`).value;
const dropHint = find("#file").textContent;

export const board = new Board(find("#board"));
/** The maps made so far. Scenes of one size share one, and what is painted on it. */
const levels = new Map();
let seed = firstSeed;
/** The visitor's own map, and the files that it came from. */
let opened;
/** Files that wait for the rest of their map. */
let waiting = new Map();

function element(tag, textContent, more) {
  return Object.assign(document.createElement(tag), { textContent }, more);
}

function levelFor(Kind) {
  if (opened && !Kind.makeWorld) return opened.level;
  const key = Kind.makeWorld ? Kind : `${Kind.size}`;
  if (!levels.has(key)) levels.set(key, new Level(Kind.makeWorld?.() ?? makeLand(Kind.size, seed)));
  return levels.get(key);
}

function showScene() {
  const Kind = scenes[chosen("scene")];
  const level = levelFor(Kind);
  if (Kind.canPaint) level.useLayout(chosen("layout"));
  find("#about").textContent = Kind.about;
  find("#problem").textContent = "";
  find("#brushes").disabled = find("#maps").disabled = !Kind.canPaint;
  const swatch = ([name, colour]) => element("li", name, { style: `--colour: ${colour}` });
  find("#key").replaceChildren(...Kind.key.map(swatch));
  const floors = level === opened?.level ? [Number(find("#floors").value)] : level.world.floors;
  board.show(Kind, level, floors);
}

/** A line of the list in which a visitor says what is a wall. */
function choiceOf(source, { label }) {
  const menu = element("select", "", { name: "meaning", ariaLabel: label });
  menu.append(
    ...Object.entries(meanings).map(([name, value]) => element("option", name, { value })),
  );
  menu.value = source.chosen.get(label) ?? "";
  const line = element("li", "");
  line.appendChild(element("label", label)).append(menu);
  return line;
}

function describe({ name }, { world, info }) {
  const hasWalls = world.floors.some((each) => world.terrain(each).includes(wall));
  const advice = hasWalls ? "" : " It has no walls: say below what they are.";
  return `${[name, info.wallRule].filter(Boolean).join(": ")}.${advice}`;
}

/** Goes over to a map that has been read, or with none to made-up ones. */
function useMap(source, map) {
  const old = [...levels.values(), opened?.level];
  levels.clear();
  opened = map && { source, level: new Level(map.world) };
  const floors = map?.world.floors ?? [];
  find("#file").textContent = map ? describe(source, map) : dropHint;
  find("#layers").replaceChildren(...(source?.choices ?? []).map((one) => choiceOf(source, one)));
  find("#floors").hidden = floors.length < 2;
  find("#floors").replaceChildren(
    ...floors.map((value) =>
      element("option", map.floorNames[value] ?? `Floor ${value}`, { value }),
    ),
  );
  if (map) find(`[name=layout][value=${opened.level.layout}]`).checked = true;
  if (map && scenes[chosen("scene")].makeWorld) find("[name=scene]").checked = true;
  showScene();
  for (const unused of old) unused?.free();
}

/** Forgets the visitor's maps and painting. */
export function makeUpMaps(newSeed = firstSeed) {
  [seed, waiting] = [newSeed, new Map()];
  useMap();
}

function report({ message }) {
  find("#problem").textContent = message;
}

/** Shows that the page is busy, and lets the browser draw that, before `work` holds it up. */
async function whileBusy(work) {
  document.body.ariaBusy = true;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await work().catch(report);
  document.body.ariaBusy = false;
}

async function openFiles(files) {
  if (files.length === 0) return;
  const given = await textsOf(files);
  if (given.size === 0)
    throw new Error(
      `Not a map: ${files
        .slice(0, 5)
        .map(([path]) => path)
        .join(", ")}.`,
    );
  const texts = (waiting = new Map([...waiting, ...given]));
  const name = mapAmong(given) ?? mapAmong(texts);
  if (!name) throw new Error("These are only parts of a map. Drop the map itself here too.");
  const source = new Source(texts, name);
  try {
    useMap(source, await source.read());
    waiting = new Map();
  } catch (error) {
    if (!(error instanceof MissingFiles)) waiting = new Map();
    throw error;
  }
}

function animate(now, before = now) {
  requestAnimationFrame((next) => animate(next, now));
  board.frame(Math.max(0, Math.min(now - before, 250)));
  const { failure, scene, level } = board;
  const summary = failure ? `The library refuses this: ${failure.message}.` : scene.summary;
  if (find("#summary").textContent !== summary) find("#summary").textContent = summary;
  find("#undo").disabled = level.strokes.length === 0;
}

const onChange = {
  scene: showScene,
  floors: showScene,
  layout: showScene,
  brush: () => (board.brush = chosen("brush") === "move" ? "move" : Number(chosen("brush"))),
  meaning({ ariaLabel, value }) {
    const { source } = opened;
    source.chosen.set(ariaLabel, value === "" ? undefined : Number(value));
    whileBusy(async () => useMap(source, await source.read()));
  },
  files(input) {
    const files = [...input.files].map((file) => [file.name, file]);
    whileBusy(() => openFiles(files)).then(() => (input.value = ""));
  },
};

const onClick = {
  open: () => find("#files").click(),
  undo: () => board.undo(),
  nearer: () => board.zoom(1.5),
  farther: () => board.zoom(1 / 1.5),
  problem: () => report({ message: "" }),
  renew: () => makeUpMaps(seed + 1),
};

addEventListener("error", (event) => report(event.error ?? event));
addEventListener("change", ({ target }) => onChange[target.name || target.id](target));
addEventListener("click", ({ target }) => onClick[target.id]?.());
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const files = filesOf(event.dataTransfer);
  whileBusy(async () => openFiles(await files));
});
listenToPointer(board);
listenToKeys(board);
onChange.brush();
showScene();
animate(performance.now());
