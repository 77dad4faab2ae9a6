// These fields are made from other fields: flee maps, and sums of weighted desires. A flee map
// multiplies each cost by a negative factor and spreads the results again, so that the far cells
// become goals. Fractions stay exact, because the derived field counts in a finer unit.

#include <numeric>

#include "base/errors.hpp"
#include "field/cost_block_math.hpp"
#include "field/field_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

constexpr int max_factor = 65'535;

Result<void> check_source(const Field* source, const WorldState& world, const char* role) {
  if (source == nullptr) return fail(ErrorCode::invalid_argument, role, " has no field");
  const FieldState& state = FieldState::of(*source);
  if (&state.world != &world)
    return fail(ErrorCode::invalid_argument, role, " is a field of another world");
  GW_TRY(world.locate_layer(state.mover));
  return {};
}

Result<void> check_flee_options(const FleeOptions& options, const Atlas& atlas) {
  if (options.overlay != nullptr) GW_TRY(check_overlay(*options.overlay, atlas));
  if (std::min(options.numerator, options.denominator) < 1 ||
      std::max(options.numerator, options.denominator) > max_factor) {
    return fail(ErrorCode::invalid_argument, "the flee factor is ", options.numerator, '/',
                options.denominator, "; both parts must be from 1 to ", max_factor);
  }
  return {};
}

/// Returns how far from 0 the final costs lie.
std::int64_t magnitude(const FieldState& state) {
  std::int64_t most = 0;
  state.for_each_cost_block([&](const CostBlock& cost_block) {
    const CostSpan span = span_of(cost_block);
    if (span.least >= state.final_below) return;
    most = std::max<std::int64_t>(
        {most, -std::int64_t{span.least}, std::min(span.most, state.final_below)});
  });
  return most;
}

Result<void> check_scale(const MoveLayer& layer, std::int64_t scale) {
  const StepLengths lengths = layer.rules().grid.lengths;
  if (scale <= max_scaled_length / std::max(lengths.straight, lengths.diagonal)) return {};
  return fail(ErrorCode::overflow, "to stay exact the derived field needs a unit ", scale,
              " times finer than its mover's; use simpler fractions or shorter step lengths");
}

Error too_large_to_derive() {
  return fail(ErrorCode::overflow, "the derived costs are too large: they pass ", max_start,
              "; use smaller factors or give the source fields a limit on cost");
}

/// Empties `state` for a derived field under the overlay in `state.earlier_plan`, and lets `fill`
/// fill it in.
template <class Fill>
void derive(FieldState& state, const MoveLayer& layer, FieldKind kind, int scale, Fill&& fill) {
  FieldPlan& plan = state.earlier_plan;
  plan.kind = kind;
  plan.spread = incoming;
  plan.scale = scale;
  plan.max_cost = unlimited;
  state.earlier_sources.clear();
  state.swap_plans();
  Rollback rollback([&] { state.go_back(layer); });
  state.restart(layer);
  fill();
  rollback.commit();
}

CostBlock& add_zero_cost_block(FieldState& state, BlockId id) {
  CostBlock& cost_block = state.block_search.add_cost_block(id);
  zero_where_open(cost_block, state.block_search.graph().block(id));
  cost_block.is_blank = false;
  return cost_block;
}

/// Returns the least multiple of `unit` in which every desire's costs are whole numbers.
Result<std::int64_t> common_unit(std::span<const Desire> desires, const WorldState& world,
                                 std::int64_t unit) {
  for (const Desire& desire : desires) {
    GW_TRY(check_source(desire.field, world, "a desire"));
    if (desire.weight < 0 || desire.weight > max_factor) {
      return fail(ErrorCode::invalid_argument, "a desire's weight is ", desire.weight,
                  "; it must be from 0 to ", max_factor, " (for an aversion, weigh a flee field)");
    }
    if (desire.weight > 0) unit = std::lcm(unit, std::int64_t{desire.field->step_cost()});
    if (unit > max_scaled_length) {
      return fail(ErrorCode::overflow, "the desires have no common unit up to ", max_scaled_length,
                  "; give their movers the same step lengths");
    }
  }
  return unit;
}

std::int64_t factor_of(const Desire& desire, std::int64_t unit) {
  return desire.weight * unit / desire.field->step_cost();
}

/// Starts every cell at minus `factor` times its cost in `source`, and spreads those costs again.
void fill_with_flight(FieldState& state, const MoveLayer& layer, const FieldState& source,
                      Cost factor) {
  Cost highest = lowest_cost;
  source.for_each_cost_block([&](const CostBlock& theirs) {
    if (!state.block_search.graph().admits_floor(state.world.atlas.place(theirs.id).floor)) return;
    CostBlock& cost_block = add_zero_cost_block(state, theirs.id);
    add_multiple(cost_block, {theirs, source.final_below}, -factor);
    state.block_search.wake(cost_block);
    highest = std::max(highest, cost_block.most);
  });
  state.block_search.set_limit(highest);  // Nothing dearer could lower a cell that is kept.
  state.work_on(layer, no_budget);

  for (CostBlock* cost_block : state.block_search.cost_blocks().entries()) {
    const CostBlock* theirs = source.block_search.cost_blocks().find(cost_block->id);
    theirs != nullptr ? add_multiple(*cost_block, {*theirs, source.final_below}, 0)
                      : blank_cost_block(*cost_block);
  }
}

