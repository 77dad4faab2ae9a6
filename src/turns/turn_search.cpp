// The queries that follow one route: paths, arrivals and walks.

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "turns/checks.hpp"
#include "turns/turn_state.hpp"

namespace gridwend {
namespace {

using detail::CellId;
using detail::fail;
using detail::fresh_answer;
using detail::TurnState;
using Wanted = TurnSearch::Wanted;

void set_no_path(TurnStatus status, TurnPath& path) {
  path.status = status;
  path.steps.clear();
  path.obstacle.reset();
}

/// Whether a unit at `position` has reached a cell that is `wanted`.
bool has_reached(TurnState& state, Wanted wanted, Cell position) {
  const Approach approach = state.options->approach;
  if (approach == Approach::onto) return wanted(position);
  const detail::Atlas& atlas = state.world->atlas;
  const detail::TileReader& reader = state.search.reader();
  const CellId cell_id = atlas.find(position);
  if (reader.is_target(cell_id)) return approach == Approach::cover && wanted(position);
  approach == Approach::cover ? reader.proximity().list_covered(cell_id, state.cell_ids)
                              : reader.proximity().list_cells_beside(cell_id, state.cell_ids);
  return std::ranges::any_of(state.cell_ids, [&](CellId cell) { return wanted(atlas.cell(cell)); });
}

/// Searches on to a cell that is `wanted`, or without that to a listed goal.
Result<void> continue_path(TurnState& state, const Wanted* wanted, int restarts, TurnPath& path) {
  state.paused.reset();
  const std::optional<TurnPosition> end =
      wanted != nullptr
          ? state.find_first([&](Cell cell) { return has_reached(state, *wanted, cell); })
          : state.find_goal();
  GW_TRY(state.check_outcome());
  if (end) {
    state.search.path_to(state.search.reported(end->cell), path);
    return {};
  }
  if (state.search.is_paused()) state.paused = {wanted != nullptr, restarts};
  set_no_path(state.paused ? TurnStatus::budget_spent : TurnStatus::unreachable, path);
  return {};
}

Result<void> find_path(TurnState& state, const Unit& unit, std::span<const Cell> goals,
                       const Wanted* wanted, const TurnOptions& options, TurnPath& path) {
  GW_TRY(check_cells(goals, "goal", *state.world));
  GW_TRY(check_query(unit, options, *state.world));
  const bool may_pause = options.budget != no_budget;
  state.begin(options, {}, may_pause);
  if (may_pause) {
    state.kept_unit = unit;
    state.kept_goals.assign(goals.begin(), goals.end());
  }
  state.start(unit, goals);
  return continue_path(state, wanted, 0, path);
}

Result<void> resume_path(TurnState& state, const Wanted* wanted, Work budget, TurnPath& path) {
  if (!state.paused)
    return fail(ErrorCode::invalid_argument, "no search has been cut short by its budget");
  if (state.paused->is_by_predicate != (wanted != nullptr)) {
    return fail(ErrorCode::invalid_argument,
                "a search is resumed with a predicate if, and only if, it began with one");
  }
  GW_TRY(detail::check_between("budget", budget, 0, std::nullopt));
  int restarts = state.paused->restarts;
  if (!state.check_current() || state.have_layers_changed()) {
    GW_TRY(check_cells(state.kept_goals, "goal", *state.world));
    GW_TRY(check_query(state.kept_unit, state.kept_options, *state.world));
    state.begin(state.kept_options, {});
    state.start(state.kept_unit, state.kept_goals);
    restarts = std::min(restarts + 1, 62);
  }
  state.is_touched = true;
  state.search.set_budget(budget > no_budget >> restarts ? no_budget : budget << restarts);
  return continue_path(state, wanted, restarts, path);
}

}  // namespace

TurnSearch::TurnSearch(const World& world)
    : state_(detail::make_counted<TurnState>(detail::WorldState::share(world))) {}
TurnSearch::TurnSearch(TurnSearch&&) noexcept = default;
TurnSearch& TurnSearch::operator=(TurnSearch&&) noexcept = default;
TurnSearch::~TurnSearch() = default;

Result<TurnPath> TurnSearch::path(const Unit& unit, Cell goal, const TurnOptions& options) {
  return path(unit, std::span(&goal, 1), options);
}

Result<TurnPath> TurnSearch::path(const Unit& unit, std::span<const Cell> goals,
                                  const TurnOptions& options) {
  return fresh_answer<TurnPath>([&](TurnPath& out) { return path(unit, goals, options, out); });
}

Result<TurnPath> TurnSearch::path(const Unit& unit, Wanted wanted, const TurnOptions& options) {
  return fresh_answer<TurnPath>([&](TurnPath& out) { return path(unit, wanted, options, out); });
}

Result<void> TurnSearch::path(const Unit& unit, Cell goal, const TurnOptions& options,
                              TurnPath& path) {
  return this->path(unit, std::span(&goal, 1), options, path);
}

Result<void> TurnSearch::path(const Unit& unit, std::span<const Cell> goals,
                              const TurnOptions& options, TurnPath& path) {
  return run_query(state_, [&](TurnState& state) {
    return find_path(state, unit, goals, nullptr, options, path);
  });
}

Result<void> TurnSearch::path(const Unit& unit, Wanted wanted, const TurnOptions& options,
                              TurnPath& path) {
  return run_query(
      state_, [&](TurnState& state) { return find_path(state, unit, {}, &wanted, options, path); });
}

Result<void> TurnSearch::resume(TurnPath& path, Work budget) {
  return run_query(state_,
                   [&](TurnState& state) { return resume_path(state, nullptr, budget, path); });
}

Result<void> TurnSearch::resume(Wanted wanted, TurnPath& path, Work budget) {
  return run_query(state_,
                   [&](TurnState& state) { return resume_path(state, &wanted, budget, path); });
}

Work TurnSearch::work_done() const { return state_ ? state_->search.work_done() : 0; }

Result<std::optional<TurnPosition>> TurnSearch::position(const Unit& unit, Cell goal,
                                                         const TurnOptions& options) {
  std::optional<TurnPosition> end;
  const Result<void> outcome = run_query(state_, [&](TurnState& state) -> Result<void> {
    GW_TRY(state.world->atlas.locate(goal, "goal"));
    GW_TRY(check_query(unit, options, *state.world));
    state.begin(options, {});
    state.start(unit, {&goal, 1});
    end = state.find_goal();
    return state.check_complete();
  });
  if (!outcome) return outcome.error();
  return end;
}

Result<std::vector<std::optional<TurnPosition>>> TurnSearch::arrivals(std::span<const Unit> units,
                                                                      Cell target,
                                                                      const TurnOptions& options) {
  return fresh_answer<std::vector<std::optional<TurnPosition>>>(
      [&](auto& out) { return arrivals(units, target, options, out); });
}

Result<void> TurnSearch::arrivals(std::span<const Unit> units, Cell target,
                                  const TurnOptions& options,
                                  std::vector<std::optional<TurnPosition>>& positions) {
  return run_query(state_, [&](TurnState& state) -> Result<void> {
    GW_TRY(state.world->atlas.locate(target, "target"));
    GW_TRY(check_group(units, options, *state.world));
    state.begin(options, {});
    state.group_by_mover(units);
    state.arrivals.resize(units.size());
    // A turn's rounding depends on the direction of travel, so one search back would not do.
    for (const std::uint32_t i : state.order) {
      state.start(units[i], {&target, 1});
      state.arrivals[i] = state.find_goal();
      GW_TRY(state.check_complete());
    }
    state.forget("the last query was of several units");
    positions.assign(state.arrivals.begin(), state.arrivals.end());
    return {};
  });
}

Result<TurnTiles> TurnSearch::explore(const Unit& unit, const TurnOptions& options) {
  std::shared_ptr<TurnState> shared = state_;
  const Result<void> outcome = run_query(shared, [&](TurnState& state) -> Result<void> {
    GW_TRY(check_query(unit, options, *state.world));
    state.begin(options, {}, true);
    state.start(unit);
    return state.check_outcome();
  });
  if (!outcome) return outcome.error();
  return TurnTiles(std::move(shared));
}

Result<TurnPath> TurnSearch::walk(const Unit& unit, const TurnPath& plan,
                                  const TurnOptions& options) {
  return fresh_answer<TurnPath>([&](TurnPath& out) { return walk(unit, plan, options, out); });
}

Result<void> TurnSearch::walk(const Unit& unit, const TurnPath& plan, const TurnOptions& options,
                              TurnPath& walked) {
  return run_query(state_, [&](TurnState& state) -> Result<void> {
    for (const TurnStep& step : plan.steps)
      GW_TRY(state.world->atlas.locate(step.cell, "planned step"));
    if (!plan.steps.empty() && plan.steps.front().cell != unit.cell) {
      return fail(ErrorCode::invalid_argument, "the plan starts at ", plan.steps.front().cell,
                  ", but the unit is at ", unit.cell);
    }
    GW_TRY(state.check_and_start(unit, options, {.is_walk = true}));
    const auto [last_stop, status, obstacle] = state.search.walk(plan);
    GW_TRY(state.check_outcome());
    state.search.path_to(last_stop, walked);
    walked.status = status;
    walked.obstacle = obstacle;
    return {};
  });
}

Result<void> TurnSearch::status() const {
  GW_TRY(detail::check_exists(state_.get()));
  return state_->check_current();
}

TurnPath TurnSearch::path_to(Cell cell) const {
  TurnPath found;
  const Result<void> outcome = path_to(cell, found);
  if (!outcome && outcome.error().code == ErrorCode::out_of_memory) detail::run_out_of_memory();
  if (!outcome) found.status = TurnStatus::out_of_date;
  return found;
}

Result<void> TurnSearch::path_to(Cell cell, TurnPath& path) const {
  GW_TRY(status());
  const detail::LabelSearch& search = state_->search;
  if (const detail::LabelId label = search.reported(cell); label != detail::no_label) {
    return detail::or_out_of_memory("the path", [&]() -> Result<void> {
      search.path_to(label, path);
      return {};
    });
  }
  const bool is_ruled_out =
      search.rules_out(cell) || state_->world->atlas.find(cell) == detail::no_cell_id;
  set_no_path(is_ruled_out ? TurnStatus::unreachable : TurnStatus::not_searched, path);
  return {};
}

}  // namespace gridwend
