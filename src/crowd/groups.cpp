#include "crowd/groups.hpp"

namespace gridwend::detail {
namespace {

/// Boxes of a formation are measured in these parts of a cell.
constexpr std::int64_t parts_per_cell = 16;
/// A member waits for the rest if it is this many cells ahead of its place.
constexpr std::int64_t most_lead = 2;

std::int64_t whole_root(std::int64_t square) {
  std::int64_t root = 0;
  for (std::int64_t step = std::int64_t{1} << 30; step != 0; step /= 2) {
    if ((root + step) * (root + step) <= square) root += step;
  }
  return root;
}

/// A member keeps a gap of one cell to its neighbours.
std::int64_t room_for(const AgentState& agent) {
  return (agent.mover->side() + 1) * (agent.mover->side() + 1);
}

bool is_larger(const AgentState& a, const AgentState& b) {
  return std::pair(a.mover->side(), b.at) > std::pair(b.mover->side(), a.at);
}

bool is_marching(const AgentState& member) {
  return member.at != no_cell_id && member.plan->order->straggler == no_agent;
}

int span_of(Offset offset) { return std::max(std::abs(offset.x), std::abs(offset.y)); }

Offset minus(Offset a, Offset b) { return {a.x - b.x, a.y - b.y}; }

}  // namespace

Target list_target(const Atlas& atlas, const Order& order, Vector<CellId>& cell_ids) {
  cell_ids.clear();
  const bool is_list = order.shape == Target::Kind::any_of;
  for (const Cell cell : is_list ? std::span(order.cells) : std::span(&order.cell, 1)) {
    if (atlas.is_loaded(cell)) cell_ids.push_back(atlas.find(cell));
  }
  return {order.shape, cell_ids, order.radius};
}

// Offsets are in the floor's `Plane`, and go the short way round a seam.
std::optional<Offset> Groups::offset_from(CellId origin, CellId cell_id) const {
  const Atlas& atlas = roster_.world.atlas;
  if (origin == no_cell_id || cell_id == no_cell_id ||
      &atlas.floor_of(origin) != &atlas.floor_of(cell_id))
    return std::nullopt;
  const Plane& plane = atlas.floor_of(origin).lattice.plane();
  const auto shorter = [](int gap, int period) {
    return gap > period / 2 ? gap - period : gap < -period / 2 ? gap + period : gap;
  };
  const Offset gap = minus(plane.centre(atlas.coords(cell_id)), plane.centre(atlas.coords(origin)));
  return Offset{shorter(gap.x, plane.period.x), shorter(gap.y, plane.period.y)};
}

// Forming

void Groups::send(std::span<const AgentIndex> members, const Order& place) {
  if (members.empty()) return;
  Vector<AgentState>& agents = roster_.agents;
  const std::uint32_t old = Roster::group_of(agents[members[0]]);
  const auto is_in_old = [&](AgentIndex index) { return Roster::group_of(agents[index]) == old; };
  if (old != 0 && roster_.groups[old].place == place &&
      roster_.groups[old].size == std::ssize(members) && std::ranges::all_of(members, is_in_old))
    return;

  if (roster_.vacant_groups.empty()) {
    roster_.groups.emplace_back();
    roster_.vacant_groups.reserve(roster_.groups.capacity());
    roster_.vacant_groups.push_back(std::uint32_t(roster_.groups.size() - 1));
  }
  const Order order{.kind = Order::Kind::gather, .group = roster_.vacant_groups.back()};
  Group& group = roster_.groups[order.group];
  group.place = place;
  group.members.assign(members.begin(), members.end());
  recruits_.clear();
  recruits_.reserve(members.size());
  roster_.vacant_groups.pop_back();
  group.area.clear();
  group.needs_area = true;
  group.heading = group.wishes = group.centre = {};
  group.room = 0;
  group.builder = group.version = 0;
  group.area_revision = 0;
  group.lead = no_agent;
  group.origin = no_cell_id;
  CellId origin = no_cell_id;
  for (const AgentIndex index : members) {
    roster_.give_order(agents[index], &order);
    ++group.size;
    group.room += room_for(agents[index]);
    origin = std::min(origin, agents[index].at);
  }
  group.reach = int(24 + 2 * whole_root(group.room));
  const std::int64_t side = whole_root(group.room * parts_per_cell * parts_per_cell);
  if (group.size == 1) group.room = 0;
  if (origin == no_cell_id) return;
  for (const AgentIndex index : members) {
    AgentState& member = agents[index];
    recruits_.push_back(
        {offset_from(origin, member.at).value_or(Offset{}), room_for(member), &member});
  }
  assign_places(recruits_, {-side / 2, -side / 2, side, side},
                roster_.world.atlas.floor_of(origin).lattice.plane().scale);
}

// The box is halved along its longer side, and the members by where they stand, as in a treemap.
// So neighbours stay neighbours, and each gets room for its size.
void Groups::assign_places(std::span<Recruit> recruits, Box box, Offset scale) {
  if (recruits.size() == 1) {
    const MoverData& mover = *recruits[0].agent->mover;
    const auto anchor = [](std::int64_t start, std::int64_t length, int low, int high) {
      return int((2 * start + length + (1 - low - high) * parts_per_cell) >> 5);
    };
    static_assert(2 * parts_per_cell == 1 << 5);
    recruits[0].agent->place = {anchor(box.x, box.width, mover.low.x, mover.high.x) * scale.x,
                                anchor(box.y, box.height, mover.low.y, mover.high.y) * scale.y};
    return;
  }
  const bool is_wide = box.width >= box.height;
  const std::size_t half = recruits.size() / 2;
  std::ranges::nth_element(
      recruits, recruits.begin() + std::ptrdiff_t(half), {}, [&](const Recruit& one) {
        return std::tuple(is_wide ? one.at.x : one.at.y, is_wide ? one.at.y : one.at.x,
                          one.agent->at, one.agent->index());
      });
  std::int64_t weights[2] = {};
  for (std::size_t i = 0; i < recruits.size(); ++i) weights[i >= half] += recruits[i].weight;
  Box first = box;
  std::int64_t& length = is_wide ? first.width : first.height;
  length = length * weights[0] / std::max<std::int64_t>(weights[0] + weights[1], 1);
  (is_wide ? box.x : box.y) += length;
  (is_wide ? box.width : box.height) -= length;
  assign_places(recruits.first(half), first, scale);
  assign_places(recruits.subspan(half), box, scale);
}

// Surveying

void Groups::begin_turn() {
  Vector<Group>& groups = roster_.groups;
  const auto prepare = [&](std::uint32_t number) {
    Group& group = groups[number];
    // When agents take turns, a group is surveyed once in a round.
    if (roster_.soloist == no_agent || group.builder == 0 || group.needs_area ||
        roster_.turn - group.builder >= std::uint32_t(group.size) ||
        (group.lead != no_agent && Roster::group_of(roster_.agents[group.lead]) != number))
      survey(group, number);
    if (group.size > 0 && group.needs_area && !roster_.allowance.is_spent()) list_area(group);
  };
  if (roster_.soloist == no_agent) {
    for (std::uint32_t number = 1; number < groups.size(); ++number) prepare(number);
  } else if (const std::uint32_t number = Roster::group_of(roster_.agents[roster_.soloist])) {
    prepare(number);
  }
}

void Groups::survey(Group& group, std::uint32_t number) {
  const Vector<AgentState>& agents = roster_.agents;
  group.builder = roster_.turn;
  if (std::ssize(group.members) != group.size) {
    std::erase_if(group.members,
                  [&](AgentIndex index) { return Roster::group_of(agents[index]) != number; });
  }
  bool is_stranded = false;
  for (const AgentIndex index : group.members)
    is_stranded |= agents[index].status == AgentStatus::no_route;
  // An edit may have walled the area in, or opened the place.
  group.needs_area |= is_stranded && group.area_revision != roster_.edits;
  group.heading = {(3 * group.heading.x) / 4 + group.wishes.x,
                   (3 * group.heading.y) / 4 + group.wishes.y};
  group.wishes = {};
  if (!find_centre(group)) return;

  // A map that reached a straggler would be large, and would lead it out of its way.
  for (const AgentIndex index : group.members) {
    AgentState& member = roster_.agents[index];
    if (!is_marching(member)) continue;
    const std::optional<Offset> at = offset_from(group.origin, member.at);
    if (at && span_of(minus(*at, group.centre)) <= group.reach) continue;
    const Order alone{.kind = Order::Kind::gather, .group = number, .straggler = index};
    roster_.leave_plan(std::exchange(member.plan, &roster_.join_plan(alone, member)));
  }
  find_centre(group);
}

// It returns whether some member may be out of reach of the centre.
bool Groups::find_centre(Group& group) {
  const Vector<AgentState>& agents = roster_.agents;
  group.lead = no_agent;
  for (const AgentIndex index : group.members) {
    if (is_marching(agents[index]) &&
        (group.lead == no_agent || is_larger(agents[index], agents[group.lead])))
      group.lead = index;
  }
  group.origin = agents[group.lead].at;
  std::int64_t sum[2] = {};
  std::int64_t count = 0;
  bool is_spread = false;
  for (const AgentIndex index : group.members) {
    const AgentState& member = agents[index];
    if (!is_marching(member)) continue;
    const std::optional<Offset> at = offset_from(group.origin, member.at);
    is_spread |= !at || span_of(*at) > group.reach / 2;
    if (!at) continue;
    sum[0] += at->x - member.place.x;
    sum[1] += at->y - member.place.y;
    ++count;
  }
  const auto mean = [&](std::int64_t total) {
    return int((2 * total + (total < 0 ? -count : count)) / (2 * count));
  };
  group.centre = count != 0 ? Offset{mean(sum[0]), mean(sum[1])} : Offset{};
  return is_spread;
}

// The area is the cells nearest the place for the group's smallest mover, less harmful ground. It
// reaches at least to where its largest mover can stand.
void Groups::list_area(Group& group) {
  const AgentState* smallest = &roster_.agents[group.members[0]];
  const AgentState* largest = smallest;
  const auto size_of = [](const AgentState* one) {
    return std::pair(one->mover->side(), one->mover->id.slot);
  };
  for (const AgentIndex index : group.members) {
    const AgentState* member = &roster_.agents[index];
    if (size_of(member) < size_of(smallest)) smallest = member;
    if (size_of(member) > size_of(largest)) largest = member;
  }
  // Only layers that all members have can shape the area.
  const bool are_steered_alike = std::ranges::all_of(group.members, [&](AgentIndex index) {
    return roster_.agents[index].mover->overlay.layers == smallest->mover->overlay.layers;
  });
  const Graph& graph = are_steered_alike ? smallest->mover->steered() : smallest->mover->graph;
  Target place = list_target(graph.atlas(), group.place, cell_ids_);
  place.layers = graph.layers();
  list_target_goals(graph.layer(), place, goals_);
  search_.clear();
  for (const CellId goal : goals_) search_.offer(goal, 0, 0, 0);
  const std::int64_t wanted = std::max<std::int64_t>(group.room, std::ssize(goals_));
  constexpr std::int64_t most_extra = 4096;
  bool fits_all = false;
  group.area.clear();
  while (std::ssize(group.area) < wanted + (fits_all ? 0 : most_extra)) {
    const std::optional<std::uint32_t> number = search_.take();
    if (!number) break;
    const CellId cell_id = group.area.emplace_back(search_[*number].state);
    const std::int64_t paid = search_[*number].paid;
    fits_all |= largest->mover->graph.entry(cell_id) != 0;
    for_each_step(graph, cell_id, WaysTaken::none, [&](const Move& move, bool is_two_way) {
      const std::int64_t length = paid + graph.length(move.direction);
      if (is_two_way && !roster_.is_harmful(graph, cell_id, move.other))
        search_.offer(move.other, *number, length, length);
    });
  }
  roster_.allowance.charge(Work(search_.size()) * search_.work_per_node / 2);
  group.needs_area = false;
  group.area_revision = roster_.edits;
  ++group.version;
}

Target Groups::target(const Group& group, MoverId mover, Vector<CellId>& cell_ids) const {
  cell_ids = group.area;
  if (group.place.shape == Target::Kind::beside) {
    const Proximity body(*roster_.world.find_layer(mover));
    const std::array avoided{roster_.world.atlas.find(group.place.cell)};
    std::erase_if(cell_ids, [&](CellId position) { return body.covers(position, avoided); });
  }
  return {Target::Kind::any_of, cell_ids};
}

bool Groups::may_arrive(const AgentState& agent) const {
  const Graph& graph = agent.mover->steered();
  const Group& group = roster_.groups[Roster::group_of(agent)];
  const auto goal =
      std::ranges::find_if(group.area, [&](CellId cell_id) { return graph.entry(cell_id) != 0; });
  return Roster::group_of(agent) == 0 ||
         (goal != group.area.end() && graph.may_reach(agent.at, *goal));
}

void Groups::widen_for(const AgentState& member, const AgentState& blocker) {
  Group& group = roster_.groups[Roster::group_of(member)];
  const Graph& graph = member.mover->graph;
  const std::int64_t close =
      std::int64_t{6 + member.mover->side()} * graph.length(east) * graph.entry(member.at);
  // A queue at a gate says nothing about the room behind it, until it has stood for long.
  constexpr int longest_queue = 48;
  const bool lacks_room = blocker.intent.status == AgentStatus::arrived ||
                          (Roster::group_of(blocker) != 0 && member.history.stall >= longest_queue);
  if (group.needs_area || !member.plan->is_last_leg || member.intent.cost > close || !lacks_room ||
      std::ssize(group.area) < group.room)
    return;
  group.room = std::ssize(group.area) * 9 / 8 + room_for(member);
  group.needs_area = true;
}

// Moving

// The member takes the move that best trades its waste against its distance from its own lane.
AgentStatus Groups::keep_formation(AgentState& member) {
  Group& group = roster_.groups[Roster::group_of(member)];
  Intent& intent = member.intent;
  const std::optional<Offset> wished = offset_from(member.at, intent.wish);
  const std::optional<Offset> at = offset_from(group.origin, member.at);
  if (!wished || !at || span_of(minus(*at, group.centre)) > group.reach ||
      std::abs(wished->x) + std::abs(wished->y) > 3)
    return AgentStatus::waiting;
  group.wishes = {group.wishes.x + wished->x, group.wishes.y + wished->y};
  const Offset heading = group.heading;
  const std::int64_t length = std::max(std::abs(heading.x), std::abs(heading.y));
  // Members that go all ways, as round a bend, have no lanes.
  if (length < 2 * group.size || member.history.stall > 1) return AgentStatus::waiting;

  const Graph& graph = Roster::graph(member);
  const Plane& plane = graph.atlas().floor_of(member.at).lattice.plane();
  const Offset error =
      minus(*at, {group.centre.x + member.place.x, group.centre.y + member.place.y});
  const std::int64_t cell = length * plane.scale.x * plane.scale.y;
  const auto off_lane = [&](Offset step) {
    const std::int64_t across =
        std::int64_t{error.x + step.x} * heading.y - std::int64_t{error.y + step.y} * heading.x;
    return std::max(std::abs(across) - cell, std::int64_t{0});
  };
  const std::int64_t unit = std::int64_t{graph.length(east)} * graph.entry(intent.wish);
  std::int64_t best = off_lane(*wished) * unit * 6 / 5;
  if (best != 0) {
    for_each_step(graph, member.at, WaysTaken::none, [&](const Move& move, bool) {
      const Cost there = roster_.cost(member, move.other);
      if (there >= intent.cost) return;
      const std::int64_t waste = std::min(move.cost + there - intent.cost, 4 * unit);
      const std::int64_t score =
          waste * cell + off_lane(*offset_from(member.at, move.other)) * unit * 6 / 5;
      if (score >= best) return;
      best = score;
      intent.wish = move.other;
    });
  }
  const std::int64_t ahead = plane.dot(error, heading);
  const bool is_ahead =
      ahead > most_lead * length &&
      ahead > most_lead * whole_root(plane.dot(heading, heading) * plane.dot(*wished, *wished));
  return is_ahead && roster_.turn % 4 != 0 && roster_.soloist == no_agent ? AgentStatus::resting
                                                                          : AgentStatus::waiting;
}

CellId Groups::settling_move(const AgentState& member) {
  const Group& group = roster_.groups[Roster::group_of(member)];
  if (group.area.empty() || group.place.shape == Target::Kind::any_of) return no_cell_id;
  const Graph& graph = Roster::graph(member);
  if (!graph.atlas().is_loaded(group.place.cell)) return no_cell_id;
  const CellId centre = graph.atlas().find(group.place.cell);
  const std::optional<Offset> at = offset_from(centre, member.at);
  if (!at || *at == member.place) return no_cell_id;
  const Plane& plane = graph.atlas().floor_of(centre).lattice.plane();
  const auto remoteness = [&](Offset from) {
    return plane.dot(minus(from, member.place), minus(from, member.place));
  };
  std::int64_t least = remoteness(*at);
  CellId best = no_cell_id;
  for_each_step(graph, member.at, WaysTaken::none, [&](const Move& move, bool) {
    const std::int64_t gap = remoteness(*offset_from(centre, move.other));
    if (gap >= least || roster_.table.first_under(member, move.other) != no_agent ||
        !member.plan->ends_at(move.other) || roster_.is_harmful(graph, member.at, move.other))
      return;
    least = gap;
    best = move.other;
  });
  return best;
}

}  // namespace gridwend::detail
