#include "path/jump_search.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "path/jump_search.cpp"
#include <hwy/foreach_target.h>

#include "field/heuristic-inl.hpp"
#include "path/jump_scan-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwend::detail::HWY_NAMESPACE {

/// A diagonal is put off once routes along it are this many steps dearer than its node's f-cost.
constexpr int postpone_after = 24;

/// A search asks the landmarks only once it has expanded this many nodes.
constexpr int nodes_before_landmarks = 12;

/// A quadrant has bit 0 if it lies to the west, and bit 1 if to the north.
constexpr unsigned all_quadrants = 0xF;

template <bool IsTiled>
class JumpPointSearch {
 public:
  HWY_INLINE JumpPointSearch(JumpFrontier& frontier, BlockSearch& block_search, CellId from,
                             CellId to, const LandmarkTable* landmarks)
      : frontier_(frontier),
        block_search_(block_search),
        floor_(block_search.graph().atlas().floor_of(from)),
        summary_(block_search.graph().layer().summary(floor_.number)),
        straight_(block_search.graph().length(east) * block_search.graph().layer().cheapest()),
        slant_(block_search.graph().length(south_east) * block_search.graph().layer().cheapest() -
               straight_),
        start_(block_search.graph().atlas().coords(from)),
        goal_(block_search.graph().atlas().coords(to)),
        goal_cell_id_(to),
        landmarks_(landmarks) {}

  /// Returns the cost of a cheapest route, or `no_way`. Scans are cut short at `reach_` cells, and
  /// the search starts again with four times that if a cheaper route might lie beyond.
  HWY_INLINE Cost run(Cost limit) {
    for (reach_ = 2 * std::max(std::abs(start_.x - goal_.x), std::abs(start_.y - goal_.y)) +
                  BitLines::strip_step;
         ; reach_ *= 4) {
      best_ = limit + 1;
      beyond_reach_ = no_way;
      search();
      if (best_ <= beyond_reach_) return best_ <= limit ? best_ : no_way;
    }
  }

  /// Lists the cells of the route. A node is reached from its parent by diagonal steps and then
  /// straight ones.
  HWY_INLINE void list_cells(std::vector<Cell>& cells) const {
    int count = 1;
    Coords end = goal_;
    for (std::uint32_t node = last_node_; node != 0; node = frontier_[node].parent) {
      const Coords coords = frontier_[node].coords;
      count += std::max(std::abs(coords.x - end.x), std::abs(coords.y - end.y));
      end = coords;
    }
    cells.resize(count);
    Cell* out = &cells.back();
    const Lattice& lattice = floor_.lattice;
    const Hex origin = lattice.grid().to_hex(lattice.to_cell({}, 0));
    const auto axial = [&](Coords coords) HWY_ATTR {
      return Cell{origin.q + coords.x, origin.r + coords.y, floor_.number};
    };
    *out = axial(goal_);
    for (std::uint32_t node = last_node_; node != 0; node = frontier_[node].parent) {
      const Cell from = axial(frontier_[node].coords);
      const Offset size{std::abs(out->x - from.x), std::abs(out->y - from.y)};
      const Offset sign{out->x < from.x ? -1 : 1, out->y < from.y ? -1 : 1};
      const int steps = std::max(size.x, size.y);
      out -= steps;
      for (int i = 0; i < steps; ++i)
        out[i] = {from.x + sign.x * std::min(i, size.x), from.y + sign.y * std::min(i, size.y),
                  from.floor};
    }
    if (!lattice.is_turned()) return;
    for (Cell& cell : cells) cell = lattice.grid().to_cell({cell.x, cell.y}, cell.floor);
  }

 private:
  using Node = JumpFrontier::Node;
  using Scan = JumpScan<IsTiled>;
  using Findings = typename Scan::Findings;

  HWY_INLINE Cost cost_of(int across, int down) const {
    return straight_ * std::max(across, down) + slant_ * std::min(across, down);
  }

