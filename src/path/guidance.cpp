#include "path/guidance.hpp"

#include <climits>

#include "world/traveller.hpp"

namespace gridwend::detail {
namespace {

/// An origin's cost and a distance are each at most this.
constexpr Cost highest_part = highest_estimate / 2;

Guide::Metric metric_of(const MoveLayer& layer) {
  const Grid& grid = layer.rules().grid;
  const int straight = std::min(grid.lengths.straight, grid.lengths.diagonal);
  const int extra =
      grid.is_eight_way() ? std::clamp(grid.lengths.diagonal - straight, 0, straight) : straight;
  Guide::Metric unit{2 * (straight - extra), 2 * extra, 2 * extra};
  if (grid.is_hex()) unit = {1, int(grid.is_flat_topped()), int(!grid.is_flat_topped())};

  const std::int64_t across_world = std::int64_t{unit.longer + unit.per_across + unit.per_down} *
                                    3 * (layer.atlas().longest_side() + block_side);
  const int entry = int(std::min<std::int64_t>(layer.cheapest(), 2 * highest_part / across_world));
  return {unit.longer * entry, unit.per_across * entry, unit.per_down * entry};
}

Guide::Origin origin_at(const Atlas& atlas, Spot spot, std::int64_t cost) {
  const Floor& floor = atlas.floor_of(spot);
  return {floor.number, floor.lattice.plane().centre(atlas.site(spot)),
          Cost(std::min<std::int64_t>(cost, highest_part))};
}

}  // namespace

Cost least_possible_cost(const MoveLayer& layer, Spot from, Spot to) {
  const Atlas& atlas = layer.atlas();
  const Floor& floor = atlas.floor_of(from);
  if (&floor != &atlas.floor_of(to) ||
      (atlas.has_ways() && layer.outline(floor.number).census().linked > 0))
    return 0;
  const Plane& plane = floor.lattice.plane();
  return metric_of(layer).distance(plane, plane.centre(atlas.site(from)),
                                   plane.centre(atlas.site(to)));
}

void Guidance::aim(const MoveLayer& layer, Spot start, Spot goal) {
  const Atlas& atlas = layer.atlas();
  guide_.atlas = &atlas;
  guide_.metric = metric_of(layer);
  guide_.origins.clear();
  guide_.beacons.clear();
  guide_.beyond_origins = highest_estimate;
  guide_.origins.push_back(origin_at(atlas, start, 0));

  Cost direct = guide_.estimate_by_distance(goal);
  if (atlas.has_ways()) {
    // A search seldom goes much farther than this, and past it a flat estimate is still right.
    const std::int64_t detour =
        std::int64_t{64} * layer.rules().grid.lengths.straight * layer.dearest();
    follow_ways(layer,
                Cost(std::min<std::int64_t>(3 * std::int64_t{direct} + detour, highest_part)));
    direct = guide_.estimate_by_distance(goal);
  }
  guide_.rank_shift = int(std::bit_width(unsigned(direct) >> 8));
}

// Dijkstra over the ends of the ways, with straight distances between them.
void Guidance::follow_ways(const MoveLayer& layer, Cost far_enough) {
  const Atlas& atlas = layer.atlas();
  const auto reach = [&](const Guide::Origin& from, const Guide::Origin& to) {
    return from.floor != to.floor
               ? no_way
               : from.cost + guide_.metric.distance(atlas.floor(from.floor)->lattice.plane(),
                                                    from.centre, to.centre);
  };
  exits_.clear();
  for (;;) {
    const Guide::Origin newest = guide_.origins[guide_.origins.size() - 1];
    for (const WayId id : atlas.floor(newest.floor)->ways) {
      const Way& way = *atlas.ways().find(id);
      const auto take = [&](Cell in, Cell out) {
        if (in.floor != newest.floor) return;
        const std::optional<int> steps = Traveller{atlas, layer.rules()}.steps_through(way);
        if (!steps) return;
        const std::int64_t cost = reach(newest, origin_at(atlas, atlas.find(in), 0));
        exits_.push_back(
            origin_at(atlas, atlas.find(out),
                      cost + std::int64_t{*steps} * layer.rules().grid.lengths.straight));
      };
      take(way.from, way.to);
      if (!way.one_way) take(way.to, way.from);
    }
    std::erase_if(exits_, [&](const Guide::Origin& exit) {
      return std::any_of(guide_.origins.begin(), guide_.origins.end(),
                         [&](const auto& origin) { return reach(origin, exit) <= exit.cost; });
    });
    if (exits_.empty()) return;
    const Guide::Origin next = *std::min_element(
        exits_.begin(), exits_.end(), [](const auto& a, const auto& b) { return a.cost < b.cost; });
    if (next.cost >= far_enough || guide_.origins.full()) {
      guide_.beyond_origins = next.cost;
      return;
    }
    guide_.origins.push_back(next);
  }
}

void Guidance::add_beacons(const LandmarkTable& table, Wave& wave, Spot start, Spot goal) {
  const LandmarkBlock* there = table.block_at(goal);
  MarkBounds bounds;
  if (there == nullptr || block_of(start) == block_of(goal) ||
      !table.find_bounds(wave, start, bounds))
    return;

  // Any border cell near the goal shows how much each field promises.
  int side = 0;
  const Mark* least = there->marks[0][0];
  for (int each = 0; each < 4; ++each) {
    const Mark* found = std::ranges::min_element(there->marks[each][0]);
    if (*found < *least) side = each, least = found;
  }
  const std::ptrdiff_t along = least - there->marks[side][0];
  int promises[most_landmarks];
  for (int field = 0; field < most_landmarks; ++field) {
    const int mark = there->marks[side][field][along];
    const Guide::Beacon beacon{field, bounds.low.marks[field], bounds.high.marks[field]};
    promises[field] = beacon.gap(mark) * most_landmarks + field;
  }
  for (int above = INT_MAX; !guide_.beacons.full();) {
    int best = 0;
    for (const int promise : promises) best = std::max(best, promise < above ? promise : 0);
    if (best < most_landmarks) break;
    const int field = best % most_landmarks;
    guide_.beacons.push_back({field, bounds.low.marks[field], bounds.high.marks[field]});
    const unsigned gap = unsigned(best / most_landmarks) << table.shift;
    guide_.rank_shift = std::max(guide_.rank_shift, int(std::bit_width(gap >> 8)));
    above = best;
  }
  guide_.landmarks = table.blocks;
  guide_.mark_shift = table.shift;
  guide_.entry_weight = table.entry_length >> table.shift;
  guide_.cheapest = table.cheapest;
}

}  // namespace gridwend::detail
