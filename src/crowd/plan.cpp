#include "crowd/plan.hpp"

#include "base/errors.hpp"
#include "grid/serializing.hpp"
#include "world/serializing.hpp"

namespace gridwend::detail {
namespace {

constexpr std::size_t usual_route = 512;
/// A plan with larger lists is not used again, or all of them would grow to the largest.
constexpr std::size_t most_spare_bytes = 128 << 10;

}  // namespace

Result<Order> order_to_follow(const WorldState& world, const Field& field, MoverId mover) {
  GW_TRY(world.locate_layer(mover));
  GW_TRY(check_followable(field, world, mover));
  return Order{.kind = Order::Kind::follow, .field = {FieldState::share(field)}};
}

void Order::serialize(Archive& archive, FieldNumbers& fields) {
  archive(UpTo{kind, Kind::gather}, is_on_foot, layers);
  switch (kind) {
    case Kind::go_to:
      archive(UpTo{shape, Target::Kind::within}, cell, radius, cells);
      archive.require(radius >= 0, "an order has a negative radius");
      break;
    case Kind::hunt: archive(target); break;
    case Kind::follow: fields.serialize(archive, field); break;
    case Kind::gather: archive(group, straggler); break;
  }
}

void Route::list_blocks() {
  blocks.reset();
  for (const CellId cell_id : cells) blocks[hash_of_block(block_of(cell_id))] = true;
}

Plan::Plan(const WorldState& world, MapMemory* memory) : map(world, memory) {
  if (world.atlas.block_count() > small_world) state.route.cells.reserve(usual_route);
}

void Plan::begin(const Order& given, MoverId given_mover) {
  order = &given;
  mover_id = given_mover;
  group = given.group;
  quarry = given.target;
  is_own = given.kind != Order::Kind::follow;
  renew();
  map.set_upsets(0);
}

bool Plan::end() {
  map.reset(mover_id, {});
  return map.field().memory_bytes() <= most_spare_bytes;
}

void Plan::renew() {
  distrust_map();
  state.floors_born = ~std::uint64_t{0};
  state.route.cells.clear();
  state.route.is_needed = state.route.is_for_own_mover = false;
  reset_map();
}

void Plan::reset_map() {
  distrust_map();
  map.reset(mover_id, {.max_cost = order->is_on_foot ? farthest_on_foot : unlimited,
                       .is_on_foot = order->is_on_foot,
                       .layers = order->layers});
}

void Plan::distrust_map() {
  turn = 0;
  reviewed_at = 0;
  handover = -1;
  is_readable = is_last_leg = false;
  needs_aim = is_own;
  state.anchor = no_cell_id;
}

bool Plan::is_outdated(const MoveLayer& layer) const {
  return state.floors_born != layer.atlas().floors_born() || state.edits.is_lost(logs(layer));
}

void Plan::copy_from(const Plan& other, const MoveLayer& layer, const MoveLayer& their_layer,
                     bool with_map) {
  distrust_map();
  if (!is_own) return;
  if (with_map) map.set_upsets(other.map.upsets());
  if (other.is_outdated(their_layer)) return renew();
  state.floors_born = layer.atlas().floors_born();
  state.edits.copy_from(other.state.edits, other.logs(their_layer), logs(layer));
  state.route = other.state.route;
  state.route.set_eased(other.state.route.may_be_shorter(their_layer.log()), layer.log());
  if (!with_map) return;
  map.keep_to(other.map.floors());
  map.copy_from(other.map);
  reader = map.reader();
  state.anchor = other.state.anchor;
  handover = other.handover;
  is_readable = other.is_readable;
  is_last_leg = other.is_last_leg;
  needs_aim = other.needs_aim;
}

// The cells that an agent has left behind are not stored.
void Plan::serialize_route(Archive& archive, const MoveLayer& layer) {
  Route& route = state.route;
  archive(route.is_needed, route.is_for_own_mover);
  const std::uint32_t first = route.cells.empty() ? 0 : route.leg_start;
  Vector<CellId> cells(route.cells.begin() + first, route.cells.end());
  serialize_cells(archive, layer.atlas(), cells);
  if (cells.empty()) return;
  std::uint32_t leg_end = route.leg_end - first;
  bool is_eased = route.may_be_shorter(layer.log());
  archive(leg_end, is_eased, route.leg_floors);
  if (!archive.is_loading() ||
      !archive.require(leg_end >= leg_size().length && leg_end < cells.size(),
                       "a leg is not on its route"))
    return;
  route.cells.assign(cells.begin(), cells.end());
  route.leg_start = 0;
  route.leg_end = leg_end;
  route.set_eased(is_eased, layer.log());
  route.list_blocks();
}

void Plan::serialize(Archive& archive, const MoveLayer& layer, bool with_map) {
  if (!is_own || (!with_map && !may_have_route())) return;
  std::uint32_t upsets = map.upsets();
  bool is_new = is_outdated(layer);
  archive(is_new);
  if (with_map) archive(upsets);
  if (archive.is_loading()) map.set_upsets(upsets);
  if (is_new || !archive.ok()) return;
  if (archive.is_loading()) state.floors_born = layer.atlas().floors_born();
  state.edits.serialize(archive, logs(layer));
  serialize_route(archive, layer);
  if (!with_map) return;
  FloorRange floors = map.floors();
  archive(floors);
  map.keep_to(floors);
  archive(state.anchor, handover, is_readable, is_last_leg, needs_aim, map);
  if (archive.is_loading()) reader = map.reader();
  archive.require((!is_readable || map.is_readable()) &&
                      (needs_aim || (map.is_aimed() && is_last_leg == state.route.cells.empty())),
                  "a plan does not agree with its map");
}

}  // namespace gridwend::detail
