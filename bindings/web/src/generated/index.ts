// This file is generated from api/ by scripts/generate. Do not edit it.
export * from "./types.js";
export { CostLayer, GoalSet, squareFootprint } from "./core.js";
export { Landmarks, Hierarchy } from "./landmarks.js";
export { TurnLayers, turnRules } from "./turns.js";
export { Pursuit } from "./pursuit.js";
export { checkLevel } from "./maps.js";
export { TurnScene, ChaseScene, parsePoints, parseScenario, checkScenario, parseTurnScene, parseChaseScene } from "./files.js";
