import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inRoot, newProject, tool } from "./support.js";

const examples = inRoot("examples/web");
const { place, run } = newProject();

for (const name of ["first", "rows", "tour"]) {
  test(`the packed package runs ${name}.js outside the checkout`, () => {
    copyFileSync(join(examples, `${name}.js`), join(place, `${name}.js`));
    const expected = readFileSync(join(examples, `${name}.out`), "utf8");
    assert.equal(run(process.execPath, `${name}.js`), expected);
  });
}

test("its types pass the examples and catch a mistake", () => {
  const program = `import { Crowd, Field, loadMap, TurnSearch, type Unit, World } from "gridwend";
    const world = World.fromArray([[1, 1]]);
    const unit: Unit = { cell: [0, 0] };
    const x: number = unit.cell[0] + world.path({ x: 0, y: 0 }, Int32Array.of(1, 0)).cells[0][0];
    new TurnSearch(world).range({ cell: { x, y: 0 } }, { isKnown: ([x]) => x > 0 });
    const field: Field = world.field([{ x, y: 0 }], { overlay: { blocked: [{ x: 1, y: 0 }] } });
    const crowd = new Crowd(world);
    crowd.follow(JSON.parse("1") as number, field);
    world.fill([0, 0, 1, 1], 2);
    loadMap("~@", { legend: { "~": 5, "@": [1, "hero"] }, mover: { tiles: { 1: 1, 5: 2 } } });
    // @ts-expect-error
    world.setTerrain({ x }, 0);
    // @ts-expect-error
    World.create(2, 2, { grid: { layout: "round" } });`;
  for (const name of ["new.mts", "old.cts"]) writeFileSync(join(place, name), program);
  const flags = "--noEmit --strict --checkJs --skipDefaultLibCheck --module node16".split(" ");
  run(tool(".bin/tsc"), ...flags, "first.js", "tour.js", "new.mts", "old.cts");
});

test("the linked libraries bring their licences", () => {
  const read = (name) => readFileSync(join(place, "node_modules/gridwend/dist/licences", name));
  for (const library of ["expat", "deflate", "zstd", "libhwy-dev", "lzma1", "musl", "libcxx"]) {
    assert.match(`${read(`${library}.txt`)}`, /copyright/i);
  }
  assert.match(`${read("Apache-2.0")}`, /TERMS AND CONDITIONS/);
});
