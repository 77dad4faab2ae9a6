// This file saves, loads and copies a field in any condition: half solved, out of date, or in the
// middle of a repair. The work of later calls depends on every part of it, down to the order of the
// blocks, and under a budget that work decides answers. So all of it is kept, but for the costs
// that a fresh search would give again, which are left out of a save and computed on loading.

#include "base/errors.hpp"
#include "field/field_state.hpp"
#include "world/serializing.hpp"

namespace gridwend {
namespace detail {
namespace {

constexpr Work most_work = Work{1} << 60;

bool is_sound(const FieldPlan& plan, const MoveLayer* layer) {
  const StepLengths lengths = layer != nullptr ? layer->rules().grid.lengths : equal_diagonals;
  const std::int64_t most_scale =
      plan.kind != FieldKind::goals
          ? max_scaled_length / std::max(lengths.straight, lengths.diagonal)
          : 1;
  return plan.scale >= 1 && plan.scale <= most_scale &&
         std::ranges::all_of(plan.overlay.dearer, [](const Surcharge& surcharge) {
           return surcharge.extra >= 0 && surcharge.extra <= max_entry_cost;
         });
}

}  // namespace

void FieldPlan::serialize(Archive& archive) {
  archive(UpTo{kind, FieldKind::blend}, UpTo{spread, incoming}, max_cost, scale, overlay);
}

Cost FieldState::derivable_below(const MoveLayer& moves) const {
  const MoveLogs log = logs(moves);
  if (plan.kind != FieldKind::goals || cursor.is_lost(log) || !sources.is_seeded() ||
      goals_changed || floors_born != world.atlas.floors_born() || has_other_goals())
    return lowest_cost;
  if (cursor.is_at_end(log)) return final_below;
  // The bounds of unread edits know nothing of such sources, and would fill an overlay's cache.
  if (sources.depend_on_walls() || block_search.graph().is_patched()) return lowest_cost;
  Cost bound = final_below;
  cursor.for_each_unread(
      log, [&](const Change& change) { bound = std::min(bound, repair.least_affected(change)); });
  return bound;
}

void FieldState::serialize(Archive& archive) {
  const MoveLayer* moves = layer();
  if (archive.is_loading()) {
    discard_costs();
    land_revision.reset();
  }
  bool has_costs = moves != nullptr && !needs_restart;
  archive(plan, work, has_costs);
  archive.require(is_sound(plan, moves), "the field's options are out of range");
  archive.require(work >= 0 && work < most_work && (moves != nullptr || !has_costs),
                  "the field cannot have done its work");
  if (!archive.ok()) return;
  if (!has_costs) return sources.serialize_goals(archive, world.atlas);

  cursor.serialize(archive, logs(*moves));
  const bool is_lost = cursor.is_lost(logs(*moves));
  archive(final_below, once_final_below, aim, is_repair_put_off, overflowed, goals_changed,
          floors_born, unfinished_work);
  archive.require(final_below >= lowest_cost && unfinished_work >= 0 && unfinished_work < most_work,
                  "the field's progress is out of range");
  sources.serialize(archive, world.atlas);
  Cost derived_below = archive.is_loading() ? lowest_cost : derivable_below(*moves);
  archive(derived_below);
  if (!archive.ok()) return;

  std::optional<FieldState> fresh;
  if (archive.is_loading()) {
    block_search.reset(plan.spread, plan.max_cost);
    block_search.graph().reset(*moves, &plan.overlay, plan.scale);
    fresh.emplace(world, mover);
    if (derived_below > lowest_cost) fresh->compute_like(*this, derived_below - 1);
  }
  // A field that has lost its place is only read until it restarts, and only on floors that it
  // knew.
  const auto is_used = [&](BlockId id) {
    return is_lost ? is_readable(id) : world.atlas.holds_block(id);
  };
  block_search.serialize(archive, {derived_below, fresh ? &fresh->block_search : nullptr}, is_used);
  stale_costs.serialize(archive, block_search);
  if (!is_lost) repair.serialize(archive, final_below);
  if (!archive.is_loading() || !archive.ok()) return;
  needs_restart = !archive.require(sources.check(block_search, !is_lost));
}

void FieldState::compute_like(const FieldState& other, Cost until) {
  plan = other.plan;
  sources = other.sources;
  block_search.graph().keep_to(other.block_search.graph().floors());
  restart(*layer());
  work_on(*layer(), no_budget, until);
}

void FieldState::copy_from(const FieldState& other) {
  GW_ASSERT(this != &other && world.history == other.world.history);
  const MoveLayer* moves = layer();
  Rollback rollback([&] { discard_costs(); });
  plan = other.plan;
  sources = other.sources;
  work = other.work;
  land_revision.reset();
  if (moves == nullptr || other.needs_restart) return;  // The costs are discarded.

  // Either may be the one that was last copied from the other.
  std::optional<BlockSearch::Clocks> since;
  if (partner.lock().get() == &other) {
    since = partner_clocks;
  } else if (other.partner.lock().get() == this) {
    since = {other.partner_clocks.other, other.partner_clocks.own};
  }
  partner.reset();
  block_search.graph().copy_from(other.block_search.graph(), *moves);
  block_search.copy_from(other.block_search, since);
  repair.copy_from(other.repair);
  stale_costs = other.stale_costs;
  cursor.copy_from(other.cursor, other.logs(*other.layer()), logs(*moves));
  static_cast<FieldProgress&>(*this) = other;
  partner = other.weak_from_this();
  partner_clocks = {block_search.clock(), other.block_search.clock()};
  rollback.commit();
}

}  // namespace detail

using namespace detail;

Result<std::vector<std::uint8_t>> Field::to_bytes() const {
  GW_TRY(state_->world.check_alive());
  return or_out_of_memory("the save", [&]() -> Result<std::vector<std::uint8_t>> {
    return write_save(SaveKind::field, [&](Archive& archive) {
      serialize_world_mark(archive, state_->world);
      MoverId own = mover();
      archive(own, *state_);
    });
  });
}

Result<Field> Field::from_bytes(const World& world, std::span<const std::uint8_t> bytes) {
  std::optional<Field> field;
  GW_TRY(read_save(SaveKind::field, bytes, [&](Archive& archive) {
    MoverId mover;
    if (!serialize_world_mark(archive, WorldState::of(world))) return;
    archive(mover);
    archive(*field.emplace(world, mover).state_);
  }));
  return *std::move(field);
}

Result<Field> Field::clone(const World& world) const {
  return or_out_of_memory("the field", [&]() -> Result<Field> {
    Field copy(world, mover());
    GW_TRY(copy.copy_from(*this));
    return copy;
  });
}

Result<void> Field::copy_from(const Field& other) {
  if (&other == this) return {};
  GW_TRY(CallbackScope::check_free(state_.get(), "the field"));
  GW_TRY(check_level(state_->world, other.state_->world));
  if (mover() != other.mover())
    return fail(ErrorCode::invalid_argument, "the two fields are for different movers");
  return or_out_of_memory("the field", [&]() -> Result<void> {
    const std::size_t own = state_->block_search.bytes();
    if (const std::size_t theirs = other.state_->block_search.bytes(); theirs > 2 * own)
      GW_TRY(check_memory("the field", theirs - own));
    state_->copy_from(*other.state_);
    return {};
  });
}

}  // namespace gridwend
