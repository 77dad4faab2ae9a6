#include "tests/support/plain_world.hpp"

#include <algorithm>
#include <queue>

namespace gridwend::test {
namespace {

int floor_half(int value) { return (value - (value & 1)) / 2; }
int ceil_half(int value) { return (value + (value & 1)) / 2; }
int wrap(int value, int origin, int size) {
  return origin + (((value - origin) % size) + size) % size;
}

/// By positions on the screen, in half tiles.
Cell moved_on_diamonds(Layout layout, Cell cell, Offset offset) {
  const int kind = int(layout) - int(Layout::staggered_odd_r);
  const auto push = [kind](int line) { return (line & 1) ^ (kind % 2); };
  const Offset step{offset.x - offset.y, offset.x + offset.y};
  if (kind < 2) {
    const int y = cell.y + step.y;
    return {(2 * cell.x + push(cell.y) + step.x - push(y)) / 2, y, cell.floor};
  }
  const int x = cell.x + step.x;
  return {x, (2 * cell.y + push(cell.x) + step.y - push(x)) / 2, cell.floor};
}

template <class Range, class Value>
bool holds(const Range& range, const Value& value) {
  return std::find(range.begin(), range.end(), value) != range.end();
}

}  // namespace

bool PlainWorld::has(Cell cell) const {
  const auto floor = floors.find(cell.floor);
  if (floor == floors.end() || unloaded.contains(cell)) return false;
  const Rect bounds = floor->second.bounds;
  const bool odd = (cell.x + cell.y) % 2 != 0;
  if (grid.layout == (odd ? Layout::hex_doubled_even : Layout::hex_doubled_odd)) return false;
  return cell.x >= bounds.x && cell.y >= bounds.y && cell.x < bounds.x + bounds.width &&
         cell.y < bounds.y + bounds.height;
}

int& PlainWorld::terrain(Cell cell) {
  Floor& floor = floors.at(cell.floor);
  return floor.terrain[(cell.y - floor.bounds.y) * floor.bounds.width + cell.x - floor.bounds.x];
}

std::vector<Cell> PlainWorld::cells() const {
  std::vector<Cell> all;
  for (const auto& [number, floor] : floors) {
    for (int y = 0; y < floor.bounds.height; ++y) {
      for (int x = 0; x < floor.bounds.width; ++x) {
        const Cell cell{floor.bounds.x + x, floor.bounds.y + y, number};
        if (has(cell)) all.push_back(cell);
      }
    }
  }
  return all;
}

StepLengths PlainWorld::lengths() const {
  const bool four_way = mover.neighbourhood.value_or(grid.neighbourhood) == Neighbourhood::four;
  return grid.is_hex() || four_way ? StepLengths{1, 1} : mover.lengths.value_or(grid.lengths);
}

Cell PlainWorld::moved(Cell cell, Offset offset) const {
  if (grid.is_staggered()) return moved_on_diamonds(grid.layout, cell, offset);
  Cell to{cell.x + offset.x, cell.y + offset.y, cell.floor};
  switch (grid.layout) {
    case Layout::hex_odd_r: to.x += floor_half(to.y) - floor_half(cell.y); break;
    case Layout::hex_even_r: to.x += ceil_half(to.y) - ceil_half(cell.y); break;
    case Layout::hex_odd_q: to.y += floor_half(to.x) - floor_half(cell.x); break;
    case Layout::hex_even_q: to.y += ceil_half(to.x) - ceil_half(cell.x); break;
    case Layout::hex_doubled_odd:
    case Layout::hex_doubled_even: to.x += offset.x + offset.y; break;
    default: break;
  }
  if (grid.wrap == Wrap::none) return to;
  const Rect bounds = floors.at(cell.floor).bounds;
  if (grid.wrap != Wrap::y) to.x = wrap(to.x, bounds.x, bounds.width);
  if (grid.wrap != Wrap::x) to.y = wrap(to.y, bounds.y, bounds.height);
  return to;
}

std::vector<Offset> PlainWorld::sides() const {
  if (!grid.is_hex()) return {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  return {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}};
}

int PlainWorld::crawl_factor() const {
  if (!mover.body || (mover.body->width <= 1500 && mover.body->height <= 1200)) return 1;
  return !mover.body->flies && mover.body->width <= 1300 && mover.body->height <= 1600 ? 2 : 0;
}

std::int64_t PlainWorld::length_of(const Way& way) const {
  if (way.length != 0) return way.length;
  if (way.kind == WayKind::portal) return 2000 * way.steps;
  const auto elevation = [&](int floor) {
    return elevations.contains(floor) ? elevations.at(floor) : -4000 * floor;
  };
  const int span = way.from.floor == way.to.floor
                       ? 2000 * grid.distance(way.from, way.to, floors.at(way.to.floor).bounds)
                       : std::abs(elevation(way.from.floor) - elevation(way.to.floor));
  return way.kind == WayKind::stairs ? std::max(span, 2000 * way.steps) : span;
}

std::optional<std::int64_t> PlainWorld::steps_through(const Way& way) const {
  const bool is_shut = way.cover == Cover::shut;
  if (holds(mover.shuns, way.kind) || (is_shut && !mover.body)) return std::nullopt;
  if (!mover.body) return way.steps;
  const Body& body = *mover.body;
  if (way.opening != 0 && body.width > way.opening) return std::nullopt;
  if (is_shut && (body.flies || !body.opens_hatches)) return std::nullopt;

  std::int64_t tenths = 10 * body.move_speed;  // Of a millimetre a second.
  std::int64_t delay = is_shut ? 1000 : 0;
  if (way.kind == WayKind::duct || way.kind == WayKind::vent) {
    if (is_shut || crawl_factor() == 0) return std::nullopt;
    tenths = body.flies ? 5 * body.climb_speed : tenths / crawl_factor();
  } else if (way.kind == WayKind::ladder) {
    if (!body.flies && !body.climbs) return std::nullopt;
    tenths = 10 * body.climb_speed;
  } else if (way.kind == WayKind::spiral) {
    tenths = 6 * body.move_speed;
  } else if (way.kind == WayKind::pit) {
    if (body.flies || !body.drops) return std::nullopt;
    tenths = 80'000;
  } else if (way.kind == WayKind::lift) {
    if (body.flies || (way.opening == 0 && body.width > 1180)) return std::nullopt;
    tenths = 20'000;
    delay = 2000;
  }
  const std::int64_t time = delay + (length_of(way) * 10'000 + tenths - 1) / tenths;
  return std::max<std::int64_t>((time * body.move_speed + 1'000'000) / 2'000'000, 1);
}

int PlainWorld::cell_cost(Cell cell) const {
  if (!has(cell)) return 0;
  const int id = const_cast<PlainWorld&>(*this).terrain(cell);
  int cost = id;
  for (const TerrainCost listed : mover.costs)
    cost = int(listed.terrain) == id ? listed.cost : cost;
  return crawls.contains(cell) ? std::min(cost * crawl_factor(), 65535) : cost;
}

std::int64_t PlainWorld::layer_cost(Cell cell) const {
  std::int64_t sum = 0;
  for (const std::vector<LayerWeight>* named : {&mover.layers, &overlay.layers}) {
    for (const auto& [id, weight] : *named) {
      if (!cost_layers.contains(id)) continue;
      const Layer& layer = cost_layers.at(id);
      const int value = layer.cells.contains(cell) ? layer.cells.at(cell) : layer.elsewhere;
      if (value == forbidden) return forbidden;
      sum += std::int64_t{weight} * value;
    }
  }
  return sum;
}

int PlainWorld::height(Cell position) const {
  int highest = -max_height;
  for (const Cell cell : covered(position))
    highest = std::max(highest, heights.contains(cell) ? heights.at(cell) : 0);
  return highest;
}

int PlainWorld::crossing(Cell from, Offset step) const {
  const Cell to = moved(from, step);
  if (!has(to)) return 0;
  const auto side = [&](Cell a, Cell b) {
    return side_costs.contains({a, b}) ? side_costs.at({a, b}) : 0;
  };
  if (grid.is_hex() || step.x == 0 || step.y == 0) return side(from, to);
  int dearer = 0;
  for (const Cell halfway : {moved(from, {step.x, 0}), moved(from, {0, step.y})})
    dearer = std::max(dearer, side(from, halfway) + side(halfway, to));
  return dearer;
}

int PlainWorld::own_entry(Cell cell) const {
  int dearest = 0;
  for (const Offset part : mover.footprint) {
    const Cell covered = moved(cell, part);
    const int cost = cell_cost(covered);
    const std::int64_t extra = cost_layers.empty() ? 0 : layer_cost(covered);
    if (cost == 0 || extra == forbidden) return 0;
    dearest = std::max(dearest, cost + int(extra));
    if (barred.empty() || mover.footprint.size() == 1) continue;
    for (const Offset side : sides()) {
      const Cell other = moved(covered, side);
      const bool is_inside = holds(mover.footprint, Offset{part.x + side.x, part.y + side.y});
      if (is_inside && barred.contains({covered, other}) && barred.contains({other, covered}))
        return 0;
    }
  }
  return dearest;
}

bool PlainWorld::covers(Cell position, Cell cell) const {
  return std::any_of(mover.footprint.begin(), mover.footprint.end(),
                     [&](Offset part) { return moved(position, part) == cell; });
}

int PlainWorld::entry(Cell cell) const {
  int cost = has(cell) ? own_entry(cell) : 0;
  if (cost == 0) return 0;
  for (const Cell blocked : overlay.blocked) {
    if (covers(cell, blocked)) return 0;
  }
  for (const Surcharge& surcharge : overlay.dearer) {
    if (covers(cell, surcharge.cell)) cost += surcharge.extra;
  }
  return cost;
}

bool PlainWorld::is_cell_barred(Cell from, Offset step) const {
  const Cell to = moved(from, step);
  if (barred.empty() || !has(from) || !has(to)) return false;
  if (grid.is_hex() || step.x == 0 || step.y == 0) return barred.contains({from, to});
  for (const Cell halfway : {moved(from, {step.x, 0}), moved(from, {0, step.y})}) {
    if (barred.contains({from, halfway}) || barred.contains({halfway, to})) return true;
  }
  return false;
}

bool PlainWorld::is_barred(Cell position, Offset step) const {
  return !barred.empty() &&
         std::any_of(mover.footprint.begin(), mover.footprint.end(),
                     [&](Offset part) { return is_cell_barred(moved(position, part), step); });
}

std::vector<Offset> PlainWorld::steps() const {
  std::vector<Offset> all = sides();
  if (!grid.is_hex() && mover.neighbourhood.value_or(grid.neighbourhood) == Neighbourhood::eight)
    all.insert(all.end(), {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}});
  return all;
}

bool PlainWorld::passes_corner(int open_sides) const {
  const Corners rule = mover.corners.value_or(grid.corners);
  return open_sides >= (rule == Corners::never ? 2 : rule == Corners::one ? 1 : 0);
}

std::vector<Cell> PlainWorld::covered(Cell position) const {
  std::vector<Cell> body;
  for (const Offset part : mover.footprint) {
    if (has(moved(position, part))) body.push_back(moved(position, part));
  }
  return body;
}

bool PlainWorld::is_beside(Cell position, const std::vector<Cell>& target) const {
  bool touches = false;
  const std::vector<Offset> all_steps = steps();
  for (const Cell own : covered(position)) {
    if (holds(target, own)) return false;
    for (const Offset step : all_steps) {
      if (!holds(target, moved(own, step)) || is_cell_barred(own, step)) continue;
      touches |= grid.is_hex() || step.x == 0 || step.y == 0 ||
                 passes_corner(int(cell_cost(moved(own, {step.x, 0})) != 0) +
                               int(cell_cost(moved(own, {0, step.y})) != 0));
    }
  }
  return touches;
}

std::int64_t PlainWorld::distance(Cell position, const std::vector<Cell>& target) const {
  Grid own_grid = grid;
  own_grid.neighbourhood = mover.neighbourhood.value_or(grid.neighbourhood);
  std::int64_t least = never;
  for (const Cell own : covered(position)) {
    for (const Cell theirs : target) {
      if (own.floor != theirs.floor) continue;
      least = std::min<std::int64_t>(least,
                                     own_grid.distance(own, theirs, floors.at(own.floor).bounds));
    }
  }
  return least;
}

std::vector<PlainMove> PlainWorld::moves(Cell from, bool into_blocked) const {
  const bool is_square = !grid.is_hex();
  const bool is_standing = entry(from) != 0;
  const Climbing& climbing = mover.climbing;
  const bool flies = climbing.flies || (mover.body && mover.body->flies);
  const bool climbs = !flies && !heights.empty();
  std::vector<PlainMove> found;
  for (const Offset step : steps()) {
    const Cell to = moved(from, step);
    if (!has(to) || to == from || is_barred(from, step)) continue;
    const int cost = entry(to);
    if (cost == 0 && !(into_blocked && is_standing)) continue;
    const bool is_diagonal = is_square && step.x != 0 && step.y != 0;
    const auto are_known = [&](Cell one, Cell other) {
      const auto is_unknown = [&](Cell cell) { return unknown.contains(cell); };
      return unknown.empty() || (std::ranges::none_of(covered(one), is_unknown) &&
                                 std::ranges::none_of(covered(other), is_unknown));
    };
    const auto rise = [&](Cell low, Cell high) {
      return climbs && are_known(low, high) ? height(high) - height(low) : 0;
    };
    const int max_up = climbing.max_up.value_or(1 << 20);
    const int gain = rise(from, to);
    if (gain > max_up || -gain > climbing.max_down.value_or(1 << 20)) continue;
    if (is_diagonal) {
      const auto is_open = [&](Cell corner) {
        return int(own_entry(corner) != 0 &&
                   std::min(rise(from, corner), rise(to, corner)) <= max_up);
      };
      if (!passes_corner(is_open(moved(from, {step.x, 0})) + is_open(moved(from, {0, step.y}))))
        continue;
    }
    int side = 0;
    if (!flies && !side_costs.empty() && are_known(from, to)) {
      for (const Cell cell : covered(from)) side = std::max(side, crossing(cell, step));
    }
    const std::int64_t toll =
        side + std::int64_t{gain} * (gain > 0 ? climbing.up_cost : -climbing.down_cost);
    const std::int64_t length = is_diagonal ? lengths().diagonal : lengths().straight;
    found.push_back(
        {to, length, length * std::max(cost, 1) + toll * lengths().straight, step, toll});
  }
  for (const auto& [id, way] : ways) {
    const bool goes_back = !way.one_way && way.kind != WayKind::pit;
    if (!is_standing || (way.from != from && !(goes_back && way.to == from))) continue;
    const Cell to = way.from == from ? way.to : way.from;
    const std::optional<std::int64_t> price = steps_through(way);
    if (to == from || entry(to) == 0 || !price || holds(overlay.closed_ways, id)) continue;
    if (overlay.only_floor && (to.floor != *overlay.only_floor || from.floor != to.floor)) continue;
    found.push_back({to, 0, *price * lengths().straight});
  }
  return found;
}

PlainCosts::PlainCosts(const PlainWorld& world) {
  for (const auto& [number, floor] : world.floors) {
    floors_[number] = {floor.bounds, costs_.size()};
    costs_.resize(costs_.size() + floor.terrain.size(), never);
  }
}

std::size_t PlainCosts::index(Cell cell) const {
  const auto& [bounds, start] = floors_.at(cell.floor);
  return start + (cell.y - bounds.y) * bounds.width + cell.x - bounds.x;
}

PlainCosts plain_dijkstra(const PlainWorld& world, const std::vector<Goal>& goals, Flow flow,
                          int scale) {
  PlainCosts costs(world);
  std::vector<std::vector<PlainMove>> arriving(flow == Flow::towards ? costs.size() : 0);
  if (flow == Flow::towards) {
    for (const Cell cell : world.cells()) {
      if (world.entry(cell) == 0) continue;
      for (const PlainMove& move : world.moves(cell, true))
        arriving[costs.index(move.to)].push_back({cell, move.length, move.cost});
    }
  }

  using Entry = std::pair<std::int64_t, Cell>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  const auto offer = [&](Cell cell, std::int64_t cost) {
    if (cost < costs[cell]) queue.push({costs[cell] = cost, cell});
  };
  for (const Goal& goal : goals) {
    if (world.has(goal.cell) &&
        world.overlay.only_floor.value_or(goal.cell.floor) == goal.cell.floor)
      offer(goal.cell, goal.start);
  }
  while (!queue.empty()) {
    const auto [cost, cell] = queue.top();
    queue.pop();
    if (cost > costs[cell]) continue;
    for (const PlainMove& move :
         flow == Flow::towards ? arriving[costs.index(cell)] : world.moves(cell)) {
      offer(move.to, cost + move.cost * scale);
    }
  }
  return costs;
}

}  // namespace gridwend::test
