// These are the members of Field that compute it from goals.

#include "gridwend/field/field.hpp"

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "field/field_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

Goal as_goal(Cell cell) { return {cell}; }
Goal as_goal(Goal goal) { return goal; }

Result<void> check_goal(const Atlas& atlas, Goal goal) {
  GW_TRY(check_start(goal));
  return atlas.check_spans(goal.cell, "goal");
}

/// The start values of the floors from `floor` on.
struct StartArray {
  std::span<const Cost> starts;
  int floor;
};

template <class Given>
Result<void> note_goals(const Atlas& atlas, std::span<const Given> goals,
                        std::optional<int> only_floor, Sources& sources) {
  for (const Given& given : goals) {
    const Goal goal = as_goal(given);
    GW_TRY(check_goal(atlas, goal));
    if (only_floor.value_or(goal.cell.floor) == goal.cell.floor) sources.note_goal(atlas, goal);
  }
  return {};
}

Result<void> note_goals(const Atlas& atlas, StartArray array, std::optional<int> only_floor,
                        Sources& sources) {
  GW_TRY(atlas.locate_bounded_floor(array.floor));
  std::span<const Cost> rest = array.starts;
  for (int number = array.floor; number == array.floor || !rest.empty(); ++number) {
    const Floor* floor = atlas.floor(number);
    const Rect bounds = floor != nullptr ? floor->lattice.bounds() : Rect{};
    const std::size_t area = std::size_t(bounds.width) * bounds.height;
    if (floor == nullptr || floor->is_endless() || area > rest.size()) {
      return fail(ErrorCode::invalid_argument, array.starts.size(),
                  " start values do not fill whole floors: floor ", array.floor, " is ",
                  atlas.floor(array.floor)->lattice.bounds());
    }
    if (only_floor.value_or(number) == number)
      GW_TRY(sources.note_floor(atlas, *floor, rest.first(area)));
    rest = rest.subspan(area);
  }
  return {};
}

template <class Goals>
Result<void> compute_from(FieldState& state, Goals goals, const FieldOptions& options) {
  return or_out_of_memory("the field", [&]() -> Result<void> {
    const Atlas& atlas = state.world.atlas;
    GW_TRY(CallbackScope::check_free(&state, "the field"));
    const Result<const MoveLayer*> layer = state.world.locate_layer(state.mover);
    if (!layer) return layer.error();
    GW_TRY(check_budget(options.budget));
    if (options.overlay != nullptr) GW_TRY(check_overlay(*options.overlay, atlas));
    GW_TRY(state.check_room(options.max_cost, options.budget));

    FieldPlan& plan = state.earlier_plan;
    plan.kind = FieldKind::goals;
    plan.spread = options.flow == Flow::towards ? incoming : outgoing;
    plan.max_cost = options.max_cost;
    plan.scale = 1;
    plan.set_overlay(options.overlay);
    state.earlier_sources.clear();
    GW_TRY(note_goals(atlas, goals, plan.overlay.only_floor, state.earlier_sources));

    // If memory runs out, a field with no goals to go back to keeps the job for `update`.
    const bool had_goals = !state.sources.empty();
    state.swap_plans();
    Rollback rollback([&] { had_goals ? state.go_back(**layer) : state.discard_costs(); });
    const Work before = state.work;
    state.restart(**layer, options.budget);
    state.work_on(**layer, left_of(options.budget, state.work - before));
    Result<void> outcome = state.check_overflow();
    rollback.commit();
    if (!outcome) state.go_back(**layer);
    return outcome;
  });
}

Result<const MoveLayer*> layer_for_changes(const FieldState& state) {
  GW_TRY(CallbackScope::check_free(&state, "the field"));
  if (state.plan.kind == FieldKind::goals) return state.world.locate_layer(state.mover);
  return fail(
      ErrorCode::invalid_argument,
      "a derived field has no goals to change or repair: update its sources and derive it again");
}

/// Makes sure that each goal can be found through its block, which is so once it has been seeded.
void seed_all(FieldState& state, const MoveLayer& layer) {
  const bool ids_are_stale = state.world.atlas.has_endless_floor() &&
                             (state.cursor.is_lost(state.logs(layer)) || state.has_other_goals());
  if (state.needs_restart || !state.sources.is_seeded() || ids_are_stale) state.restart(layer);
}

}  // namespace

