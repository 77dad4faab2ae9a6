#include "pursuit/router.hpp"

namespace gridwend::detail::chasing {

Router::Router(Stepper& crowd, MoverId mover, const Network& network)
    : crowd_(crowd),
      mover_(mover),
      network_(network),
      graph_(*crowd.roster.world.find_layer(mover)),
      revision_(graph_.layer().log().revision()),
      maps_(network.mouths().size()) {
  read_prices();
}

Router::~Router() {
  for (const Maps& maps : maps_) release(maps);
  crowd_.roster.leave_plan(party_map_);
}

void Router::release(const Maps& maps) {
  crowd_.roster.leave_plan(maps.onto);
  crowd_.roster.leave_plan(maps.beside);
}

void Router::rewire(const Network& earlier) {
  Vector<Maps> kept(network_.mouths().size());
  for (std::size_t mouth = 0; mouth < maps_.size(); ++mouth) {
    const std::optional<int> now = network_.mouth_at(earlier.mouths()[mouth].cell);
    now ? void(kept[*now] = maps_[mouth]) : release(maps_[mouth]);
  }
  maps_ = std::move(kept);
  read_prices();
}

void Router::catch_up() {
  const std::uint64_t revision = graph_.layer().log().revision();
  if (std::exchange(revision_, revision) != revision) read_prices();
}

void Router::read_prices() {
  const Atlas& atlas = graph_.atlas();
  const auto is_open = [&](Cell cell) { return graph_.entry(atlas.find(cell)) != 0; };
  prices_.clear();
  for (const Leg& leg : network_.legs()) {
    const Way* way = atlas.ways().find(leg.way);
    const std::optional<int> steps = way != nullptr && is_open(way->from) && is_open(way->to)
                                         ? traveller().steps_through(*way)
                                         : std::nullopt;
    prices_.push_back(steps ? *steps * graph_.length(east) : no_way);
  }
}

Plan& Router::hold(Plan*& plan, const Order& order) {
  if (plan == nullptr) plan = &crowd_.roster.join_plan(order, mover_);
  return *plan;
}

Plan& Router::to_mouth(int mouth) {
  if (Plan* held = maps_[mouth].onto) return *held;
  return hold(maps_[mouth].onto, {.is_on_foot = true, .cell = network_.mouths()[mouth].cell});
}

Plan& Router::to_door(int mouth) {
  return hold(
      maps_[mouth].beside,
      {.shape = Target::Kind::beside, .is_on_foot = true, .cell = network_.mouths()[mouth].cell});
}

// The party has another id in a chase that was assigned or restored.
Plan& Router::to_party(const AgentState& party) {
  if (party_map_ != nullptr && party_map_->order->target == party.id) return *party_map_;
  crowd_.roster.leave_plan(std::exchange(party_map_, nullptr));
  return hold(party_map_, {.kind = Order::Kind::hunt, .is_on_foot = true, .target = party.id});
}

bool Router::can_take(int leg, CellId from) {
  if (leg == no_leg || prices_[leg] == no_way) return false;
  const int entry = network_.legs()[leg].entry;
  return network_.mouths()[entry].cell.floor == graph_.atlas().floor_of(from).number &&
         crowd_.planner.exact_cost(to_mouth(entry), from) != no_way;
}

// A way that comes out under the party has led to it, even if there is no room beside it.
Cost Router::walk_to_party(CellId from, const AgentState& party) {
  if (graph_.atlas().floor_of(from).number != party.cell.floor) return no_way;
  return Proximity(graph_.layer()).covers(from, {&party.at, 1})
             ? 0
             : crowd_.planner.exact_cost(to_party(party), from);
}

// Dijkstra from the party backwards, walking and taking ways by turns.
void Router::aim_at(const AgentState& party, FunctionRef<bool(LiftId)> is_given_up,
                    std::uint64_t epoch) {
  if (std::exchange(aimed_epoch_, epoch) == epoch) return;
  const std::span<const Mouth> mouths = network_.mouths();
  queue_.clear();
  onward_.assign(mouths.size(), no_way);
  inward_.assign(mouths.size(), {});
  const auto offer_floor = [&](int floor, Cost rest, auto&& walk_from) {
    for (const int mouth : network_.mouths_on(floor)) {
      const CellId cell_id = graph_.atlas().find(mouths[mouth].cell);
      if (rest < onward_[mouth] && graph_.entry(cell_id) != 0)
        offer_walk(mouth, walk_from(cell_id), rest);
    }
  };
  offer_floor(party.cell.floor, 0, [&](CellId from) { return walk_to_party(from, party); });
  while (!queue_.empty()) {
    const auto [cost, item] = queue_.top();
    queue_.pop();
    const int mouth = int(item / 2);
    if (item % 2 == 0) {
      if (cost == onward_[mouth]) offer_arrivals(mouth, is_given_up);
    } else if (cost == inward_[mouth].cost) {
      offer_floor(mouths[mouth].cell.floor, cost,
                  [&](CellId from) { return crowd_.planner.exact_cost(to_mouth(mouth), from); });
    }
  }
}

void Router::offer_walk(int mouth, Cost walk, Cost rest) {
  if (walk == no_way || walk + rest >= std::min(onward_[mouth], farthest_on_foot)) return;
  onward_[mouth] = walk + rest;
  queue_.push(onward_[mouth], 2 * mouth);
}

void Router::offer_arrivals(int mouth, FunctionRef<bool(LiftId)> is_given_up) {
  for (const int number : network_.mouths()[mouth].arrivals) {
    const Leg& leg = network_.legs()[number];
    if (prices_[number] == no_way || (leg.lift && is_given_up(leg.lift))) continue;
    const Cost cost = onward_[mouth] + prices_[number];
    if (cost >= std::min(inward_[leg.entry].cost, farthest_on_foot)) continue;
    inward_[leg.entry] = {cost, number};
    queue_.push(cost, 2 * leg.entry + 1);
  }
}

Heading Router::best_heading(CellId from, const AgentState& party) {
  Heading best{walk_to_party(from, party)};
  for (const int mouth : network_.mouths_on(graph_.atlas().floor_of(from).number)) {
    const auto [rest, leg] = inward_[mouth];
    if (rest >= best.cost) continue;
    const Cost walk = crowd_.planner.exact_cost(to_mouth(mouth), from);
    if (walk != no_way && walk + rest < best.cost) best = {walk + rest, leg};
  }
  return best;
}

}  // namespace gridwend::detail::chasing