  HWY_INLINE Cost direct_cost(Coords coords) const {
    return cost_of(std::abs(coords.x - goal_.x), std::abs(coords.y - goal_.y));
  }

  HWY_INLINE Cost landmark_bound(Coords coords) const {
    using LandmarkCosts = Row<LandmarkCost>;
    const CellId cell_id = floor_.cell_id(coords);
    const CellLandmarkCosts* corner = landmarks_->corner_at(cell_id);
    if (corner == nullptr || block_of(cell_id) == block_of(goal_cell_id_)) return 0;
    LandmarkCosts gaps = LandmarkCosts::all(0);
    for (int i = 0; i < most_landmarks; i += block_side) {
      gaps = max(gaps, outside(LandmarkCosts::load(corner->landmark_costs + i),
                               LandmarkCosts::load(bounds_.low.landmark_costs + i),
                               LandmarkCosts::load(bounds_.high.landmark_costs + i)));
    }
    return Cost{highest(gaps)} << landmarks_->shift;
  }

  HWY_INLINE void search() {
    frontier_.reset(int(std::bit_width(unsigned(straight_))), direct_cost(start_));
    frontier_.reserve(1);
    frontier_.add({start_, 0, direct_cost(start_), 0, all_quadrants});
    for (int expanded = 1;; ++expanded) {
      const std::uint32_t index = frontier_.take(std::min(best_, beyond_reach_));
      if (index == 0) return;
      const Node node = frontier_[index];
      frontier_[index].quadrants = 0;
      for (const int quadrant : Bits(node.quadrants)) scan_quadrant(node, index, quadrant);
      if (expanded == nodes_before_landmarks && landmarks_ != nullptr && !has_bounds_)
        take_up_landmarks();
    }
  }

  HWY_NOINLINE void take_up_landmarks() {
    has_bounds_ = landmarks_->find_bounds(block_search_, goal_cell_id_, bounds_);
    if (!has_bounds_) return;
    frontier_.reorder([this](const Node& node) HWY_ATTR {
      return std::max(node.f_cost, node.cost + landmark_bound(node.coords));
    });
  }

  HWY_INLINE void scan_quadrant(const Node& node, std::uint32_t index, int quadrant) {
    const Offset heading{1 - 2 * (quadrant & 1), 1 - (quadrant & 2)};
    Coords coords = node.coords;
    Cost cost = node.cost;
    while (scan_steps(coords, cost, index, quadrant) == scan_lanes) {
      coords = coords + Offset{scan_lanes * heading.x, scan_lanes * heading.y};
      cost += scan_lanes * (straight_ + slant_);
      const Cost f_cost = cost + direct_cost(coords);
      if (f_cost >= best_) return;
      if (f_cost > node.f_cost + postpone_after * straight_)
        return frontier_.add({coords, cost, f_cost, index, bit(quadrant)});
    }
  }

  /// Scans along both axes from eight steps of a diagonal. Returns how many steps it can go on by.
  HWY_INLINE int scan_steps(Coords coords, Cost cost, std::uint32_t parent, int quadrant) {
    const int westward = quadrant & 1;
    const int northward = quadrant >> 1;
    const BitLines& rows = summary_.lines(0, westward);
    const BitLines& columns = summary_.lines(1, northward);
    Scan across(rows, along(rows, coords.x, westward), coords.y, northward);
    Scan down(columns, along(columns, coords.y, northward), coords.x, westward);
    const int clear = across.clear_steps();
    // Each cell of the diagonal gets a lane for its row and one for its column.
    const int steps = std::min(clear + 1, scan_lanes);
    const unsigned lanes = across.lanes_of(steps) | down.lanes_of(steps) << scan_lanes;
    across.begin();
    down.begin();
    if (((across.running() | down.running() << scan_lanes) & lanes) != 0) {
      finish_long_scans(across, lanes, cost);
      finish_long_scans(down, lanes >> scan_lanes, cost);
    }

    const Offset to_goal{flipped(goal_.x - coords.x, westward),
                         flipped(goal_.y - coords.y, northward)};
    // The goal is ahead, and in the row or the column of one of these cells.
    if (unsigned(std::min(to_goal.x, to_goal.y)) < unsigned(steps))
      try_goal(to_goal, cost, parent, quadrant);

    Findings findings[2];
    frontier_.reserve(2 * scan_lanes + 1);  // One more is for a diagonal that is put off.
    for (const int lane :
         Bits((across.finish(findings[0]) | down.finish(findings[1]) << scan_lanes) & lanes))
      reach(coords, cost, parent, quadrant, lane / scan_lanes, lane % scan_lanes,
            findings[lane / scan_lanes]);
    return clear;
  }