Field::Field(const World& world, std::optional<MoverId> mover)
    : state_(make_counted<FieldState>(WorldState::of(world), mover)) {}
Field::Field(std::shared_ptr<FieldState> state) : state_(std::move(state)) {}
Field::Field(Field&&) noexcept = default;
Field& Field::operator=(Field&&) noexcept = default;
Field::~Field() = default;

Result<void> Field::compute(Cell goal, const FieldOptions& options) {
  return compute(std::span<const Cell>(&goal, 1), options);
}

Result<void> Field::compute(std::span<const Cell> goals, const FieldOptions& options) {
  return compute_from(*state_, goals, options);
}

Result<void> Field::compute(std::initializer_list<Cell> goals, const FieldOptions& options) {
  return compute(std::span(goals), options);
}

Result<void> Field::compute(std::span<const Goal> goals, const FieldOptions& options) {
  return compute_from(*state_, goals, options);
}

Result<void> Field::compute_from_array(std::span<const Cost> starts, int floor,
                                       const FieldOptions& options) {
  return compute_from(*state_, StartArray{starts, floor}, options);
}

Result<void> Field::add_goal(Cell cell, Cost start) {
  return or_out_of_memory("the field", [&]() -> Result<void> {
    const Result<const MoveLayer*> layer = layer_for_changes(*state_);
    if (!layer) return layer.error();
    GW_TRY(check_goal(state_->world.atlas, {cell, start}));
    seed_all(*state_, **layer);
    if (!state_->block_search.graph().admits_floor(cell.floor)) return {};
    state_->sources.add_goal(state_->block_search, {cell, start});
    state_->goals_changed = true;
    return {};
  });
}

Result<void> Field::remove_goal(Cell cell) {
  return or_out_of_memory("the field", [&]() -> Result<void> {
    const Result<const MoveLayer*> layer = layer_for_changes(*state_);
    if (!layer) return layer.error();
    GW_TRY(check_goal(state_->world.atlas, {cell}));
    seed_all(*state_, **layer);
    if (!state_->block_search.graph().admits_floor(cell.floor)) return {};
    if (!state_->sources.remove_goal(state_->block_search, cell))
      return fail(ErrorCode::invalid_argument, "there is no goal at ", cell);
    state_->goals_changed = true;
    return {};
  });
}

Result<void> Field::update(Work budget) {
  GW_TRY(check_budget(budget));
  if (is_current()) return {};
  const Result<const MoveLayer*> layer = layer_for_changes(*state_);
  if (!layer) return layer.error();
  return or_out_of_memory("the field", [&]() -> Result<void> {
    GW_TRY(state_->check_room(state_->plan.max_cost, budget));
    state_->update(**layer, budget);
    return state_->check_overflow();
  });
}

bool Field::is_current() const {
  const MoveLayer* layer = state_->layer();
  return layer != nullptr && state_->cursor.is_at_end(state_->logs(*layer)) &&
         !state_->goals_changed && !state_->needs_restart && state_->final_below == no_way &&
         !state_->overflowed;
}

MoverId Field::mover() const { return state_->mover.value_or(state_->world.default_mover); }

std::vector<Goal> Field::goals() const {
  const Atlas& atlas = state_->world.atlas;
  std::vector<Goal> goals;
  state_->sources.for_each_goal(atlas, [&](Goal goal) { goals.push_back(goal); });
  std::ranges::sort(goals, {}, [](Goal goal) { return std::pair(goal.cell, goal.start); });
  const auto is_same_cell = [](Goal a, Goal b) { return a.cell == b.cell; };
  goals.erase(std::unique(goals.begin(), goals.end(), is_same_cell), goals.end());
  return goals;
}

Flow Field::flow() const { return state_->plan.spread == incoming ? Flow::towards : Flow::outward; }

Cost Field::max_cost() const { return state_->plan.max_cost; }

const Overlay& Field::overlay() const { return state_->plan.overlay; }

Work Field::work_done() const { return state_->work; }

std::size_t Field::memory_bytes() const {
  return sizeof(FieldState) + state_->block_search.bytes() + state_->sources.bytes() +
         state_->earlier_sources.bytes() + state_->repair.bytes() + state_->stale_costs.bytes();
}

}  // namespace gridwend
