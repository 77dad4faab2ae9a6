// This file is generated from api/ by scripts/generate. Do not edit it.
export * from "./types.js";
export { squareFootprint } from "./core.js";
export { Landmarks, Hierarchy } from "./landmarks.js";
export { TurnLayers, turnRules } from "./turns.js";
export { Pursuit } from "./pursuit.js";
export { TurnScene, ChaseScene, parsePoints, parseScenario, checkScenario, parseTurnScene, parseChaseScene } from "./files.js";
export { checkLevel } from "./checks.js";
export { CostLayer } from "./cost_layers.js";
export { GoalSet } from "./goal_sets.js";
