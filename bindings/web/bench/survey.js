// Times every operation on every size and kind of map, beside the least that it could take.
import { meanOf, printJson, row } from "./harness.js";
import { operations } from "./operations.js";
import { scenesOf } from "./scenes.js";

const sizes = [
  [20, 20],
  [80, 50],
  [1024, 1024],
  [8192, 8192],
];
const roundUs = 2000;

async function timeCalls(work, calls) {
  const start = performance.now();
  for (let i = 0; i < calls; ++i) {
    const result = work();
    if (result instanceof Promise) await result;
  }
  return (1000 * (performance.now() - start)) / calls;
}

/** The best of four rounds, or the one time of a call that is too slow for that. */
async function microseconds(work) {
  let time = await timeCalls(work, 1);
  if (time > 10 * roundUs) return time;
  const times = [];
  while (times.length < 4) times.push((time = await timeCalls(work, Math.ceil(roundUs / time))));
  return Math.min(...times);
}

const copying = (arrays) => microseconds(() => arrays.map((array) => array.slice()));

async function measure([, yardstick, run], scene, kind) {
  scene.rewind();
  const { partCount } = scene;
  let result;
  const first = await timeCalls(() => (result = run(scene)), 1);
  const emptyCall = await microseconds(scene.world.native.exports.gw_last_message);
  const least = await {
    map: () => copying(scene.floors.map(() => scene.sheet.terrain)),
    result: () => copying([result].flat()),
    call: () => emptyCall,
    items: () => emptyCall * Math.max(1, result.length),
  }[yardstick]();
  const isEnough = first > 100 * roundUs && scene.partCount === partCount;
  return row(kind, least, isEnough ? first : await microseconds(() => run(scene)));
}

/** For each operation, its mean and its worst kind of map. */
async function timeSize([width, height]) {
  console.error(`surveying web on ${width}x${height}...`);
  const chosen = operations.filter(([, , , widest = width]) => width <= widest);
  const rows = chosen.map(() => []);
  for await (const [kind, scene] of scenesOf(width, height)) {
    for (const [i, operation] of chosen.entries()) {
      rows[i].push(await measure(operation, scene, kind));
    }
    scene.free();
  }
  const summary = ([name], i) => {
    const mean = meanOf(rows[i], `web ${width}x${height}: ${name}`);
    return [name, { mean, worst: rows[i].sort((a, b) => b.ours - a.ours)[0] }];
  };
  return new Map(chosen.map(summary));
}

function column({ mean, worst } = {}) {
  if (!mean) return "-";
  const numbers = [+mean.ours.toPrecision(3), `x${(1 / mean.ratio).toFixed(1)}`];
  const padded = [...numbers, +worst.ours.toPrecision(3)].map((text) => `${text}`.padStart(10));
  return `${padded.join("")} ${worst.name.slice(0, 6).padEnd(6)}`;
}

function printColumns(results) {
  const print = (name, yardstick, columns) =>
    console.log(
      name.padEnd(27) + yardstick.padEnd(9) + columns.map((c) => c.padStart(37)).join(""),
    );
  console.log("Microseconds: the geometric mean, how many yardsticks that is, and the worst kind.");
  console.log("A dash is work that takes too long, or more than WebAssembly's 2 GiB.");
  const titles = sizes.map((size) => size.join("x"));
  print("", "yardstick", titles);
  for (const [name, yardstick] of operations) {
    const columns = results.map((size) => column(size.get(name)));
    print(name, yardstick, columns);
  }
}

function listed(results) {
  const both = ({ mean, worst }) => [
    mean,
    { ...worst, name: `${mean.name}, worst: ${worst.name}` },
  ];
  return results.flatMap((size) => [...size.values()].flatMap(both));
}

export async function survey(asJson) {
  const results = [];
  for (const size of sizes) results.push(await timeSize(size));
  if (asJson) printJson(listed(results));
  else printColumns(results);
}
