#include "path/goal_store.hpp"

#include "base/errors.hpp"
#include "base/hash.hpp"

namespace gridwend::detail {

Result<void> check_usable(const GoalStore* store) {
  if (store == nullptr) return fail(ErrorCode::stale_id, "the goal set has been moved from");
  return store->world().check_alive();
}

std::size_t GoalStore::count(Cell cell) const {
  if (!world_->atlas.spans(cell)) return 0;
  const std::span<const Morton> codes = on(cell.floor);
  const auto [first, last] = std::equal_range(codes.begin(), codes.end(), code_of(cell));
  return std::size_t(last - first);
}

/// Returns the goals of a floor that exists, and drops those of an earlier one with its number.
GoalStore::FloorGoals& GoalStore::edit_floor(int number) {
  if (number >= floor_count()) floors_.resize(std::size_t(number) + 1);
  const Floor& floor = *world_->atlas.floor(number);
  if (!is_of(floors_[number], number)) floors_[number] = {floor.born, floor.lattice.bounds()};
  return floors_[number];
}

void GoalStore::add(std::span<const Cell> cells) {
  for (const Cell cell : cells) edit_floor(cell.floor).arriving = 0;
  for (const Cell cell : cells) {
    FloorGoals& goals = floors_[cell.floor];
    if (const std::size_t size = goals.codes.size() + ++goals.arriving;
        size > goals.codes.capacity())
      goals.codes.reserve(2 * size);
  }
  constexpr std::size_t few = 32;  // More than these are quicker to sort than to insert.
  ++revision_;
  for (const Cell cell : cells) {
    auto& [born, bounds, hash, codes, arriving] = floors_[cell.floor];
    const Morton code = code_of(cell);
    hash += hashed(0, code);
    codes.insert(arriving > few ? codes.end() : std::ranges::upper_bound(codes, code), code);
  }
  for (const Cell cell : cells) {
    FloorGoals& goals = floors_[cell.floor];
    if (std::exchange(goals.arriving, 0) > few) std::ranges::sort(goals.codes);
  }
}

void GoalStore::remove(Cell cell) {
  FloorGoals& goals = floors_[cell.floor];
  ++revision_;
  goals.hash -= hashed(0, code_of(cell));
  goals.codes.erase(std::ranges::lower_bound(goals.codes, code_of(cell)));
}

void GoalStore::clear() {
  ++revision_;
  for (FloorGoals& goals : floors_) {
    goals.codes.clear();
    goals.hash = 0;
  }
}

void GoalStore::copy_from(const GoalStore& other) {
  static const FloorGoals no_goals;
  floors_.resize(std::max(floors_.size(), other.floors_.size()));
  for (int floor = 0; floor < other.floor_count(); ++floor)
    floors_[floor].codes.reserve(other.floors_[floor].codes.size());
  ++revision_;
  options_ = other.options_;
  for (int floor = 0; floor < floor_count(); ++floor) {
    FloorGoals& own = floors_[floor];
    const FloorGoals& theirs = floor < other.floor_count() ? other.floors_[floor] : no_goals;
    if (own.hash != theirs.hash || own.born != theirs.born || own.bounds != theirs.bounds)
      own = theirs;
  }
}

}  // namespace gridwend::detail