  HWY_INLINE void finish_long_scans(Scan& jump_scan, unsigned lanes, Cost cost) {
    for (int scanned = BitLines::strip_step; (jump_scan.running() & lanes) != 0;
         scanned += BitLines::strip_step) {
      if (scanned > reach_) {
        beyond_reach_ = std::min(beyond_reach_, cost + scanned * straight_);
        return;
      }
      jump_scan.go_on();
    }
  }

  /// Makes a node of the jump point that one lane found. The node will scan only the quadrants that
  /// lie ahead, on the sides where a wall has just ended.
  HWY_INLINE void reach(Coords from, Cost cost, std::uint32_t parent, int quadrant, int axis,
                        int lane, const Findings& found) {
    const int position = std::countr_zero(found.turns[lane]);
    const int strips = int(found.strips[lane]);
    // The jump point lies `ahead` cells along the scan's axis and `aside` across it. The first
    // `aside` steps are the diagonal's, and its lanes are reversed if it heads for lower lines.
    const int aside = lane ^ ((scan_lanes - 1) & -(quadrant >> (axis ^ 1) & 1));
    const int ahead = strips * BitLines::strip_step + position - found.start;
    // For a scan down a column, this exchanges the two without a branch.
    const int swap = (ahead - aside) & -axis;
    const Coords coords =
        from + Offset{flipped(ahead - swap, quadrant & 1), flipped(aside + swap, quadrant >> 1)};
    cost += straight_ * ahead + slant_ * aside;
    if (!frontier_.offer(coords, cost)) return;

    const std::uint64_t* word = found.words[strips] + lane;
    const auto opens = [position](std::uint64_t beside) {
      return unsigned((beside & ~(beside << 1)) >> position & 1);
    };
    // Bit `axis` of the quadrant is the heading along the scan, which stays. The other bit, `2 -
    // axis`, is set for the side of the lower line.
    const int kept = quadrant & (axis + 1);
    const unsigned quadrants = opens(word[1]) << kept | opens(word[-1]) << (kept | (2 - axis));
    const Cost rest =
        has_bounds_ ? std::max(direct_cost(coords), landmark_bound(coords)) : direct_cost(coords);
    frontier_.add({coords, cost, cost + rest, parent, quadrants});
  }

  /// Tries the goal, whose row or column the diagonal has met. It is reached if the rest of that
  /// line is open.
  HWY_NOINLINE void try_goal(Offset to_goal, Cost cost, std::uint32_t parent, int quadrant) {
    cost += cost_of(to_goal.x, to_goal.y);
    if (cost >= best_) return;
    const int axis = int(to_goal.y > to_goal.x);
    const int backwards = quadrant >> axis & 1;
    const BitLines& lines = summary_.lines(axis, backwards);
    const int end = along(lines, axis == 0 ? goal_.x : goal_.y, backwards);
    for (int at = end - std::abs(to_goal.x - to_goal.y); at < end;) {
      const int skipped = at % BitLines::strip_step;
      const int run = std::countr_one(
          *lines.word<IsTiled>(at / BitLines::strip_step, axis == 0 ? goal_.y : goal_.x) >>
          skipped);
      at += run;
      if (skipped + run < 64 && at < end) return;
    }
    best_ = cost;
    last_node_ = parent;
  }

