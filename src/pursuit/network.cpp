#include "pursuit/network.hpp"

#include <map>

namespace gridwend::detail::chasing {

Network::Network(const Atlas& atlas) {
  atlas.for_each_floor([&](const Floor& floor) {
    floors_.resize(floor.number + 1);
    floors_[floor.number].confinement.only_floor = floor.number;
  });
  std::map<Cell, int> numbers;
  const auto mouth_at = [&](Cell cell) {
    const auto [entry, is_new] = numbers.emplace(cell, int(mouths_.size()));
    if (is_new) {
      mouths_.push_back({cell, {}});
      floors_[cell.floor].mouths.push_back(entry->second);
    }
    return entry->second;
  };
  atlas.ways().for_each([&](WayId id, const Way& way) {
    if (way.from == way.to) return;
    if (way.from.floor == way.to.floor) floors_[way.to.floor].confinement.closed_ways.push_back(id);
    const int ends[2] = {mouth_at(way.from), mouth_at(way.to)};
    legs_.resize(2 * id.slot + 2);
    for (int back = 0; back <= int(!way.one_way); ++back) {
      legs_[2 * id.slot + back] = {id, ends[back], ends[1 - back], way.lift};
      mouths_[ends[1 - back]].arrivals.push_back(int(2 * id.slot) + back);
    }
  });
}

}  // namespace gridwend::detail::chasing
