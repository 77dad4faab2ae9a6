// This file is generated from api/ by scripts/generate. Do not edit it.
import code from "./parts/checks.js";
import { callFree } from "../handle.js";
import type { Cells, Loose } from "../values.js";
import type { Finding, CheckOptions } from "./types.js";
import type { MapFileBase } from "./maps.js";

/** What is wrong with a level for a mover that starts on any of the cells. A sound one has nothing. */
export function checkLevel(map: MapFileBase, from: Loose<Cells>, options?: Loose<CheckOptions>): Finding[] { return callFree<Finding[]>(code, "check_level", map, from, options); }