  /// Negates `value` if `flip` is 1, with no branch.
  static HWY_INLINE int flipped(int value, int flip) { return (value ^ -flip) + flip; }
  /// Returns a cell's place on its line, counted from the other end if `backwards` is 1.
  static HWY_INLINE int along(const BitLines& lines, int at, int backwards) {
    return (at ^ -backwards) + (lines.length() & -backwards);
  }

  JumpFrontier& frontier_;
  BlockSearch& block_search_;
  const Floor& floor_;
  const FloorSummary& summary_;
  const Cost straight_;
  const Cost slant_;  ///< A diagonal step costs this much more than a straight one.
  const Coords start_;
  const Coords goal_;
  const CellId goal_cell_id_;
  const LandmarkTable* landmarks_;
  bool has_bounds_ = false;
  int reach_ = 0;
  Cost beyond_reach_ = no_way;  ///< No route along a scan that was cut short costs less.
  Cost best_ = no_way;
  std::uint32_t last_node_ = 0;  ///< The best route goes from this node to the goal.
  LandmarkBounds bounds_;
};

template <bool IsTiled>
HWY_NOINLINE Cost jump_on(JumpFrontier& frontier, BlockSearch& block_search, CellId from, CellId to,
                          Cost limit, const LandmarkTable* landmarks, std::vector<Cell>& cells) {
  JumpPointSearch<IsTiled> jumper(frontier, block_search, from, to, landmarks);
  const Cost cost = jumper.run(limit);
  if (cost != no_way) jumper.list_cells(cells);
  return cost;
}

Cost jump(JumpFrontier& frontier, BlockSearch& block_search, CellId from, CellId to, Cost limit,
          const LandmarkTable* landmarks, std::vector<Cell>& cells) {
  const bool is_tiled = block_search.graph().atlas().floor_of(from).is_endless();
  return (is_tiled ? jump_on<true> : jump_on<false>)(frontier, block_search, from, to, limit,
                                                     landmarks, cells);
}

}  // namespace gridwend::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridwend::detail {

HWY_EXPORT(jump);

bool JumpSearch::suits(const MoveLayer& layer, const Floor& floor, int distance) {
  // On a short route or a small floor, jumping still wins where there are more corners.
  const FloorSummary& summary = layer.summary(floor.number);
  const FloorSummary::Census& census = summary.census();
  const int corners_a_block = distance <= block_side ? 48 : census.blocks <= 256 ? 22 : 11;
  constexpr int spare_corners = 640;
  // On an endless floor, cells that a route joins are no farther apart than its land can stretch.
  const std::int64_t across_floor =
      4 * BitLines::strip_step + (floor.is_endless()
                                      ? 2 * block_side * census.blocks
                                      : floor.lattice.width() + floor.lattice.height());
  if (floor.is_endless() && across_floor >= 2 * JumpFrontier::longest_side) return false;
  // A floor has lines only if its grid is 8-way, cuts no corners and does not wrap, and a diagonal
  // is dearer than one straight step but cheaper than two.
  return summary.has_lines() && layer.cheapest() == layer.dearest() && census.irregular == 0 &&
         census.linked == 0 && census.corners <= census.blocks * corners_a_block + spare_corners &&
         across_floor * layer.rules().grid.lengths.diagonal * layer.cheapest() < dearest_jump_route;
}

Cost JumpSearch::run(BlockSearch& block_search, CellId from, CellId to, Cost limit,
                     const LandmarkTable* landmarks, std::vector<Cell>& cells) {
  const Floor& floor = block_search.graph().atlas().floor_of(from);
  const BlockId blocks = floor.is_endless() ? block_search.graph().atlas().block_count()
                                            : floor.first_block + floor.slot_count();
  if (landmarks != nullptr && landmarks->corner_index.size() < blocks) landmarks = nullptr;
  return HWY_DYNAMIC_DISPATCH(jump)(frontier_, block_search, from, to,
                                    std::min(limit, dearest_jump_route), landmarks, cells);
}

}  // namespace gridwend::detail
#endif
