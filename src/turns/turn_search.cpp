#include "base/errors.hpp"
#include "turns/checks.hpp"
#include "turns/turn_state.hpp"

namespace gridwend {

using detail::fail;

Result<void> detail::TurnState::start(const Unit& unit, const TurnOptions& options,
                                      const Errand& errand) {
  GW_TRY(check_unit(unit, world));
  GW_TRY(check_options(options, world));
  restart(unit, options, errand);
  return {};
}

Result<std::optional<TurnPosition>> detail::TurnState::first(TurnSearch::Wanted wanted) {
  for (std::span<const TurnPosition> tiles; !(tiles = frontier.settle()).empty();) {
    for (const TurnPosition& tile : tiles) {
      if (wanted(tile.cell)) return std::optional(tile);
    }
  }
  GW_TRY(frontier.status());
  return std::optional<TurnPosition>();
}

Result<void> detail::TurnState::finish() {
  found.clear();
  for (std::span<const TurnPosition> tiles; !(tiles = frontier.settle()).empty();) {
    found.insert(found.end(), tiles.begin(), tiles.end());
  }
  return frontier.status();
}

Result<void> detail::TurnState::list(std::span<const Cell> cells, std::string_view role) {
  for (const Cell cell : cells) GW_TRY(world.atlas.locate(cell, role));
  listed.assign(cells.begin(), cells.end());
  std::sort(listed.begin(), listed.end());
  return {};
}

TurnTiles::TurnTiles(detail::TurnState& state) : state_(&state), query_(state.query) {}

void TurnTiles::refill() {
  if (query_ != state_->query || !state_->frontier.is_current()) return;
  batch_ = state_->frontier.settle();
}

Result<void> TurnTiles::status() const {
  if (query_ != state_->query) return fail(ErrorCode::stale_id, "the search has a newer query");
  if (!state_->frontier.is_current()) {
    return fail(ErrorCode::stale_id, "the world was edited during the search");
  }
  return state_->frontier.status();
}

TurnSearch::TurnSearch(const World& world)
    : state_(std::make_unique<detail::TurnState>(detail::WorldState::of(world))) {}
TurnSearch::TurnSearch(TurnSearch&&) noexcept = default;
TurnSearch& TurnSearch::operator=(TurnSearch&&) noexcept = default;
TurnSearch::~TurnSearch() = default;

namespace {

Result<TurnPath> path_to_first(detail::TurnState& state, TurnSearch::Wanted wanted) {
  const Result<std::optional<TurnPosition>> end = state.first(wanted);
  if (!end.ok()) return end.error();
  const std::optional<TurnPosition>& goal = *end;
  return goal ? state.frontier.path_to(state.frontier.reported(goal->cell)) : TurnPath();
}

}  // namespace

Result<TurnPath> TurnSearch::path(const Unit& unit, Cell goal, const TurnOptions& options) {
  return path(unit, std::span(&goal, 1), options);
}

Result<TurnPath> TurnSearch::path(const Unit& unit, std::span<const Cell> goals,
                                  const TurnOptions& options) {
  GW_TRY(state_->list(goals, "goal"));
  GW_TRY(state_->start(unit, options, {.goals = goals}));
  if (goals.empty()) return TurnPath();
  return path_to_first(*state_, [this](Cell cell) { return state_->is_listed(cell); });
}

Result<TurnPath> TurnSearch::path(const Unit& unit, Wanted wanted, const TurnOptions& options) {
  GW_TRY(state_->start(unit, options, {}));
  return path_to_first(*state_, wanted);
}

Result<std::optional<TurnPosition>> TurnSearch::position(const Unit& unit, Cell goal,
                                                         const TurnOptions& options) {
  GW_TRY(state_->world.atlas.locate(goal, "goal"));
  GW_TRY(state_->start(unit, options, {.goals = {&goal, 1}}));
  return state_->first([goal](Cell cell) { return cell == goal; });
}

Result<std::vector<std::optional<TurnPosition>>> TurnSearch::arrivals(std::span<const Unit> units,
                                                                      Cell target,
                                                                      const TurnOptions& options) {
  GW_TRY(state_->world.atlas.locate(target, "target"));
  GW_TRY(check_group(units, options, state_->world));
  // A turn's rounding depends on the direction of travel, so one search back would not do.
  std::vector<std::optional<TurnPosition>> positions(units.size());
  for (std::size_t i = 0; i < units.size(); ++i) {
    state_->restart(units[i], options, {.goals = {&target, 1}});
    const auto arrival = state_->first([target](Cell cell) { return cell == target; });
    if (!arrival.ok()) return arrival.error();
    positions[i] = *arrival;
  }
  state_->frontier.forget();
  return positions;
}

Result<TurnTiles> TurnSearch::explore(const Unit& unit, const TurnOptions& options) {
  GW_TRY(check_unit(unit, state_->world));
  GW_TRY(check_options(options, state_->world));
  state_->kept_options = options;
  state_->restart(unit, state_->kept_options, {});
  return TurnTiles(*state_);
}

Result<TurnPath> TurnSearch::walk(const Unit& unit, const TurnPath& plan,
                                  const TurnOptions& options) {
  const detail::Atlas& atlas = state_->world.atlas;
  for (const TurnStep& step : plan.steps) GW_TRY(atlas.locate(step.cell, "planned step"));
  if (!plan.steps.empty() && plan.steps.front().cell != unit.cell) {
    return fail(ErrorCode::invalid_argument, "the plan starts at ", plan.steps.front().cell,
                ", but the unit is at ", unit.cell);
  }
  GW_TRY(state_->start(unit, options, {.is_walk = true}));
  TurnPath walked = state_->frontier.walk(plan.steps);
  GW_TRY(state_->frontier.status());
  return walked;
}

TurnPath TurnSearch::path_to(Cell cell) const {
  const detail::Frontier& frontier = state_->frontier;
  return frontier.is_current() ? frontier.path_to(frontier.reported(cell)) : TurnPath();
}

}  // namespace gridwend
