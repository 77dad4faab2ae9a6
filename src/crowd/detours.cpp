#include "crowd/detours.hpp"

#include "crowd/steps.hpp"

namespace gridwend::detail {
namespace {

/// A search ends this many steps nearer the goal than the agent has been.
constexpr int horizon_steps = 12;
constexpr std::uint32_t most_nodes = 4096;
constexpr std::uint32_t most_offers = 4 * most_nodes;
constexpr int table_bits = 13;
constexpr int longest_pause = 64;
/// More than one step of waiting gives, so a queue that creeps counts as well as one that stands.
constexpr int jam_lag = 3;

}  // namespace

Detours::Detours(Roster& roster)
    : roster_(roster), allowance_(2 * most_nodes), table_(1 << table_bits) {
  nodes_.reserve(most_nodes);
  queue_.reserve(most_offers);
}

void Detours::begin_turn() {
  // A turn for each agent gets a few times the work of one step for all, however many they are.
  const auto agents = std::int64_t(roster_.size);
  const std::int64_t share = roster_.soloist != nobody
                                 ? std::min<std::int64_t>(1 + most_nodes / agents, 128)
                                 : 1024 + agents / 16;
  allowance_ = std::min(allowance_ + share, 2 * most_nodes + share);
}

void Detours::look(Member& member) {
  Progress& progress = member.progress;
  const CrowdOptions& options = roster_.options;
  Errand& errand = *member.errand;
  // The cell varies the pause, so that agents who set out together do not all look at once.
  const int pause = std::min(5 + int(member.at & 3) + progress.stood / 2, longest_pause);
  const bool is_needless = !errand.slope_is_cost() || errand.is_only_goal(member.intent.wish) ||
                           (member.detour == 0 && !sees_obstruction(member)) ||
                           is_hemmed_in(member);
  if (!is_needless && allowance_ <= 0) {
    progress.look_in = 1 + int((member.at + roster_.turn) & 3);
    return;
  }
  progress.look_in = pause;
  if (is_needless) return;

  const int toll = std::max(options.crowding + std::max(progress.stood - options.patience, 0),
                            member.detour != 0 ? progress.toll : 0);
  if (const Node* end = search(member, toll)) {
    adopt(member, *end, toll);
  } else {
    progress.look_in = longest_pause;
  }
  allowance_ -= std::int64_t(nodes_.size());
}

bool Detours::obstructs(const Member& member, const Member& other) const {
  // Or two that face each other would both turn aside, and meet again.
  if (other.turn == roster_.turn && other.intent.turns_aside) return false;
  if (!other.is_parked())
    return other.progress.lag >= jam_lag || other.agent.speed < member.agent.speed;
  const bool is_impatient = member.progress.stood > roster_.options.patience ||
                            (member.detour != 0 && member.progress.toll > roster_.options.crowding);
  return is_impatient || Roster::is_obstacle(member, other) || Roster::are_kin(member, other) ||
         (other.status == AgentStatus::arrived && member.errand->ends_at(other.at));
}

bool Detours::is_obstructed(const Member& member, Spot position) const {
  return roster_.seating.find_under(member, position, [&](Who other) {
    return obstructs(member, roster_.members[other]);
  }) != nobody;
}

bool Detours::sees_obstruction(const Member& member) const {
  Spot spot = member.intent.wish;
  for (int seen = 1; spot != no_spot; ++seen) {
    if (is_obstructed(member, spot)) return true;
    spot = seen < cells_in_view ? member.errand->next(spot) : no_spot;
  }
  return false;
}

bool Detours::is_hemmed_in(const Member& member) const {
  bool has_exit = false;
  for_each_step(Roster::graph(member), member.at,
                [&](const Step& step) { has_exit = has_exit || !is_obstructed(member, step.to); });
  return !has_exit && member.detour == 0;
}

std::uint32_t Detours::node_at(const Member& member, Spot spot) {
  std::uint32_t slot = spot * 0x9E3779B9U >> (32 - table_bits);
  while (table_[slot] != 0 && nodes_[table_[slot] - 1].spot != spot)
    slot = (slot + 1) & (table_.size() - 1);
  if (table_[slot] == 0) {
    nodes_.push_back({spot, 0, std::numeric_limits<std::int64_t>::max(), slot,
                      is_obstructed(member, spot), false});
    table_[slot] = std::uint16_t(nodes_.size());
  }
  return table_[slot] - 1U;
}

const Detours::Node* Detours::search(const Member& member, int toll) {
  for (const Node& node : nodes_) table_[node.slot] = 0;
  nodes_.clear();
  queue_.clear();
  Errand& errand = *member.errand;
  const Cost start = errand.cost(member.at);
  const std::int64_t horizon = start - member.progress.setback -
                               horizon_steps * errand.unit() * member.breed->graph.entry(member.at);
  nodes_[node_at(member, member.at)].paid = 0;
  if (start != no_way) queue_.push(0, ~0U);
  while (!queue_.empty() && nodes_.size() < most_nodes) {
    const std::uint32_t number = ~queue_.top().item;
    queue_.pop();
    Node& node = nodes_[number];
    if (std::exchange(node.is_closed, true)) continue;
    if (!node.is_obstructed && errand.cost(node.spot) <= horizon) return &node;
    const Spot next = errand.next(node.spot);
    if (next == no_spot || timed_way(errand.graph(), node.spot, next)) return &node;
    expand(member, number, toll * errand.unit(), start);
  }
  return nullptr;
}

void Detours::expand(const Member& member, std::uint32_t number, std::int64_t toll, Cost start) {
  Errand& errand = *member.errand;
  for_each_step(errand.graph(), nodes_[number].spot, [&](const Step& step) {
    const Cost ahead = errand.cost(step.to);
    if (ahead == no_way || nodes_.size() == most_nodes || queue_.size() == most_offers) return;
    const std::uint32_t reached = node_at(member, step.to);
    Node& node = nodes_[reached];
    std::int64_t paid = nodes_[number].paid + step.cost;
    // Who stands on a goal is there to stay, so another goal is worth twice the detour.
    if (node.is_obstructed && !errand.is_only_goal(step.to))
      paid += errand.ends_at(step.to) ? 2 * toll : toll;
    if (node.is_closed || paid >= node.paid) return;
    node.paid = paid;
    node.parent = number;
    // Of equals the newest goes first, which crosses open ground without widening.
    queue_.push(Cost(std::clamp<std::int64_t>(paid + ahead - start, 0, highest_cost)), ~reached);
  });
}

// Leaving a queue for one that is only a little shorter would have agents hopping between them.
bool Detours::is_worth_taking(const Member& member, const Node& end) const {
  if (end.is_obstructed && nodes_[end.parent].is_obstructed) return false;
  if (member.detour != 0) return true;
  Errand& errand = *member.errand;
  int met = 0;
  for (const Node* node = &nodes_[end.parent]; node != nodes_.data(); node = &nodes_[node->parent])
    met += int(node->is_obstructed);
  const Cost level = errand.cost(end.spot);
  int missed = 0;
  for (Spot spot = member.intent.wish; spot != no_spot && errand.cost(spot) >= level;
       spot = errand.next(spot))
    missed += int(is_obstructed(member, spot));
  return met == 0 || 3 * met < missed;
}

void Detours::adopt(Member& member, const Node& end, int toll) {
  Trails& trails = roster_.trails;
  Errand& errand = *member.errand;
  const bool is_wanted = is_worth_taking(member, end);
  trails.clear(member.detour);
  for (const Node* node = &end; node != nodes_.data() && is_wanted; node = &nodes_[node->parent]) {
    if (member.detour == 0 && errand.next(nodes_[node->parent].spot) == node->spot) continue;
    if (trails.room() == 0) {
      trails.clear(member.detour);
      break;
    }
    trails.push_front(member.detour, node->spot);
  }
  member.progress.toll = toll;
  const Spot wish = member.detour != 0 ? trails.front(member.detour) : errand.next(member.at);
  if (wish == member.intent.wish) return;
  member.intent.wish = wish;
  if (member.detour == 0 && timed_way(errand.graph(), member.at, wish)) {
    member.intent = {.status = AgentStatus::at_way};
  } else {
    member.intent.turns_aside = !is_obstructed(member, wish);
  }
}

}  // namespace gridwend::detail
