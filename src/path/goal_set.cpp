#include "gridwend/path/goal_set.hpp"

#include "base/errors.hpp"
#include "field/goal_map.hpp"
#include "grid/serializing.hpp"
#include "path/goal_store.hpp"

namespace gridwend {

using namespace detail;

namespace {

Result<void> check_nearness(const GoalSetOptions& options) {
  if (options.next_to && options.within)
    return fail(ErrorCode::invalid_argument, "give a goal set `next_to` or `within`, not both");
  return check_between("`within`", options.within.value_or(0), 0, {}, "a goal set's ");
}

template <class Visit>
void for_each_stored(const GoalStore& store, Visit&& visit) {
  store.world().atlas.for_each_floor([&](const Floor& floor) {
    for (const Morton code : store.on(floor.number)) visit(floor, from_morton(code));
  });
}

void serialize_goal_set(Archive& archive, const WorldState& world, GoalSetOptions& options,
                        Vector<CellId>& goals, Vector<Cell>& endless_goals) {
  if (!serialize_world_mark(archive, world)) return;
  archive(options.next_to, options.within);
  archive.require(check_nearness(options));
  serialize_cells(archive, world.atlas, goals);
  if (world.atlas.has_endless_floor()) archive(endless_goals);  // They may have no ids.
  for (const Cell cell : endless_goals) archive.require(world.atlas.check_spans(cell, "goal"));
}

}  // namespace

GoalSet::GoalSet(std::shared_ptr<GoalStore> store) : store_(std::move(store)) {}
GoalSet::GoalSet(GoalSet&&) noexcept = default;
GoalSet& GoalSet::operator=(GoalSet&&) noexcept = default;
GoalSet::~GoalSet() = default;

Result<GoalSet> GoalSet::create(const World& world, const GoalSetOptions& options) {
  GW_TRY(check_nearness(options));
  return or_out_of_memory("the goal set", [&]() -> Result<GoalSet> {
    return GoalSet(make_counted<GoalStore>(WorldState::share(world), options));
  });
}

Result<void> GoalSet::add(Cell cell) { return add_each({&cell, 1}); }

Result<void> GoalSet::add_each(std::span<const Cell> cells) {
  GW_TRY(check_usable(store_.get()));
  for (const Cell cell : cells) GW_TRY(store_->world().atlas.check_spans(cell, "goal"));
  if (cells.size() > 1) GW_TRY(check_memory("the goals", 3 * sizeof(Morton) * cells.size()));
  return or_out_of_memory("the goals", [&]() -> Result<void> {
    store_->add(cells);
    return {};
  });
}

Result<void> GoalSet::remove(Cell cell) {
  GW_TRY(check_usable(store_.get()));
  GW_TRY(store_->world().atlas.check_spans(cell, "goal"));
  if (count(cell) == 0) return fail(ErrorCode::invalid_argument, "there is no goal at ", cell);
  store_->remove(cell);
  return {};
}

void GoalSet::clear() {
  if (store_) store_->clear();
}

std::size_t GoalSet::count(Cell cell) const { return store_ ? store_->count(cell) : 0; }

std::size_t GoalSet::size() const { return store_ ? store_->size() : 0; }

std::vector<Cell> GoalSet::cells() const {
  std::vector<Cell> all;
  if (!store_) return all;
  for_each_stored(*store_, [&](const Floor& floor, Coords goal) {
    all.push_back(floor.lattice.to_cell(goal, floor.number));
  });
  std::ranges::sort(all);
  return all;
}

GoalSetOptions GoalSet::options() const { return store_ ? store_->options() : GoalSetOptions(); }

Result<std::vector<std::uint8_t>> GoalSet::to_bytes() const {
  GW_TRY(check_usable(store_.get()));
  return or_out_of_memory("the save", [&]() -> Result<std::vector<std::uint8_t>> {
    GoalSetOptions nearness = options();
    Vector<CellId> goals;
    Vector<Cell> places;
    for_each_stored(*store_, [&](const Floor& floor, Coords goal) {
      floor.is_endless() ? places.push_back(floor.lattice.to_cell(goal, floor.number))
                         : goals.push_back(floor.cell_id(goal));
    });
    return write_save(SaveKind::goal_set, [&](Archive& archive) {
      serialize_goal_set(archive, store_->world(), nearness, goals, places);
    });
  });
}

Result<GoalSet> GoalSet::from_bytes(const World& world, std::span<const std::uint8_t> bytes) {
  return or_out_of_memory("the goal set", [&]() -> Result<GoalSet> {
    const WorldState& state = WorldState::of(world);
    GoalSetOptions nearness;
    Vector<CellId> goals;
    Vector<Cell> places;
    GW_TRY(read_save(SaveKind::goal_set, bytes, [&](Archive& archive) {
      serialize_goal_set(archive, state, nearness, goals, places);
    }));
    for (const CellId goal : goals) places.push_back(state.atlas.cell(goal));
    Result<GoalSet> loaded = create(world, nearness);
    if (loaded) GW_TRY(loaded->add_each(places));
    return loaded;
  });
}

Result<GoalSet> GoalSet::clone(const World& world) const {
  Result<GoalSet> copy = create(world);
  if (copy) GW_TRY(copy->copy_from(*this));
  return copy;
}

Result<void> GoalSet::copy_from(const GoalSet& other) {
  GW_TRY(check_usable(store_.get()));
  GW_TRY(check_usable(other.store_.get()));
  GW_TRY(check_level(store_->world(), other.store_->world()));
  return or_out_of_memory("the goal set", [&]() -> Result<void> {
    store_->copy_from(*other.store_);
    return {};
  });
}

}  // namespace gridwend
