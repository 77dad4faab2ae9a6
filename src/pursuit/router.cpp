#include "pursuit/router.hpp"

#include "world/world_state.hpp"

namespace gridwend::detail::chasing {
namespace {

/// A dearer route counts as none. So no search overflows, and two costs can be added.
constexpr Cost farthest_route = 1'000'000'000;

constexpr int planned_moves = 16;

}  // namespace

Router::Router(const World& world, MoverId mover, const Network& network)
    : world_(world),
      mover_(mover),
      network_(network),
      graph_(*WorldState::of(world).find_layer(mover)),
      revision_(graph_.layer().log().revision()),
      fields_(network.mouths().size()),
      party_field_(world, mover),
      finder_(world, mover) {
  read_prices();
}

void Router::rewire(const Network& earlier) {
  std::vector<std::optional<Field>> kept(network_.mouths().size());
  for (std::size_t mouth = 0; mouth < fields_.size(); ++mouth) {
    const Cell cell = earlier.mouths()[mouth].cell;
    const std::optional<int> now = network_.mouth_at(cell);
    if (now && network_.confines_as(earlier, cell.floor)) kept[*now] = std::move(fields_[mouth]);
  }
  fields_ = std::move(kept);
  if (party_ && !network_.confines_as(earlier, party_->floor)) {
    party_field_ = Field(world_, mover_);
    party_.reset();
  }
  follow_edits();
}

bool Router::catch_up() {
  if (revision_ == graph_.layer().log().revision()) return false;
  follow_edits();
  return true;
}

void Router::follow_edits() {
  revision_ = graph_.layer().log().revision();
  read_prices();
  for (std::optional<Field>& field : fields_) {
    if (field) field->update().value();
  }
  party_field_.update().value();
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

void Router::compute(Field& field, Cell goal) const {
  field.compute(goal, {.max_cost = farthest_route, .overlay = &network_.confinement(goal.floor)})
      .value();
}

const Field& Router::to_mouth(int mouth) {
  std::optional<Field>& field = fields_[mouth];
  if (!field) compute(field.emplace(world_, mover_), network_.mouths()[mouth].cell);
  return *field;
}

const Field& Router::to_party(Cell party) {
  // A field keeps its last two requests, so the first move of the party would allocate.
  if (!party_) compute(party_field_, party);
  if (std::exchange(party_, party) != party) compute(party_field_, party);
  return party_field_;
}

bool Router::can_take(int leg, Cell from) {
  return leg != no_leg && prices_[leg] != no_way && to_mouth(network_.legs()[leg].entry).cost(from);
}

// Dijkstra from the party backwards, walking and taking ways by turns.
void Router::aim_at(Cell party, FunctionRef<bool(LiftId)> is_given_up, std::uint64_t epoch) {
  if (std::exchange(aimed_epoch_, epoch) == epoch) return;
  const std::span<const Mouth> mouths = network_.mouths();
  onward_.assign(mouths.size(), no_way);
  inward_.assign(mouths.size(), {});
  const auto offer_floor = [&](const Field& field, int floor, Cost rest) {
    for (const int mouth : network_.mouths_on(floor))
      offer_walk(mouth, field.cost(mouths[mouth].cell), rest);
  };
  offer_floor(to_party(party), party.floor, 0);
  while (!queue_.empty()) {
    const auto [cost, item] = queue_.top();
    queue_.pop();
    const int mouth = int(item / 2);
    if (item % 2 == 0) {
      if (cost == onward_[mouth]) offer_arrivals(mouth, is_given_up);
    } else if (cost == inward_[mouth].cost) {
      offer_floor(to_mouth(mouth), mouths[mouth].cell.floor, cost);
    }
  }
}

void Router::offer_walk(int mouth, std::optional<Cost> walk, Cost rest) {
  if (!walk || *walk + rest >= std::min(onward_[mouth], farthest_route)) return;
  onward_[mouth] = *walk + rest;
  queue_.push(onward_[mouth], 2 * mouth);
}

void Router::offer_arrivals(int mouth, FunctionRef<bool(LiftId)> is_given_up) {
  for (const int number : network_.mouths()[mouth].arrivals) {
    const Leg& leg = network_.legs()[number];
    if (prices_[number] == no_way || (leg.lift && is_given_up(leg.lift))) continue;
    const Cost cost = onward_[mouth] + prices_[number];
    if (cost >= std::min(inward_[leg.entry].cost, farthest_route)) continue;
    inward_[leg.entry] = {cost, number};
    queue_.push(cost, 2 * leg.entry + 1);
  }
}

Heading Router::best_heading(Cell from) const {
  Heading best;
  if (from.floor == party_->floor) best.cost = party_field_.cost(from).value_or(no_way);
  for (const int mouth : network_.mouths_on(from.floor)) {
    const auto [rest, leg] = inward_[mouth];
    if (rest >= best.cost) continue;
    const std::optional<Cost> walk = fields_[mouth]->cost(from);
    if (walk && *walk + rest < best.cost) best = {*walk + rest, leg};
  }
  return best;
}

std::optional<HomeRoute> Router::search(Cell from, Cell home) {
  if (!finder_.find(from, home, {.max_cost = farthest_route}, path_) || path_.cells.empty())
    return std::nullopt;
  HomeRoute route;
  for (std::size_t i = 0; i + 1 < path_.cells.size(); ++i) {
    const Spot here = graph_.atlas().find(path_.cells[i]);
    const Spot there = graph_.atlas().find(path_.cells[i + 1]);
    Move cheapest{.cost = no_way};
    graph_.for_each_move(here, outgoing, [&](const Move& move) {
      if (move.other == there && move.cost < cheapest.cost) cheapest = move;
    });
    if (cheapest.direction == along_way) return HomeRoute{leg_between(here, there)};
    if (i < planned_moves) route.moves |= std::uint64_t(8 + cheapest.direction) << 4 * i;
  }
  return route;
}

int Router::leg_between(Spot from, Spot to) const {
  const Link* cheapest = nullptr;
  for (const Link& link : graph_.links_at(from)) {
    if (!link.way || link.sense != outgoing || link.other != to) continue;
    if (cheapest == nullptr || link.steps < cheapest->steps) cheapest = &link;
  }
  const auto is_entry = [&](Cell cell) { return cell == graph_.atlas().cell(from); };
  return cheapest != nullptr ? network_.find_leg(cheapest->way, is_entry) : no_leg;
}

}  // namespace gridwend::detail::chasing
