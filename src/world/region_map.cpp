#include "gridwend/world/region_map.hpp"

#include "base/errors.hpp"
#include "world/region_tracker.hpp"

namespace gridwend {

using namespace detail;

namespace {

/// Returns the `Result` of `read()`, once the tracker has caught up with the world.
template <class Read>
auto read_regions(RegionTracker& tracker, Read&& read) -> decltype(read()) {
  const Result<const MoveLayer*> layer = tracker.world().locate_layer(tracker.mover());
  if (!layer) return layer.error();
  return or_out_of_memory("the regions", [&] {
    tracker.catch_up(**layer);
    return read();
  });
}

Error no_such_region(int name) {
  return fail(ErrorCode::stale_id, "no region has the name ", name);
}

}  // namespace

RegionMap::RegionMap(const World& world, std::optional<MoverId> mover)
    : tracker_(make_owned<RegionTracker>(WorldState::share(world),
                                         mover.value_or(world.default_mover()))) {}
RegionMap::RegionMap(RegionMap&&) noexcept = default;
RegionMap& RegionMap::operator=(RegionMap&&) noexcept = default;
RegionMap::~RegionMap() = default;

MoverId RegionMap::mover() const { return tracker_->mover(); }

Result<std::optional<int>> RegionMap::name_at(Cell cell) {
  return read_regions(*tracker_, [&]() -> Result<std::optional<int>> {
    const Result<CellId> cell_id = tracker_->world().atlas.locate(cell, "cell");
    if (!cell_id) return cell_id.error();
    const int name = tracker_->name_at(*cell_id);
    return name != no_region ? std::optional(name) : std::nullopt;
  });
}

Result<std::vector<int>> RegionMap::names() {
  return read_regions(*tracker_, [&]() -> Result<std::vector<int>> {
    std::vector<int> all;
    tracker_->list_names(all);
    return all;
  });
}

Result<bool> RegionMap::contains(int name) {
  return read_regions(*tracker_, [&]() -> Result<bool> { return tracker_->contains(name); });
}

Result<Region> RegionMap::region(int name) {
  return read_regions(*tracker_, [&]() -> Result<Region> {
    if (!tracker_->contains(name)) return no_such_region(name);
    return tracker_->region(name);
  });
}

Result<std::vector<Cell>> RegionMap::cells(int name) {
  return read_regions(*tracker_, [&]() -> Result<std::vector<Cell>> {
    if (!tracker_->contains(name)) return no_such_region(name);
    GW_TRY(check_memory("the cells", std::uint64_t(tracker_->region(name).size) * sizeof(Cell)));
    std::vector<Cell> all;
    tracker_->list_cells(name, all);
    return all;
  });
}

Result<void> RegionMap::copy_labels(std::span<int> out, int floor) {
  return read_regions(*tracker_, [&]() -> Result<void> {
    const Result<const Floor*> on = tracker_->world().atlas.locate_bounded_floor(floor);
    if (!on) return on.error();
    const Rect bounds = (*on)->lattice.bounds();
    if (out.size() != std::size_t(bounds.width) * bounds.height) {
      return fail(ErrorCode::invalid_argument, "there is room for ", out.size(),
                  " labels, but floor ", floor, " is ", bounds);
    }
    tracker_->copy_labels(**on, out);
    return {};
  });
}

Result<std::vector<int>> RegionMap::changed() {
  return read_regions(*tracker_, [&]() -> Result<std::vector<int>> {
    std::vector<int> all;
    tracker_->list_changed(all);
    return all;
  });
}

Result<void> RegionMap::clear_changed() {
  return read_regions(*tracker_, [&]() -> Result<void> {
    tracker_->clear_changed();
    return {};
  });
}

Result<std::vector<std::uint8_t>> RegionMap::to_bytes() const {
  GW_TRY(tracker_->world().check_alive());
  return or_out_of_memory("the save", [&]() -> Result<std::vector<std::uint8_t>> {
    return write_save(SaveKind::region_map, [&](Archive& archive) {
      serialize_world_mark(archive, tracker_->world());
      archive(mover(), tracker_->baseline());
    });
  });
}

Result<RegionMap> RegionMap::from_bytes(const World& world, std::span<const std::uint8_t> bytes) {
  return or_out_of_memory("the regions", [&]() -> Result<RegionMap> {
    MoverId own;
    RegionTracker::Fingerprints baseline;
    GW_TRY(read_save(SaveKind::region_map, bytes, [&](Archive& archive) {
      if (serialize_world_mark(archive, WorldState::of(world))) archive(own, baseline);
    }));
    RegionMap loaded(world, own);
    loaded.tracker_->set_baseline(baseline);
    return loaded;
  });
}

Result<RegionMap> RegionMap::clone(const World& world) const {
  return or_out_of_memory("the regions", [&]() -> Result<RegionMap> {
    RegionMap copy(world, mover());
    GW_TRY(copy.copy_from(*this));
    return copy;
  });
}

Result<void> RegionMap::copy_from(const RegionMap& other) {
  GW_TRY(check_level(tracker_->world(), other.tracker_->world()));
  if (mover() != other.mover())
    return fail(ErrorCode::invalid_argument, "the two region maps are for different movers");
  return or_out_of_memory("the regions", [&]() -> Result<void> {
    tracker_->set_baseline(other.tracker_->baseline());
    return {};
  });
}

}  // namespace gridwend
