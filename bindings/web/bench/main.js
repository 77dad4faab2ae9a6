// main.js [paths|trees|--survey] [--json]
import { parseArgs } from "node:util";
import { printJson, printTable } from "./harness.js";
import { paths } from "./paths.js";
import { survey } from "./survey.js";
import { trees } from "./trees.js";

const suites = { paths, trees };
const options = { json: { type: "boolean" }, survey: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(suites);
if (!names.every((name) => Object.hasOwn(suites, name))) {
  console.error(`the suites are ${Object.keys(suites).join(" and ")}`);
  process.exit(2);
}

if (values.survey) await survey(values.json);
else (values.json ? printJson : printTable)(names.flatMap((name) => suites[name]()));
