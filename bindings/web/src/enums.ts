import abi from "./abi.js";

// C passes enumerations as plain integers. For each slot that holds one: the first member, and the
// prefix to drop from all of them.
const slots: Record<string, [first: string, prefix?: string]> = {
  "agent_move.status": ["agent_idle", "agent_"],
  "chase_event.kind": ["event_called", "event_"],
  "path_info.status": ["path_found", "path_"],
  "path_query.kind": ["to_cell"],
  "way.kind": ["stairs"],
  activity: ["standing"],
  aim: ["resting"],
  behaviour: ["tile_normal", "tile_"],
  corners: ["corners_never", "corners_"],
  cover: ["no_cover", "cover_"],
  edge: ["edge_open", "edge_"],
  fit: ["does_not_fit", "fits_"],
  flow: ["towards"],
  friends: ["tile_normal", "tile_"],
  game: ["freeciv"],
  layer: ["layer_price", "layer_"],
  layout: ["square"],
  lean: ["lean_right", "lean_"],
  measure: ["by_moves", "by_"],
  metric: ["euclidean"],
  neighbourhood: ["four_way"],
  opacity: ["opacity_usual", "opacity_"],
  phase: ["car_open", "car_"],
  reason: ["reason_none", "reason_"],
  shape: ["shape_ring", "shape_"],
  shortfall: ["shortfall_forgiven", "shortfall_"],
  side: ["friendly"],
  unknown: ["guess_dearest", "guess_"],
  waypoints: ["no_waypoints", "waypoints_"],
  wrap: ["wrap_none", "wrap_"],
  zone: ["zone_free", "zone_"],
  zones: ["zones_off", "zones_"],
};

/** The names that a slot of a struct or function takes, if it holds an enumeration. */
export function choicesOf(owner: string, name: string): string[] | undefined {
  const [first, prefix = ""] = slots[`${owner}.${name}`] ?? slots[name] ?? [];
  return abi.enums[first]?.map((member) => member.replace(prefix, "").replace(/^no_.*/, "none"));
}
