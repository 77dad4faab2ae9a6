#include "path/route_search.hpp"

#include "base/assert.hpp"
#include "base/errors.hpp"
#include "field/field_state.hpp"
#include "path/straight_line.hpp"
#include "path/waypoints.hpp"

namespace gridwend::detail {

Result<void> RouteSearch::check(const PathOptions& options) const {
  const Result<const MoveLayer*> moves = layer();
  if (!moves) return moves.error();
  GW_TRY(check_budget(options.budget));
  if (options.turn_cost != 0 || options.facing != Offset{})
    GW_TRY(check_facing(options, (*moves)->rules().grid));
  if (options.max_cost < 0)
    return fail(ErrorCode::invalid_argument, "the cost limit is negative: ", options.max_cost);
  if (options.overlay != nullptr) GW_TRY(check_overlay(*options.overlay, world_.atlas));
  if (options.hierarchy != nullptr) {
    const HierarchyBuilder& hierarchy = HierarchyBuilder::of(*options.hierarchy);
    if (&hierarchy.world() != &world_ || hierarchy.mover() != mover_)
      return fail(ErrorCode::invalid_argument, "the hierarchy is of another world or mover");
  }
  if (options.landmarks == nullptr) return {};
  const LandmarkTable& table = LandmarkTable::of(*options.landmarks);
  if (table.world.get() == &world_ && table.mover.value_or(world_.default_mover) == mover_)
    return {};
  return fail(ErrorCode::invalid_argument, "the landmarks are of another world or mover");
}

Result<void> RouteSearch::check(Cell from, const Destination& to) const {
  if (!world_.atlas.is_loaded(from)) return world_.atlas.locate(from, "start").error();
  return check_destination(world_.atlas, to);
}

Result<void> RouteSearch::check(Cell from, const GoalSet& goals) const {
  const GoalStore* store = GoalStore::share(goals).get();
  GW_TRY(check_usable(store));
  if (&store->world() != &world_)
    return fail(ErrorCode::invalid_argument, "the goal set is of another world");
  return check(from, from);
}

void RouteSearch::prepare(const PathOptions& options, const GoalSet* goals) {
  stage_ = Stage::idle;
  options_ = options;
  landmarks_ = options.landmarks != nullptr ? &LandmarkTable::of(*options.landmarks) : nullptr;
  hierarchy_ = options.hierarchy != nullptr ? &HierarchyBuilder::of(*options.hierarchy) : nullptr;
  if (minds_turns()) hierarchy_ = nullptr;
  goal_set_ = goals != nullptr ? GoalStore::share(*goals).get() : nullptr;
  width_.reset();
  kept_goal_set_.reset();
  kept_landmarks_.reset();
  kept_hierarchy_.reset();
  guided_search_.block_search().graph().reset(*world_.find_layer(mover_), options_.overlay);
}

Result<void> RouteSearch::find(Cell from, const Destination& to, Path& path) {
  Rollback rollback([this] { forget(); });
  from_ = from;
  setbacks_ = 0;
  work_at_setback_ = work_done_;
  begin(to);
  Result<void> outcome = work_within(path, options_.budget);
  rollback.commit();
  return outcome;
}

void RouteSearch::keep_if_paused(const Destination& to, const GoalSet* goals) {
  if (stage_ == Stage::idle) return;
  const Stage paused = std::exchange(stage_, Stage::idle);
  destination_ = to;
  destination_cells_.assign(to.cells.begin(), to.cells.end());
  destination_.cells = destination_cells_;
  if (options_.overlay != nullptr) options_.overlay = &(overlay_ = *options_.overlay);
  if (options_.landmarks != nullptr) kept_landmarks_ = LandmarkTable::share(*options_.landmarks);
  if (options_.hierarchy != nullptr) kept_hierarchy_ = HierarchyBuilder::share(*options_.hierarchy);
  if (goals != nullptr) kept_goal_set_ = GoalStore::share(*goals);
  stage_ = paused;
}

Result<void> RouteSearch::resume(Path& path, Work budget) {
  GW_TRY(layer());
  if (stage_ == Stage::idle)
    return fail(ErrorCode::invalid_argument, "no search has been cut short by its budget");
  GW_TRY(check_budget(budget));
  GW_TRY(check(from_, destination_));
  Rollback rollback([this] { forget(); });
  Work following = 0;
  if (!follow_edits(following)) start_again();
  work_done_ += following;
  budget = left_of(budget, following);

  // Edits that keep undoing the work would put the answer off for ever, so from the second setback
  // on each doubles the budget. Solving the same blocks over and over counts as one.
  if (work_done_ - work_at_setback_ >
      32 * block_cells * (std::ssize(guided_search_.block_search().cost_blocks().entries()) + 8)) {
    ++setbacks_;
    work_at_setback_ = work_done_;
  }
  const int doublings = std::clamp(setbacks_ - 1, 0, 40);
  Result<void> outcome =
      work_within(path, budget < no_budget >> doublings ? budget << doublings : no_budget);
  rollback.commit();
  return outcome;
}

/// Returns false if the search must start again. Adds to `work`.
bool RouteSearch::follow_edits(Work& work) {
  const LandmarkTable* landmarks = safe_landmarks();
  if (landmarks_version_ != 0 &&
      (landmarks == nullptr || landmarks->version != landmarks_version_)) {
    if (setbacks_ > 0) landmarks_ = nullptr;  // Steady digging would undo the search for ever.
    return false;
  }
  if (cursor_.is_at_end(graph().logs()) && (goal_set_ == nullptr || !set_search_.has_set_changed()))
    return true;
  if (!can_follow_edits() || graph().misses_land()) return false;
  if (goal_set_ != nullptr) {
    if (land_revision_ != world_.atlas.land_revision()) return false;
    if (!set_search_.follow_changes(cursor_, work)) return false;
  } else {
    list_open_goals(destination_, goals_now_);
    if (goals_now_ != goals_ || !guided_search_.follow_edits(cursor_)) return false;
  }
  // The search over headings needs exact costs, where a plain route can do with lower bounds.
  return !minds_turns() || !guided_search_.doubts_costs();
}

bool RouteSearch::can_follow_edits() const {
  return stage_ == Stage::goals && !cursor_.is_lost(graph().logs()) &&
         graph().layer().log().last_way_gained() <= revision_;
}

void RouteSearch::start_again() {
  ++setbacks_;
  work_at_setback_ = work_done_;
  guided_search_.block_search().graph().reset(graph().layer(), options_.overlay);
  begin(destination_);
}

const LandmarkTable* RouteSearch::safe_landmarks() const {
  return landmarks_ != nullptr && landmarks_->is_safe() ? landmarks_ : nullptr;
}

void RouteSearch::begin(const Destination& to) {
  start_ = world_.atlas.find(from_);
  anchor_ = to.cell;
  if (to.kind == Destination::Kind::any_of && to.cells.empty()) anchor_.reset();
  land_revision_ = world_.atlas.land_revision();
  stage_ = Stage::goals;
  search_has_begun_ = is_listing_nearest_ = is_turning_ = false;
  landmarks_version_ = 0;
  if (goal_set_ == nullptr) return list_open_goals(to, goals_);
  const bool keeps_to_floor = options_.overlay != nullptr && options_.overlay->only_floor;
  set_search_.begin(*goal_set_, start_, options_.max_cost, keeps_to_floor, minds_turns());
}

/// Lists the goals that a route may lead to, and sets the reason to give if none does.
void RouteSearch::list_open_goals(const Destination& to, Vector<CellId>& goals) {
  list_goals_from(graph(), start_, to, goals);
  if (goals.size() == 1 && goals[0] == start_) return;
  const bool is_cut_off = world_.atlas.has_endless_floor() && awaits_land(goals, to);
  std::erase_if(goals, [&](CellId goal) { return graph().entry(goal) == 0; });
  reason_ = is_cut_off ? PathReason::unloaded
            : goals.empty() && anchor_ && world_.atlas.is_loaded(*anchor_)
                ? PathReason::goal_blocked
                : PathReason::no_route;
  if (goals.size() == 1) {
    if (!graph().may_reach(start_, goals[0])) goals.clear();
  } else {
    const Regions& regions = graph().layer().regions();
    graph().start_reachable(start_, reachable_);
    std::erase_if(goals,
                  [&](CellId goal) { return !reachable_.includes(regions, regions.at(goal)); });
  }
  if (!goals.empty() && options_.max_cost != unlimited) reason_ = PathReason::over_limit;
}

/// Returns whether the regions rule out every goal now, and might not if more land were loaded.
bool RouteSearch::awaits_land(std::span<const CellId> goals, const Destination& to) {
  const Atlas& atlas = world_.atlas;
  const MoveLayer& moves = graph().layer();
  const auto is_in_reach = [&](CellId goal) {
    return graph().entry(goal) != 0 && graph().may_reach(start_, goal);
  };
  if (std::ranges::any_of(goals, is_in_reach) || !frontier_.is_reached_from(graph(), start_))
    return false;
  const auto is_unloaded = [&](Cell cell) { return !atlas.is_loaded(cell); };
  const auto may_come_in_reach = [&](CellId goal) {
    bool lacks_land = false;
    Proximity(moves).for_each_covered(goal, [&](CellId cell) {
      lacks_land |= !atlas.floor_of(cell).is_loaded(atlas.coords(cell));
    });
    return lacks_land || (graph().entry(goal) != 0 && frontier_.leads_to(graph(), goal));
  };
  return (to.kind == Destination::Kind::any_of ? std::ranges::any_of(to.cells, is_unloaded)
                                               : is_unloaded(to.cell)) ||
         std::ranges::any_of(goals, may_come_in_reach);
}

bool RouteSearch::try_jumping(Path& path) {
  const MoveLayer& moves = graph().layer();
  const Floor& floor = world_.atlas.floor_of(start_);
  if (goals_.size() != 1 || options_.overlay != nullptr || options_.budget != no_budget ||
      moves.entry(start_) == 0 ||
      !JumpSearch::suits(moves, floor,
                         moves.rules().grid.distance(from_, world_.atlas.cell(goals_[0])))) {
    return false;
  }
  const Cost cost = jumps_.run(guided_search_.block_search(), start_, goals_[0], options_.max_cost,
                               safe_landmarks(), path.cells);
  if (cost != no_way) path.cost = cost;
  return cost != no_way;
}

Result<void> RouteSearch::work_within(Path& path, Work budget) {
  Work left = budget;
  Result<void> outcome = work(path, left);
  work_done_ += budget - left;
  return outcome;
}

Result<void> RouteSearch::work(Path& path, Work& budget) {
  revision_ = graph().layer().log().revision();
  cursor_.skip_to_end(graph().logs());
  if (goal_set_ != nullptr) return work_on_set(path, budget);
  for (; stage_ != Stage::idle; begin_next_stage()) {
    if (stage_ == Stage::explore && explores_with_turns()) {
      if (!search_with_turns(0, budget)) return conclude(path, PathStatus::budget_spent);
      continue;
    }
    if (stage_ == Stage::explore) {
      budget -= guided_search_.block_search().run(budget);
      if (guided_search_.block_search().frontier() != no_way)
        return conclude(path, PathStatus::budget_spent);
      continue;
    }
    if (is_listing_nearest_ && !list_nearest(budget))
      return conclude(path, PathStatus::budget_spent);
    if (goals_.empty()) continue;

    if (minds_turns() && (goals_.size() > 1 || goals_[0] != start_)) {
      if (!search_has_begun_) begin_route(budget);
      if (!search(no_way, budget) || !search_with_turns(guided_search_.cost(), budget))
        return conclude(path, PathStatus::budget_spent);
      if (is_turning_ && facing_search_.cost() != no_way)
        return conclude_with_route(path, facing_search_.cost());
      if (is_turning_ ? options_.max_cost == unlimited : guided_search_.has_overflowed())
        return too_dear();
      continue;
    }

    Cost straight = goals_.size() == 1 ? walk_straight(graph(), start_, goals_[0], route_) : no_way;
    if (straight > options_.max_cost) straight = no_way;
    const bool is_unbeatable =
        straight != no_way && straight <= least_possible_cost(graph().layer(), start_, goals_[0]);
    if (!is_unbeatable && !search_has_begun_) {
      if (try_jumping(path))
        return conclude(path, stage_ == Stage::goals ? PathStatus::found : PathStatus::closest);
      begin_route(budget);
    }
    if (!is_unbeatable && !search(straight, budget))
      return conclude(path, PathStatus::budget_spent);

    if (!is_unbeatable && guided_search_.cost() < straight) {
      const Cost cost = guided_search_.list_cells(route_);
      if (cost != no_way) return conclude_with_route(path, cost);
      start_again();
      return work(path, budget);
    }
    if (straight != no_way) return conclude_with_route(path, straight);
    if (guided_search_.has_overflowed()) return too_dear();
  }
  return conclude(path, PathStatus::unreachable);
}

Result<void> RouteSearch::work_on_set(Path& path, Work& budget) {
  if (!set_search_.run(budget)) return conclude(path, PathStatus::budget_spent);
  Cost cost = set_search_.cost();
  if (cost != no_way && !is_turning_ && !set_search_.list_cells(route_)) {
    start_again();
    return work(path, budget);
  }
  if (minds_turns() && cost != no_way && (is_turning_ || route_.size() > 1)) {
    if (!search_with_turns(cost, budget)) return conclude(path, PathStatus::budget_spent);
    cost = facing_search_.cost();
  }
  if (cost != no_way) return conclude_with_route(path, cost);
  const bool has_limit = options_.max_cost != unlimited;
  if (is_turning_ ? !has_limit : set_search_.has_overflowed()) return too_dear();
  reason_ = set_search_.has_searched() && has_limit ? PathReason::over_limit : PathReason::no_route;
  if (!set_search_.has_searched() && world_.atlas.has_endless_floor() && goal_set_->size() > 0 &&
      frontier_.is_reached_from(graph(), start_))
    reason_ = PathReason::unloaded;
  return conclude(path, PathStatus::unreachable);
}

/// Goes over the headings, if the search with free turns has found a route, which costs `least`.
/// Returns false if the budget runs out.
bool RouteSearch::search_with_turns(Cost least, Work& budget) {
  if (least == no_way) return true;
  if (!std::exchange(is_turning_, true))
    facing_search_.begin(start_, options_,
                         stage_ != Stage::explore ? least : std::optional<Cost>());
  const auto widen = [&](Cost most, Work& left) {
    return goal_set_ != nullptr ? set_search_.run_past(most, left)
                                : guided_search_.run_past(most, left);
  };
  const auto is_goal = [&](CellId cell_id) {
    return std::ranges::count(goal_set_ != nullptr ? set_search_.ends() : goals_, cell_id) > 0;
  };
  if (!facing_search_.run(widen, is_goal, budget)) return false;
  facing_search_.list_cells(route_);
  return true;
}

Result<void> RouteSearch::conclude_with_route(Path& path, Cost cost) {
  path.cost = cost;
  path.cells.assign(route_.begin(), route_.end());
  return conclude(path, stage_ == Stage::goals ? PathStatus::found : PathStatus::closest);
}

Error RouteSearch::too_dear() {
  stage_ = Stage::idle;
  return fail(ErrorCode::overflow, "the cost of the route from ", from_,
              " is too large to add up: it passes ", highest_cost);
}

void RouteSearch::begin_route(Work& budget) {
  const bool has_corridor =
      hierarchy_ != nullptr &&
      corridor_.find(graph().layer(), hierarchy_->usable_levels(), start_, goals_, budget);
  search_in(has_corridor ? std::optional(Corridor::Width::narrow) : std::nullopt, budget);
  search_has_begun_ = true;
}

void RouteSearch::search_in(std::optional<Corridor::Width> width, Work& budget) {
  width_ = width;
  if (width) {
    return guided_search_.begin_within(corridor_.blocks(graph().layer(), *width), start_, goals_,
                                       options_.max_cost);
  }
  const LandmarkTable* landmarks = safe_landmarks();
  guided_search_.begin(start_, goals_, options_.max_cost, landmarks, budget);
  landmarks_version_ = landmarks != nullptr ? landmarks->version : 0;
}

// A narrow corridor may cut an arc of the hierarchy, and a wide one may be barred by an edit or the
// overlay. The exact search comes last, so no route is lost. Returns false if the budget runs out.
bool RouteSearch::search(Cost straight, Work& budget) {
  while (guided_search_.run(straight, budget)) {
    if (!width_ || std::min(guided_search_.cost(), straight) <= corridor_.cost()) return true;
    if (width_ == Corridor::Width::wide && guided_search_.cost() != no_way) return true;
    search_in(
        width_ == Corridor::Width::narrow ? std::optional(Corridor::Width::wide) : std::nullopt,
        budget);
  }
  return false;
}

void RouteSearch::begin_next_stage() {
  // If the regions allow no cell of the goal's floor, no search can find one.
  const bool is_hopeless = stage_ == Stage::nearest && goals_.empty() && graph().entry(start_) != 0;
  const bool is_over = !options_.closest || !anchor_ || stage_ == Stage::reached || is_hopeless;
  stage_ = is_over ? Stage::idle : Stage(int(stage_) + 1);
  search_has_begun_ = is_turning_ = false;
  if (stage_ == Stage::explore) {
    BlockSearch& block_search = guided_search_.block_search();
    block_search.reset(outgoing, options_.max_cost);
    block_search.lower(start_, 0);
    graph().for_each_move_or_escape(
        start_, outgoing, [&](const Move& move) { block_search.lower(move.other, move.cost); });
  } else if (stage_ != Stage::idle) {
    nearest_.begin(*anchor_, goals_);
    is_listing_nearest_ = stage_ == Stage::reached || graph().layer().entry(start_) != 0;
  }
}

/// Returns false if the budget runs out before `goals_` is complete.
bool RouteSearch::list_nearest(Work& budget) {
  const Regions& regions = graph().layer().regions();
  const BlockSearch& block_search = guided_search_.block_search();
  // `would_cut_off` can renumber regions with no edit in the log, so none is kept over a pause.
  graph().start_reachable(start_, reachable_);
  const auto may_hold = [&](BlockId id) {
    if (stage_ == Stage::reached && explores_with_turns())
      return facing_search_.has_reached_block(id);
    if (stage_ == Stage::reached) return block_search.cost_blocks().find(id) != nullptr;
    return std::ranges::any_of(regions.pieces_in(id), [&](const Piece& piece) {
      return reachable_.includes(regions, piece.region);
    });
  };
  const auto is_reachable = [&](CellId cell_id) {
    if (stage_ == Stage::reached && explores_with_turns())
      return facing_search_.has_reached(cell_id);
    return stage_ == Stage::reached ? block_search.cost(cell_id) != no_way
                                    : reachable_.includes(regions, regions.at(cell_id));
  };
  is_listing_nearest_ = !nearest_.run(graph(), may_hold, is_reachable, goals_, budget);
  return !is_listing_nearest_;
}

Result<void> RouteSearch::conclude(Path& path, PathStatus status) {
  if (status != PathStatus::found && status != PathStatus::closest) {
    path.cells.clear();
    path.cost = 0;
  }
  GW_ASSERT(path.cells.empty() || (path.cells[0] == from_ && path.cost <= options_.max_cost));
  path.status = status;
  path.reason = status == PathStatus::found          ? PathReason::none
                : status == PathStatus::budget_spent ? PathReason::budget_spent
                                                     : reason_;
  path.check = {
      .mover = mover_, .revision = graph().layer().log().stamp(), .low = {1}, .high = {0}};
  path.goal.reset();
  if (goal_set_ != nullptr && !path.cells.empty())
    path.goal = world_.atlas.cell(set_search_.goal_at(world_.atlas.find(path.cells.back())));
  list_waypoints(graph(), options_.waypoints, path);
  if (status != PathStatus::budget_spent) stage_ = Stage::idle;
  return {};
}

}  // namespace gridwend::detail
