#include "path/route_search.hpp"

#include "base/errors.hpp"
#include "path/goals.hpp"
#include "path/straight_line.hpp"
#include "path/waypoints.hpp"

namespace gridwend::detail {

Result<void> RouteSearch::check(const PathOptions& options) const {
  GW_TRY(layer());
  GW_TRY(check_budget(options.budget));
  if (options.max_cost < 0)
    return fail(ErrorCode::invalid_argument, "the cost limit is negative: ", options.max_cost);
  if (options.overlay != nullptr) GW_TRY(check_overlay(*options.overlay, world_.atlas));
  if (options.landmarks == nullptr) return {};
  const LandmarkTable& table = LandmarkTable::of(*options.landmarks);
  if (&table.world == &world_ && table.mover.value_or(world_.default_mover) == mover_) return {};
  return fail(ErrorCode::invalid_argument, "the landmarks are of another world or mover");
}

Result<void> RouteSearch::check(Cell from, const Destination& to) const {
  if (world_.atlas.find(from) == no_spot) return world_.atlas.locate(from, "start").error();
  return check_destination(world_.atlas, to);
}

Result<void> RouteSearch::find(Cell from, const Destination& to, const PathOptions& options,
                               Path& path) {
  from_ = from;
  options_ = options;
  restarts_ = 0;
  begin(to);
  Result<void> outcome = work_within(path, options.budget);
  if (stage_ != Stage::idle) pause(to);
  return outcome;
}

void RouteSearch::pause(const Destination& to) {
  destination_ = to;
  destination_cells_.assign(to.cells.begin(), to.cells.end());
  destination_.cells = destination_cells_;
  if (options_.overlay != nullptr) options_.overlay = &(overlay_ = *options_.overlay);
}

Result<void> RouteSearch::resume(Path& path, Work budget) {
  if (stage_ == Stage::idle)
    return fail(ErrorCode::invalid_argument, "no search has been cut short by its budget");
  GW_TRY(layer());
  GW_TRY(check_budget(budget));
  GW_TRY(check(from_, destination_));
  if (!survives_edits()) {
    // Under steady edits, a search with a fixed budget would start again for ever.
    restarts_ = std::min(restarts_ + 1, 40);
    budget = budget < no_budget >> restarts_ ? budget << restarts_ : no_budget;
    begin(destination_);
  }
  return work_within(path, budget);
}

bool RouteSearch::survives_edits() {
  const LandmarkTable* landmarks = safe_landmarks();
  if (landmarks_version_ != 0 && (landmarks == nullptr || landmarks->version != landmarks_version_))
    return false;
  const EditLog& log = graph().layer().log();
  if (log.revision() == revision_) return true;
  if (stage_ != Stage::goals || !log.reaches_back_to(revision_)) return false;
  reset_graph();
  for (std::uint64_t revision = revision_; revision != log.revision(); ++revision) {
    if (!waves_.is_far_from(log.after(revision))) return false;
  }
  list_open_goals(destination_, goals_now_);
  return goals_now_ == goals_ && waves_.has_same_ends();
}

void RouteSearch::reset_graph() {
  waves_.wave().graph().reset(*world_.find_layer(mover_), options_.overlay);
}

const LandmarkTable* RouteSearch::safe_landmarks() const {
  return options_.landmarks != nullptr && options_.landmarks->is_safe()
             ? &LandmarkTable::of(*options_.landmarks)
             : nullptr;
}

void RouteSearch::begin(const Destination& to) {
  reset_graph();
  start_ = world_.atlas.find(from_);
  anchor_ = to.kind == Destination::Kind::any_of && to.cells.empty() ? no_spot
                                                                     : world_.atlas.find(to.cell);
  stage_ = Stage::goals;
  wave_has_begun_ = false;
  landmarks_version_ = 0;

  list_open_goals(to, goals_);
}

/// Those that a route may lead to. It also sets the reason to give if none does.
void RouteSearch::list_open_goals(const Destination& to, std::vector<Spot>& goals) {
  list_goals(graph(), to, goals);
  if (std::ranges::find(goals, start_) != goals.end()) return goals.assign(1, start_);
  std::erase_if(goals, [&](Spot goal) { return graph().entry(goal) == 0; });
  reason_ = goals.empty() && anchor_ != no_spot ? PathReason::goal_blocked : PathReason::no_route;
  std::erase_if(goals, [&](Spot goal) { return !graph().may_reach(start_, goal); });
  if (!goals.empty() && options_.max_cost != unlimited) reason_ = PathReason::over_limit;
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
  const Cost cost =
      jumps_.run(waves_.wave(), start_, goals_[0], options_.max_cost, safe_landmarks(), path.cells);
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
  for (; stage_ != Stage::idle; begin_next_stage()) {
    const PathStatus success = stage_ == Stage::goals ? PathStatus::found : PathStatus::closest;
    if (stage_ == Stage::survey) {
      budget -= waves_.wave().run(budget);
      if (waves_.wave().frontier() != no_way) return conclude(path, PathStatus::budget_spent);
      continue;
    }
    if (goals_.empty()) continue;

    Cost straight = goals_.size() == 1 ? walk_straight(graph(), start_, goals_[0], route_) : no_way;
    if (straight > options_.max_cost) straight = no_way;
    const bool is_unbeatable =
        straight != no_way && straight <= least_possible_cost(graph().layer(), start_, goals_[0]);
    if (!is_unbeatable && !wave_has_begun_) {
      if (try_jumping(path)) return conclude(path, success);
      begin_route();
    }
    if (!is_unbeatable && !waves_.run(straight, budget))
      return conclude(path, PathStatus::budget_spent);

    const Cost searched = is_unbeatable ? no_way : waves_.cost();
    if (searched < straight) waves_.list_cells(route_);
    if (std::min(searched, straight) != no_way) {
      path.cost = std::min(searched, straight);
      path.cells.assign(route_.begin(), route_.end());
      return conclude(path, success);
    }
    if (waves_.has_overflowed()) {
      stage_ = Stage::idle;
      return fail(ErrorCode::overflow, "the cost of the route from ", from_,
                  " is too large to add up: it passes ", highest_cost);
    }
  }
  return conclude(path, PathStatus::unreachable);
}

void RouteSearch::begin_route() {
  const LandmarkTable* landmarks = safe_landmarks();
  waves_.begin(start_, goals_, options_.max_cost, landmarks);
  landmarks_version_ = landmarks != nullptr ? landmarks->version : 0;
  wave_has_begun_ = true;
}

void RouteSearch::begin_next_stage() {
  const bool is_over = !options_.closest || anchor_ == no_spot || stage_ == Stage::reached;
  stage_ = is_over ? Stage::idle : Stage(int(stage_) + 1);
  wave_has_begun_ = false;
  Wave& wave = waves_.wave();
  if (stage_ == Stage::nearest) {
    const Regions& regions = graph().layer().regions();
    const bool is_standing = graph().layer().entry(start_) != 0;
    const auto may_hold = [&](BlockId id) {
      const std::span<const Piece> pieces = regions.pieces_in(id);
      return std::any_of(pieces.begin(), pieces.end(), [&](const Piece& piece) {
        return regions.leads_to(regions.at(start_), piece.region);
      });
    };
    goals_.clear();
    if (!is_standing) return;
    list_nearest(
        graph(), anchor_, may_hold, [&](Spot spot) { return graph().may_reach(start_, spot); },
        goals_);
    if (goals_.empty() && graph().entry(start_) != 0) stage_ = Stage::idle;
  } else if (stage_ == Stage::survey) {
    wave.reset(outgoing, options_.max_cost);
    wave.lower(start_, 0);
    graph().for_each_move_or_escape(start_, outgoing,
                                    [&](const Move& move) { wave.lower(move.other, move.cost); });
  } else if (stage_ == Stage::reached) {
    list_nearest(
        graph(), anchor_, [&](BlockId id) { return wave.tiles().find(id) != nullptr; },
        [&](Spot spot) { return wave.cost(spot) != no_way; }, goals_);
  }
}

Result<void> RouteSearch::conclude(Path& path, PathStatus status) {
  if (status != PathStatus::found && status != PathStatus::closest) {
    path.cells.clear();
    path.cost = 0;
  }
  path.status = status;
  path.reason = status == PathStatus::found          ? PathReason::none
                : status == PathStatus::budget_spent ? PathReason::budget_spent
                                                     : reason_;
  path.check = {.mover = mover_, .revision = revision_, .low = {1}, .high = {0}};
  list_waypoints(graph(), options_.waypoints, path);
  if (status != PathStatus::budget_spent) stage_ = Stage::idle;
  return {};
}

}  // namespace gridwend::detail
