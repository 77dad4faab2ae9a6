import abi from "./abi.js";

// C passes enumerations as plain integers. A slot that holds one is named after the prefix of its
// constants, except for these.
const prefixes: Record<string, string> = {
  "agent_move.status": "agent",
  "chase_event.kind": "event",
  "path_info.status": "path",
  "path_query.kind": "destination",
  "walk_outcome.status": "turn_path",
  "way.kind": "way",
  friends: "behaviour",
  phase: "car",
  unknown: "guess",
};

/** The names that a slot of a struct or function takes, if it holds an enumeration. */
export function choicesOf(owner: string, name: string): string[] | undefined {
  return abi.enums[prefixes[`${owner}.${name}`] ?? prefixes[name] ?? name];
}
