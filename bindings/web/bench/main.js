// main.js [paths|trees] [--json]
import { parseArgs } from "node:util";
import { printTable } from "./harness.js";
import { paths } from "./paths.js";
import { trees } from "./trees.js";

const suites = { paths, trees };
const options = { json: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(suites);
if (!names.every((name) => Object.hasOwn(suites, name))) {
  console.error(`the suites are ${Object.keys(suites).join(" and ")}`);
  process.exit(2);
}

const rows = names.flatMap((name) => suites[name]());
if (values.json) console.log(JSON.stringify(rows, null, 1));
else printTable(rows);
