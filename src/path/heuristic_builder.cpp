#include "path/heuristic_builder.hpp"

#include <climits>

#include "world/traveller.hpp"

namespace gridwend::detail {
namespace {

/// An origin's cost and a distance are each at most this.
constexpr Cost highest_part = highest_estimate / 2;

constexpr Work work_per_crossing = 4;
/// If a floor has no more ways than this, they are all looked at.
constexpr std::int64_t few_ways = 64;

/// Each origin slows every estimate. They are worth more to a search for the nearest of many goals,
/// since past the last one all the goals look alike.
constexpr std::size_t most_origins = 16;
constexpr std::size_t most_extended_origins = 256;

Heuristic::Metric metric_of(const MoveLayer& layer) {
  const Grid& grid = layer.rules().grid;
  const int straight = std::min(grid.lengths.straight, grid.lengths.diagonal);
  const int extra =
      grid.is_eight_way() ? std::clamp(grid.lengths.diagonal - straight, 0, straight) : straight;
  Heuristic::Metric unit{2 * (straight - extra), 2 * extra, 2 * extra};
  if (grid.is_hex()) unit = {1, int(grid.is_flat_topped()), int(!grid.is_flat_topped())};

  const std::int64_t across_world = std::int64_t{unit.longer + unit.per_across + unit.per_down} *
                                    3 * (layer.atlas().longest_side() + block_side);
  const int entry = int(std::min<std::int64_t>(layer.cheapest(), 2 * highest_part / across_world));
  return {unit.longer * entry, unit.per_across * entry, unit.per_down * entry};
}

/// The metric puts cells that are stored `n` rows or columns apart at least `n` times the result
/// apart.
Cost cost_per_cell(const Heuristic::Metric& metric, const Grid& grid) {
  if (grid.layout == Layout::hex_axial && grid.wraps_y()) return 0;
  return grid.is_hex() ? metric.longer : (metric.longer + metric.per_across) / 2;
}

Heuristic::Origin origin_at(const Atlas& atlas, CellId cell_id, std::int64_t cost) {
  const Floor& floor = atlas.floor_of(cell_id);
  return {floor.number, floor.lattice.plane().centre(atlas.coords(cell_id)),
          Cost(std::min<std::int64_t>(cost, highest_part))};
}

}  // namespace

Cost least_possible_cost(const MoveLayer& layer, CellId from, CellId to) {
  const Atlas& atlas = layer.atlas();
  const Floor& floor = atlas.floor_of(from);
  if (&floor != &atlas.floor_of(to) ||
      (atlas.has_ways() && layer.summary(floor.number).census().linked > 0))
    return 0;
  const Plane& plane = floor.lattice.plane();
  return metric_of(layer).distance(plane, plane.centre(atlas.coords(from)),
                                   plane.centre(atlas.coords(to)));
}

void HeuristicBuilder::reset(const MoveLayer& layer, CellId start) {
  const Atlas& atlas = layer.atlas();
  work_ = 0;
  heuristic_.atlas = &atlas;
  heuristic_.metric = metric_of(layer);
  heuristic_.origins.clear();
  heuristic_.active_landmarks.clear();
  heuristic_.beyond_origins = highest_estimate;
  heuristic_.origins.push_back(origin_at(atlas, start, 0));
}

std::int64_t HeuristicBuilder::first_horizon() const {
  return std::max(24 * cost_per_cell(heuristic_.metric, heuristic_.atlas->grid()), 1);
}

Work HeuristicBuilder::aim(const MoveLayer& layer, CellId start, CellId goal, Work budget) {
  reset(layer, start);
  Cost direct = heuristic_.estimate_by_distance(goal);
  if (layer.atlas().has_ways()) {
    // A search seldom goes much farther than this, and past it a flat estimate is still right.
    const std::int64_t detour =
        std::int64_t{64} * layer.rules().grid.lengths.straight * layer.dearest();
    const Cost far_enough =
        Cost(std::min<std::int64_t>(3 * std::int64_t{direct} + detour, highest_part));
    // Among many ways it looks only as far as a horizon, which it moves out until the goal is well
    // inside. Each round covers sixteen times the ground of the last.
    for (std::int64_t horizon = first_horizon();; horizon *= 4) {
      follow_ways(layer, start, far_enough, Cost(std::min<std::int64_t>(horizon, far_enough)));
      direct = heuristic_.estimate_by_distance(goal);
      if (!is_cut_short_ || heuristic_.beyond_origins < horizon ||
          horizon >= 3 * std::int64_t{direct} || 16 * work_ > std::max<Work>(budget, 16'384))
        break;
    }
  }
  expect(direct);
  return work_;
}

Cost HeuristicBuilder::cost_between(const Heuristic::Origin& from,
                                    const Heuristic::Origin& to) const {
  if (from.floor != to.floor) return no_way;
  const Plane& plane = heuristic_.atlas->floor(from.floor)->lattice.plane();
  return from.cost + heuristic_.metric.distance(plane, from.centre, to.centre);
}

void HeuristicBuilder::add_crossing(CellId in, CellId out, std::int64_t price) {
  Crossing crossing{origin_at(*heuristic_.atlas, in, 0), origin_at(*heuristic_.atlas, out, 0), out,
                    price};
  for (const Heuristic::Origin& origin : heuristic_.origins.all())
    crossing.on_foot = std::min(crossing.on_foot, cost_between(origin, crossing.out));
  crossings_.push_back(crossing);
}

/// Lists the ways that the mover can take from a floor.
void HeuristicBuilder::list_ways_of(const MoveLayer& layer, const Floor& floor) {
  const Atlas& atlas = layer.atlas();
  listed_floors_.push_back(floor.number);
  for (const WayId id : floor.ways) {
    const Way& way = *atlas.ways().find(id);
    const std::optional<int> steps = Traveller{atlas, layer.rules()}.steps_through(way);
    const auto add = [&](Cell in, Cell out) {
      if (steps && in.floor == floor.number)
        add_crossing(atlas.find(in), atlas.find(out),
                     std::int64_t{*steps} * layer.rules().grid.lengths.straight);
    };
    add(way.from, way.to);
    if (!way.one_way) add(way.to, way.from);
  }
}

/// Lists at least the ways that can be walked to from `origin` for `allowance`. Returns whether it
/// has left any of the floor's ways out.
bool HeuristicBuilder::list_ways_near(const MoveLayer& layer, CellId origin, Cost allowance) {
  const Atlas& atlas = layer.atlas();
  const Floor& floor = atlas.floor_of(origin);
  if (std::ranges::count(listed_floors_.all(), floor.number) > 0) return false;
  const Cost unit = cost_per_cell(heuristic_.metric, atlas.grid());
  const int radius =
      std::min(unit > 0 ? std::max(allowance, 0) / unit + 1 : no_way, atlas.longest_side());
  const std::int64_t blocks_across = 2 * radius / block_side + 1;
  if (std::ssize(floor.ways) <= few_ways + blocks_across * blocks_across ||
      radius == atlas.longest_side()) {
    list_ways_of(layer, floor);
    return false;
  }
  const Coords coords = atlas.coords(origin);
  floor.for_each_block(coords + Offset{-radius, -radius}, coords + Offset{radius, radius},
                       [&](BlockId id, auto, auto) {
                         ++work_;
                         for (const Link& link : layer.links_in(id)) {
                           if (link.way && link.sense == outgoing)
                             add_crossing(
                                 cell_id_in(id, link.index), link.other,
                                 std::int64_t{link.steps} * layer.rules().grid.lengths.straight);
                         }
                       });
  return true;
}

// These three run Dijkstra's algorithm over the ends of the ways, with the distances between them
// taken as if there were no walls. The far end of each way that beats walking becomes an origin.
void HeuristicBuilder::begin_ways(const MoveLayer& layer, CellId start, std::int64_t horizon) {
  crossings_.clear();
  listed_floors_.clear();
  heuristic_.origins.clear();
  heuristic_.origins.push_back(origin_at(layer.atlas(), start, 0));
  horizon_ = Cost(std::min<std::int64_t>(horizon, highest_part));
  is_cut_short_ = false;
  cross_from(layer, start);
}

void HeuristicBuilder::cross_from(const MoveLayer& layer, CellId newest) {
  const Heuristic::Origin origin = heuristic_.origins.all().back();
  if (list_ways_near(layer, newest, horizon_ - origin.cost)) is_cut_short_ = true;
  const Crossing* next = nullptr;
  for (Crossing& crossing : crossings_) {
    if (crossing.in.floor == origin.floor) {
      const std::int64_t cost = cost_between(origin, crossing.in) + crossing.price;
      crossing.by_way = Cost(std::min<std::int64_t>({crossing.by_way, cost, highest_part}));
    }
    crossing.on_foot = std::min(crossing.on_foot, cost_between(origin, crossing.out));
    if (crossing.by_way < crossing.on_foot && (next == nullptr || crossing.by_way < next->by_way))
      next = &crossing;
  }
  next_ = next;
  work_ += std::ssize(crossings_) * work_per_crossing;
  heuristic_.beyond_origins = std::min(is_cut_short_ ? horizon_ : highest_estimate,
                                       next != nullptr ? next->by_way : highest_estimate);
}

void HeuristicBuilder::take_next_way(const MoveLayer& layer) {
  heuristic_.origins.push_back({next_->out.floor, next_->out.centre, next_->by_way});
  cross_from(layer, next_->exit);
}

void HeuristicBuilder::follow_ways(const MoveLayer& layer, CellId start, Cost far_enough,
                                   Cost horizon) {
  begin_ways(layer, start, horizon);
  while (next_ != nullptr && next_->by_way < (is_cut_short_ ? horizon : far_enough) &&
         heuristic_.origins.size() < most_origins)
    take_next_way(layer);
}

Work HeuristicBuilder::begin(const MoveLayer& layer, CellId start) {
  reset(layer, start);
  expect(0);
  if (layer.atlas().has_ways()) begin_ways(layer, start, first_horizon());
  return work_;
}

bool HeuristicBuilder::can_extend() const {
  return heuristic_.beyond_origins < highest_part &&
         heuristic_.origins.size() < most_extended_origins;
}

Work HeuristicBuilder::extend(const MoveLayer& layer, CellId start) {
  work_ = 0;
  if (next_ != nullptr && next_->by_way == heuristic_.beyond_origins) {
    take_next_way(layer);
  } else {
    begin_ways(layer, start, 4 * std::int64_t{horizon_});
  }
  return work_;
}

void HeuristicBuilder::copy_from(const HeuristicBuilder& other, const Atlas& atlas) {
  heuristic_ = other.heuristic_;
  heuristic_.atlas = &atlas;
}

void HeuristicBuilder::serialize(Archive& archive, const Atlas& atlas) {
  const auto is_within = [](std::int64_t value, std::int64_t most) {
    return value >= 0 && value <= most;
  };
  const std::int64_t across_world = std::int64_t{3} * (atlas.longest_side() + block_side);
  const std::int64_t farthest = atlas.has_endless_floor() ? 6LL * max_coordinate : across_world;
  if (archive.is_loading()) heuristic_ = {&atlas};
  auto& [longer, per_across, per_down] = heuristic_.metric;
  archive(longer, per_across, per_down, heuristic_.beyond_origins, heuristic_.rank_shift);
  archive.require(
      std::min({longer, per_across, per_down}) >= 0 &&
          std::int64_t{longer} + per_across + per_down <= 2 * highest_part / across_world &&
          is_within(heuristic_.beyond_origins, highest_estimate) &&
          is_within(heuristic_.rank_shift, 30),
      "a search's estimates are out of range");
  archive.list(heuristic_.origins.size(), [&](std::size_t i) {
    Heuristic::Origin origin =
        archive.is_loading() ? Heuristic::Origin() : heuristic_.origins.all()[i];
    archive.nest([&] { archive(origin.floor, origin.centre.x, origin.centre.y, origin.cost); });
    const bool is_sound =
        is_within(origin.centre.x, farthest) && is_within(origin.centre.y, farthest) &&
        is_within(origin.cost, highest_part) && heuristic_.origins.size() < most_origins;
    if (archive.is_loading() && archive.require(is_sound, "a search's origin is out of range"))
      heuristic_.origins.push_back(origin);
  });
}

void HeuristicBuilder::activate_landmarks(const LandmarkTable& table, BlockSearch& block_search,
                                          CellId start, CellId goal) {
  const LandmarkBlock* there = table.block_at(goal);
  LandmarkBounds bounds;
  if (there == nullptr || block_of(start) == block_of(goal) ||
      !table.find_bounds(block_search, start, bounds))
    return;

  // Any one border cell near the goal shows which landmarks will give the highest bounds.
  int side = 0;
  const LandmarkCost* least = there->landmark_costs[0][0];
  for (int each = 0; each < 4; ++each) {
    const LandmarkCost* found = std::ranges::min_element(there->landmark_costs[each][0]);
    if (*found < *least) side = each, least = found;
  }
  const std::ptrdiff_t along = least - there->landmark_costs[side][0];
  int promises[most_landmarks];
  for (int field = 0; field < most_landmarks; ++field) {
    const int landmark_cost = there->landmark_costs[side][field][along];
    const Heuristic::ActiveLandmark active{field, bounds.low.landmark_costs[field],
                                           bounds.high.landmark_costs[field]};
    promises[field] = active.gap(landmark_cost) * most_landmarks + field;
  }
  for (int above = INT_MAX; !heuristic_.active_landmarks.full();) {
    int best = 0;
    for (const int promise : promises) best = std::max(best, promise < above ? promise : 0);
    if (best < most_landmarks) break;
    const int field = best % most_landmarks;
    heuristic_.active_landmarks.push_back(
        {field, bounds.low.landmark_costs[field], bounds.high.landmark_costs[field]});
    const unsigned gap = unsigned(best / most_landmarks) << table.shift;
    heuristic_.rank_shift = std::max(heuristic_.rank_shift, int(std::bit_width(gap >> 8)));
    above = best;
  }
  heuristic_.landmarks = table.blocks;
  heuristic_.landmark_shift = table.shift;
  heuristic_.entry_weight = table.entry_length >> table.shift;
  heuristic_.cheapest = table.cheapest;
}

}  // namespace gridwend::detail
