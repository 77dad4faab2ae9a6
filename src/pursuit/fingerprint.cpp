#include "pursuit/fingerprint.hpp"

#include <algorithm>
#include <tuple>

namespace gridwend::detail::chasing {
namespace {

/// FNV-1a, a number at a time, with a fold so that high bits reach the low ones.
class Digest {
 public:
  std::uint64_t value() const { return value_; }

  template <class... Parts>
  void add(const Parts&... parts) {
    (mix(parts), ...);
  }

 private:
  template <class Number>
  void mix(Number number) {
    value_ = (value_ ^ std::uint64_t(number)) * 0x100000001B3;
    value_ ^= value_ >> 32;
  }
  void mix(Cell cell) { add(cell.x, cell.y, cell.floor); }
  void mix(const std::vector<Cell>& cells) {
    mix(cells.size());
    for (const Cell cell : cells) mix(cell);
  }

  std::uint64_t value_ = 0xCBF29CE484222325;
};

auto traits_of(const Way& way) {
  return std::tuple(way.from, way.to, way.kind, way.steps, way.one_way, way.cover != Cover::none,
                    way.opening, way.length);
}

auto traits_of(const Lift& lift) {
  return std::tie(lift.stops, lift.shaft, lift.speed, lift.door_time, lift.door_width,
                  lift.car_length, lift.rider_gap);
}

template <class T>
Vector<Id<T>> in_order(const Slots<T, T>& slots) {
  Vector<Id<T>> ids;
  slots.for_each([&](Id<T> id, const T&) { ids.push_back(id); });
  std::sort(ids.begin(), ids.end(), [&](Id<T> a, Id<T> b) {
    return std::pair(traits_of(*slots.find(a)), a) < std::pair(traits_of(*slots.find(b)), b);
  });
  return ids;
}

void add_floor(Digest& digest, const Floor& floor) {
  const auto [left, top, width, height] = floor.lattice.bounds();
  digest.add(floor.number, floor.elevation, left, top, width, height);
  const auto value_at = [&](Coords coords) {
    return unsigned(floor.terrain[floor.offset(coords)]) |
           unsigned(floor.barriers_at(coords)[outgoing]) << 16 |
           unsigned(floor.is_crawl(coords)) << 24;
  };
  if (floor.is_endless()) {
    std::uint64_t sum = 0;  // A sum does not depend on the order in which the chunks came.
    floor.for_each_run(floor.lattice.bounds(), [&](Lattice::Run run) {
      for (Coords at = run.first; at.x < run.first.x + run.count; ++at.x)
        sum += floor.is_loaded(at) ? hashed(0, at.x, at.y, value_at(at)) : 0;
    });
    return digest.add(sum);
  }
  for (int y = 0; y < floor.lattice.height(); ++y) {
    for (auto [x, end] = floor.lattice.row_span(y); x < end; ++x) digest.add(value_at({x, y}));
  }
}

}  // namespace

Inventory::Inventory(const Atlas& atlas)
    : ways(in_order(atlas.ways())), lifts(in_order(atlas.lifts())) {}

std::uint64_t fingerprint(const Atlas& atlas, const Inventory& inventory) {
  Digest digest;
  const auto add_all = [&](const auto&... parts) { digest.add(parts...); };
  digest.add(atlas.grid().layout, atlas.grid().wrap, inventory.ways.size(), inventory.lifts.size());
  atlas.for_each_floor([&](const Floor& floor) { add_floor(digest, floor); });
  for (const WayId id : inventory.ways) std::apply(add_all, traits_of(*atlas.ways().find(id)));
  for (const LiftId id : inventory.lifts) std::apply(add_all, traits_of(*atlas.lifts().find(id)));
  return digest.value();
}

}  // namespace gridwend::detail::chasing