/// Adds the desires up. `first` is one of their fields, so the sum reaches no cell that it does
/// not.
void fill_with_sum(FieldState& state, const FieldState& first, std::span<const Desire> desires,
                   std::int64_t unit) {
  first.for_each_cost_block([&](const CostBlock& shape) {
    CostBlock& cost_block = add_zero_cost_block(state, shape.id);
    for (const Desire& desire : desires) {
      if (desire.weight == 0) continue;
      const FieldState& source = FieldState::of(*desire.field);
      const bool is_readable =
          source.readable_floor(state.world.atlas.place(shape.id).floor) != nullptr;
      const CostBlock* theirs =
          is_readable ? source.block_search.cost_blocks().find(shape.id) : nullptr;
      if (theirs == nullptr) return blank_cost_block(cost_block);
      add_multiple(cost_block, {*theirs, source.final_below}, Cost(factor_of(desire, unit)));
    }
  });
}

}  // namespace

Result<void> Field::flee_from(const Field& threats, const FleeOptions& options) {
  return or_out_of_memory("the field", [&]() -> Result<void> {
    FieldState& state = *state_;
    const FieldState& source = *threats.state_;
    GW_TRY(CallbackScope::check_free(&state, "the field"));
    const Result<const MoveLayer*> layer = state.world.locate_layer(state.mover);
    if (!layer) return layer.error();
    GW_TRY(check_source(&threats, state.world, "the map of threats"));
    if (&threats == this)
      return fail(ErrorCode::invalid_argument, "a field cannot be derived from itself");
    GW_TRY(check_flee_options(options, state.world.atlas));

    std::int64_t factor = std::int64_t{options.numerator} * (*layer)->rules().grid.lengths.straight;
    std::int64_t scale = std::int64_t{options.denominator} * threats.step_cost();
    const std::int64_t shared = std::gcd(factor, scale);
    factor /= shared;
    scale /= shared;
    GW_TRY(check_scale(**layer, scale));
    const std::int64_t bound = magnitude(source) * factor;
    if (bound > max_start) return too_large_to_derive();

    GW_TRY(state.check_room(source.plan.max_cost, no_budget));
    state.earlier_plan.set_overlay(options.overlay);
    if (options.avoid_threats) {
      source.sources.for_each_goal(state.world.atlas, [&](Goal goal) {
        state.earlier_plan.overlay.blocked.push_back(goal.cell);
      });
    }
    derive(state, **layer, FieldKind::flee, int(scale),
           [&] { fill_with_flight(state, **layer, source, Cost(factor)); });
    return {};
  });
}

Result<void> Field::blend(std::span<const Desire> desires) {
  return or_out_of_memory("the field", [&]() -> Result<void> {
    FieldState& state = *state_;
    GW_TRY(CallbackScope::check_free(&state, "the field"));
    const Result<const MoveLayer*> layer = state.world.locate_layer(state.mover);
    if (!layer) return layer.error();
    const int length = (*layer)->rules().grid.lengths.straight;
    const Result<std::int64_t> unit = common_unit(desires, state.world, length);
    if (!unit) return unit.error();
    GW_TRY(check_scale(**layer, *unit / length));

    const FieldState* first = nullptr;
    std::int64_t bound = 0;
    for (const Desire& desire : desires) {
      if (desire.field == this)
        return fail(ErrorCode::invalid_argument, "a field cannot be derived from itself");
      if (desire.weight == 0) continue;
      if (first == nullptr) first = desire.field->state_.get();
      bound += magnitude(*desire.field->state_) * factor_of(desire, *unit);
      if (bound > max_start) return too_large_to_derive();
    }

    if (first != nullptr) GW_TRY(state.check_room(first->plan.max_cost, no_budget));
    state.earlier_plan.set_overlay(nullptr);
    derive(state, **layer, FieldKind::blend, int(*unit / length), [&] {
      if (first != nullptr) fill_with_sum(state, *first, desires, *unit);
    });
    return {};
  });
}

Result<std::optional<Cell>> most_desired_step(std::span<const Desire> desires, Cell from) {
  if (desires.empty()) return std::optional<Cell>();
  if (desires[0].field == nullptr)
    return fail(ErrorCode::invalid_argument, "a desire has no field");
  const WorldState& world = FieldState::of(*desires[0].field).world;
  const Result<std::int64_t> unit = common_unit(desires, world, 1);
  if (!unit) return unit.error();
  const Result<CellId> here = world.atlas.locate(from, "cell");
  if (!here) return here.error();

  const auto counts = [&](const Desire& desire) {
    return desire.weight > 0 && desire.field->cost(from);
  };
  const auto leader = std::find_if(desires.begin(), desires.end(), counts);
  if (leader == desires.end()) return std::optional<Cell>();

  // Each option is scored by its change from `from`, in which the large parts of the costs cancel.
  struct Option {
    std::int64_t change = 0;
    bool is_diagonal = false;
    CellId to = no_cell_id;
  } best;
  FieldState::of(*leader->field)
      .block_search.graph()
      .for_each_move_or_escape(*here, outgoing, [&](const Move& move) {
        Option option{0, !world.atlas.grid().is_hex() && is_diagonal(move.direction), move.other};
        for (const Desire& desire : desires) {
          if (!counts(desire)) continue;
          const FieldState& state = FieldState::of(*desire.field);
          const Cost there = state.cost(move.other);
          if (there == no_way) return;
          const std::int64_t change =
              (std::int64_t{there} - state.cost(*here)) * factor_of(desire, *unit);
          option.change = std::clamp<std::int64_t>(option.change + change, -(1LL << 62), 1LL << 62);
        }
        if (std::tie(option.change, option.is_diagonal) < std::tie(best.change, best.is_diagonal))
          best = option;
      });
  return world.atlas.cell_if_any(best.to);
}

}  // namespace gridwend
