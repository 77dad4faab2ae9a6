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

Cost Guidance::cost_between(const Guide::Origin& from, const Guide::Origin& to) const {
  if (from.floor != to.floor) return no_way;
  const Plane& plane = guide_.atlas->floor(from.floor)->lattice.plane();
  return from.cost + guide_.metric.distance(plane, from.centre, to.centre);
}

/// Lists the ways that the mover can take from a floor.
void Guidance::add_crossings(const MoveLayer& layer, int floor) {
  const Atlas& atlas = layer.atlas();
  for (const WayId id : atlas.floor(floor)->ways) {
    const Way& way = *atlas.ways().find(id);
    const std::optional<int> steps = Traveller{atlas, layer.rules()}.steps_through(way);
    const auto add = [&](Cell in, Cell out) {
      if (!steps || in.floor != floor) return;
      Crossing crossing{origin_at(atlas, atlas.find(in), 0), origin_at(atlas, atlas.find(out), 0),
                        std::int64_t{*steps} * layer.rules().grid.lengths.straight};
      for (const Guide::Origin& origin : guide_.origins)
        crossing.on_foot = std::min(crossing.on_foot, cost_between(origin, crossing.out));
      crossings_.push_back(crossing);
    };
    add(way.from, way.to);
    if (!way.one_way) add(way.to, way.from);
  }
}

// Dijkstra over the ends of the ways, with straight distances between them.
void Guidance::follow_ways(const MoveLayer& layer, Cost far_enough) {
  crossings_.clear();
  for (;;) {
    const Guide::Origin newest = guide_.origins[guide_.origins.size() - 1];
    if (std::ranges::count(guide_.origins, newest.floor, &Guide::Origin::floor) == 1)
      add_crossings(layer, newest.floor);
    const Crossing* next = nullptr;
    for (Crossing& crossing : crossings_) {
      if (crossing.in.floor == newest.floor) {
        const std::int64_t cost = cost_between(newest, crossing.in) + crossing.price;
        crossing.by_way = Cost(std::min<std::int64_t>({crossing.by_way, cost, highest_part}));
      }
      crossing.on_foot = std::min(crossing.on_foot, cost_between(newest, crossing.out));
      if (crossing.by_way < crossing.on_foot && (next == nullptr || crossing.by_way < next->by_way))
        next = &crossing;
    }
    if (next == nullptr) return;
    if (next->by_way >= far_enough || guide_.origins.full()) {
      guide_.beyond_origins = next->by_way;
      return;
    }
    guide_.origins.push_back({next->out.floor, next->out.centre, next->by_way});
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
