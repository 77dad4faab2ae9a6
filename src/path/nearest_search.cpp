#include "path/nearest_search.hpp"

#include "path/goals.hpp"
#include "path/straight_line.hpp"

namespace gridwend::detail {
namespace {

// These are in the units of `Work`, and follow the measured times.
constexpr Work work_per_quadrant = 12;
constexpr Work work_per_look = 4;
constexpr Work work_per_end = 16;

/// A node with no more goals than this is opened into single ones.
constexpr std::uint32_t goals_in_leaf = 4;

/// Returns a lower bound on the distance along each axis, from `from` to any cell that is stored
/// within `margin` rows and columns of a box.
Offset gap_to_box(const Plane& plane, Offset from, Coords first, Coords last, int margin) {
  const Offset low = plane.centre(first);
  const Offset high = plane.centre(last);
  // Where every other line of hexes is pushed, one between the corners may stick out.
  const Offset push{int(plane.shear.x != 0), int(plane.shear.y != 0)};
  const int spare = int(first != last);
  const Offset half{(high.x - low.x + 1) / 2 + spare * push.x + margin * (plane.scale.x + push.x),
                    (high.y - low.y + 1) / 2 + spare * push.y + margin * (plane.scale.y + push.y)};
  const Offset gap = plane.gap(from, {low.x + (high.x - low.x) / 2, low.y + (high.y - low.y) / 2});
  return {std::max(gap.x - half.x, 0), std::max(gap.y - half.y, 0)};
}

}  // namespace

void NearestSearch::begin(const GoalStore& store, CellId start, Cost limit, bool keeps_to_floor,
                          bool needs_costs_to_goals) {
  store_ = &store;
  revision_ = store.revision();
  start_ = start;
  limit_ = limit;
  keeps_to_floor_ = keeps_to_floor;
  needs_costs_to_goals_ = needs_costs_to_goals;
  next_floor_ = 0;
  next_goal_ = 0;
  stage_ = Stage::looking;
  forget_ends();
}

void NearestSearch::forget_ends() {
  nodes_.clear();
  queue_.clear();
  joined_.clear();
  ends_.clear();
  goals_.clear();
  guided_.set_goals(ends_);
  straight_ = no_way;
}

Work NearestSearch::begin_from_goals() {
  stage_ = Stage::from_goals;
  forget_ends();
  has_all_outposts_ = false;
  outposts_.clear();
  level_ = -1;
  const Work work = guided_.begin_without_goals(start_, limit_);
  return work + add_outpost({guided_.heuristic_builder().heuristic().origins.all()[0]});
}

/// A route to a goal ends at most this many rows and columns from it.
int NearestSearch::margin() const {
  const auto [next_to, within] = store_->options();
  if (!next_to && !within) return 0;
  return std::min(within.value_or(1), graph().atlas().longest_radius()) +
         graph().layer().rules().reach;
}

/// Lists in `positions_` where a route to the goal may end, as far as the regions can tell. Returns
/// the work done.
Work NearestSearch::list_ends(CellId goal) {
  const Regions& regions = graph().layer().regions();
  const auto may_end_at = [&](CellId end) {
    return end == start_ ||
           (graph().layer().entry(end) != 0 && reachable_.includes(regions, regions.at(end)) &&
            graph().entry(end) != 0);
  };
  positions_.clear();
  const int reach = margin();
  if (reach == 0) {
    if (may_end_at(goal)) positions_.push_back(goal);
    return work_per_look;
  }

  // Most goals that are out of reach, such as ore in the rock, have no reachable piece near them.
  const Atlas& atlas = graph().atlas();
  if (!atlas.floor_of(goal).is_loaded(atlas.coords(goal))) return work_per_look;
  bool is_near_a_piece = reach > block_side;
  if (!is_near_a_piece) {
    atlas.floor_of(goal).for_each_block(
        atlas.coords(goal) + Offset{-reach, -reach}, atlas.coords(goal) + Offset{reach, reach},
        [&](BlockId id, auto, auto) {
          is_near_a_piece = is_near_a_piece || id == block_of(start_) ||
                            std::ranges::any_of(regions.pieces_in(id), [&](const Piece& piece) {
                              return reachable_.includes(regions, piece.region);
                            });
        });
  }
  if (!is_near_a_piece) return 2 * work_per_look;
  const std::optional<int> within = store_->options().within;
  list_goals_from(graph(), start_,
                  within ? Destination::within(atlas.cell(goal), *within)
                         : Destination::next_to(atlas.cell(goal)),
                  positions_);
  const Work listed = std::max<Work>(std::ssize(positions_), 8);
  std::erase_if(positions_, [&](CellId end) { return !may_end_at(end); });
  return listed * work_per_look;
}

/// Begins the search if some goal is not ruled out. Returns false if the budget runs out first.
bool NearestSearch::look_for_any(Work& budget) {
  const Atlas& atlas = graph().atlas();
  const int own = atlas.floor_of(start_).number;
  // The start's floor comes first, in place of floor 0, since it is the likeliest to have one.
  for (; next_floor_ < (keeps_to_floor_ ? 1 : std::max(store_->floor_count(), own + 1));
       ++next_floor_, next_goal_ = 0) {
    const int number = next_floor_ == 0 ? own : next_floor_ == own ? 0 : next_floor_;
    for (const std::span<const Morton> codes = store_->on(number); next_goal_ < codes.size();) {
      if (budget <= 0) return false;
      budget -= list_ends(atlas.floor(number)->cell_id(from_morton(codes[next_goal_++])));
      if (positions_.empty()) continue;
      stage_ = Stage::outward;
      if (!begin_outward()) budget -= begin_from_goals();
      return true;
    }
  }
  return true;
}

bool NearestSearch::run(Work& budget) {
  // `would_cut_off` can renumber regions with no edit in the log, so none is kept over a pause.
  graph().start_reachable(start_, reachable_);
  if (stage_ == Stage::looking && !look_for_any(budget)) return false;
  if (stage_ == Stage::outward && !run_outward(budget)) return false;
  return stage_ != Stage::from_goals ||
         work_below(std::int64_t{std::min(limit_, highest_cost)} + 1, true, budget);
}

bool NearestSearch::run_past(Cost most, Work& budget) {
  graph().start_reachable(start_, reachable_);
  return work_below(std::int64_t{most} + 1, false, budget);
}

// A route that is not known yet passes a waiting block, ends at a goal in a queued node, or takes a
// way that has not been followed. Each of the three has a lower bound, and the least goes next.
bool NearestSearch::work_below(std::int64_t bound, bool stops_at_best, Work& budget) {
  BlockSearch& block_search = guided_.block_search();
  for (;;) {
    if (stops_at_best) bound = std::min<std::int64_t>(bound, cost());
    const Cost by_way = has_all_outposts_ ? no_way : guided_.heuristic_builder().beyond_origins();
    const Cost by_node = queue_.empty() ? no_way : queue_.top().priority;
    const std::int64_t least = std::min({by_way, by_node, block_search.frontier()});
    if (least >= bound) return true;
    if (budget <= 0) return false;
    // The ways run a little ahead, since no estimate is higher than the first that is left out.
    const bool may_run_ahead = by_way < bound && guided_.heuristic_builder().can_extend();
    if (by_way <= least + (may_run_ahead ? least / 4 : 0)) {
      budget -= follow_way();
    } else {
      budget -= by_node == least ? open_first_node() : block_search.advance();
    }
  }
}

Work NearestSearch::follow_way() {
  HeuristicBuilder& builder = guided_.heuristic_builder();
  if (builder.can_extend()) {
    const Work work = builder.extend(graph().layer(), start_);
    return work + add_outpost({builder.heuristic().origins.all().back()});
  }
  Work work = 0;
  for (int floor = 0; floor < store_->floor_count(); ++floor)
    work += add_outpost({{floor, {}, builder.beyond_origins()}, true});
  has_all_outposts_ = true;
  return work;
}

Work NearestSearch::add_outpost(Outpost outpost) {
  if (keeps_to_floor_ && outpost.origin.floor != graph().atlas().floor_of(start_).number) return 0;
  outposts_.push_back(outpost);
  return enqueue_root(std::uint32_t(outposts_.size() - 1));
}

Work NearestSearch::enqueue_root(std::uint32_t outpost) {
  const int floor = outposts_[outpost].origin.floor;
  const std::span<const Morton> codes = store_->on(floor);
  if (codes.empty()) return 0;
  return enqueue({outpost, 0, std::uint32_t(codes.size() - 1)}, *graph().atlas().floor(floor),
                 codes);
}

Work NearestSearch::enqueue(Node node, const Floor& floor, std::span<const Morton> codes) {
  const auto& [origin, is_everywhere] = outposts_[node.outpost];
  const Morton inside = (Morton{1} << std::bit_width(codes[node.first] ^ codes[node.last])) - 1;
  const Offset gap = is_everywhere ? Offset{}
                                   : gap_to_box(floor.lattice.plane(), origin.centre,
                                                from_morton(codes[node.first] & ~inside),
                                                from_morton(codes[node.first] | inside), margin());
  nodes_.push_back(node);
  queue_.push(origin.cost + guided_.heuristic_builder().heuristic().metric.length(gap),
              std::uint32_t(nodes_.size() - 1));
  return work_per_quadrant;
}

Work NearestSearch::open_first_node() {
  level_ = std::max(level_, queue_.top().priority);
  const auto [outpost, first, last] = nodes_[queue_.top().item];
  queue_.pop();
  const Floor& floor = *graph().atlas().floor(outposts_[outpost].origin.floor);
  const std::span<const Morton> codes = store_->on(floor.number);
  // After the first, the goals of a block join together, or it would be solved again for each.
  if ((codes[first] ^ codes[last]) < (ends_.empty() ? 1 : Morton{block_cells})) {
    Work work = 0;
    for (std::uint32_t i = first; i <= last; ++i)
      work += join(floor.cell_id(from_morton(codes[i])));
    return work;
  }
  if (last - first < goals_in_leaf) {
    Work work = 0;
    for (std::uint32_t i = first; i <= last; ++i) work += enqueue({outpost, i, i}, floor, codes);
    return work;
  }
  const Morton second_half = codes[last] & ~(std::bit_floor(codes[first] ^ codes[last]) - 1);
  const auto middle = std::uint32_t(
      std::lower_bound(codes.begin() + first, codes.begin() + last, second_half) - codes.begin());
  const Work work = enqueue({outpost, first, middle - 1}, floor, codes);
  return work + enqueue({outpost, middle, last}, floor, codes);
}

Work NearestSearch::join(CellId goal) {
  if (!joined_.insert(goal)) return work_per_look;
  const Work work = list_ends(goal);
  if (positions_.empty()) return work;
  if (ends_.empty()) guided_.heuristic_builder().expect(level_);
  if (positions_[0] == start_) {
    try_straight(start_);
  } else if (ends_.empty() && !needs_costs_to_goals_) {
    const Heuristic& heuristic = guided_.heuristic_builder().heuristic();
    try_straight(*std::ranges::min_element(
        positions_, {}, [&](CellId end) { return heuristic.estimate_by_distance(end); }));
  }
  for (const CellId end : positions_) {
    if (end != start_) guided_.block_search().lower(end, 0);
  }
  note_ends(goal);
  guided_.set_goals(ends_);
  return work + std::ssize(positions_) * work_per_end;
}

/// Takes `positions_` as the ends for this goal.
void NearestSearch::note_ends(CellId goal) {
  for (const CellId end : positions_) {
    ends_.push_back(end);
    goals_.push_back(goal);
  }
}

void NearestSearch::try_straight(CellId end) {
  straight_ = walk_straight(graph(), start_, end, straight_line_);
  if (straight_ > limit_) straight_ = no_way;
}

bool NearestSearch::list_cells(Vector<Cell>& cells) const {
  if (straight_ == cost()) {
    cells = straight_line_;
    return true;
  }
  if (stage_ == Stage::from_goals) return guided_.list_cells(cells) != no_way;
  list_outward_cells(cells);
  return true;
}

// Only the search from the goals can go on through changes, so the outward one gives way to it.
bool NearestSearch::follow_changes(const MoveCursor& cursor, Work& work) {
  if (stage_ == Stage::looking) return false;
  if (stage_ == Stage::from_goals) {
    if (!guided_.follow_edits(cursor)) return false;
    work += list_again();
    return true;
  }
  // Which cells are beside a goal can depend on walls that the search is nowhere near.
  bool is_upset = has_set_changed() || margin() > 0;
  cursor.for_each_unread(graph().logs(), [&](const Change& change) {
    is_upset = is_upset || guided_.block_search().is_near(change.block);
  });
  revision_ = store_->revision();
  if (is_upset) work += begin_from_goals();
  return true;
}

// Looks again at the goals as far as it had come. The costs that have spread from a goal that has
// gone stay in the search as lower bounds, as those do that an edit has made too low.
Work NearestSearch::list_again() {
  revision_ = store_->revision();
  graph().start_reachable(start_, reachable_);
  earlier_ends_.swap(ends_);
  forget_ends();
  Work work = 0;
  for (std::uint32_t outpost = 0; outpost < outposts_.size(); ++outpost)
    work += enqueue_root(outpost);
  while (!queue_.empty() && queue_.top().priority <= level_) work += open_first_node();

  positions_ = ends_;
  std::ranges::sort(positions_);
  std::ranges::sort(earlier_ends_);
  if (positions_ != earlier_ends_) guided_.doubt_costs();
  return work;
}

}  // namespace gridwend::detail
