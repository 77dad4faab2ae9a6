// Floods find where the mover gets to and where it gets back from. A mover of one cell then
// searches on from all that the large one covers. Wherever it comes to room for the large one, its
// trail is a gap, and the large one is flooded on from there, so gaps behind gaps are found too.
// Each cell is visited a fixed number of times.

#include "world/level_check.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "world/graph.hpp"
#include "world/proximity.hpp"
#include "world/world_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

class LevelCheck {
 public:
  LevelCheck(const MoveLayer& mover, const MoveLayer& single_cell)
      : atlas_(mover.atlas()),
        mover_(mover),
        body_(mover),
        single_(single_cell),
        single_body_(single_cell),
        flags_(std::size_t{atlas_.block_count()} * block_cells) {}

  std::vector<Finding> findings;

  void explore(std::span<const CellId> starts) {
    Vector<CellId> positions;
    for (const CellId start : starts) add_positions(start, positions);
    flood(positions, outgoing, visited, [&](CellId cell) { flags_[cell] |= reached; });
    flood(positions, incoming, returning, [&](CellId cell) { flags_[cell] |= safe; });
    if (!body_.is_single_cell()) find_gaps(starts);
  }

  void check_place(const NamedCell& place) {
    ShortList<CellId, 8> goals;
    if (const CellId cell_id = atlas_.find(place.cell); cell_id != no_cell_id) {
      goals.push_back(cell_id);
      if (single_.entry(cell_id) == 0) goals = single_body_.touching(cell_id, incoming);
    }
    const auto any_has = [&](Flag flag) {
      return std::ranges::any_of(goals, [&](CellId goal) { return has(goal, flag); });
    };
    if (any_has(reached)) return;
    findings.push_back({FindingKind::unreachable_place, {place.cell}, std::string(place.name)});
    if (any_has(beyond_gap)) return;
    const CellId* goal =
        std::ranges::find_if(goals, [&](CellId each) { return has(each, searched); });
    if (goal == goals.end()) return;
    Trail trail = trail_to(*goal);
    if (trail.is_new) findings.push_back({FindingKind::narrow_gap, std::move(trail.cells)});
  }

  void find_areas(int min_area) {
    atlas_.for_each_floor([&](const Floor& floor) {
      const auto look_at = [&](Lattice::Run run) {
        for (Coords at = run.first; at.x < run.first.x + run.count; ++at.x) {
          const CellId cell_id = floor.cell_id(at);
          if (has(cell_id, grouped) || !fault_at(cell_id)) continue;
          Finding area = area_around(cell_id);
          if (area.kind == FindingKind::trap || std::ssize(area.cells) >= min_area)
            findings.push_back(std::move(area));
        }
      };
      floor.for_each_run(floor.lattice.bounds(), look_at);
    });
  }

 private:
  enum Flag : std::uint8_t {
    // Of positions.
    visited = 1,
    returning = 2,
    // Of cells.
    reached = 4,      ///< The mover covers it on some route from a start.
    safe = 8,         ///< The mover covers it on some route to a start.
    beyond_gap = 16,  ///< The mover would cover it if the gaps were wider.
    searched = 32,    ///< The mover of one cell gets to it.
    in_gap = 64,
    grouped = 128,
  };

  struct Trail {
    std::vector<Cell> cells;
    bool is_new = false;  ///< It does not branch off a gap that has been listed.
  };

  bool has(CellId cell_id, unsigned any_flag) const { return (flags_[cell_id] & any_flag) != 0; }

  /// Whether the flag was not set before.
  bool claim(CellId cell_id, Flag flag) {
    const bool is_new = !has(cell_id, flag);
    flags_[cell_id] |= flag;
    return is_new;
  }

  /// The start itself if the mover fits there, or else a position at which it covers the start.
  void add_positions(CellId start, Vector<CellId>& positions) {
    const CellId position = mover_.entry(start) != 0 ? start : room_over(start);
    if (position != no_cell_id) return positions.push_back(position);
    findings.push_back({FindingKind::blocked_start, {atlas_.cell(start)}});
    for (const Move& escape : mover_.moves_of_blocked(start, outgoing))
      positions.push_back(escape.other);
  }

  /// A position over `cell` that the mover fits on and has not visited, or `no_cell_id`.
  CellId room_over(CellId cell) const {
    CellId found = no_cell_id;
    body_.for_each_position_over(cell, [&](CellId position) {
      if (found == no_cell_id && mover_.entry(position) != 0 && !has(position, visited))
        found = position;
    });
    return found;
  }

  template <class Cover>
  void flood(Vector<CellId> open, Sense sense, Flag flag, Cover&& cover) {
    std::erase_if(open, [&](CellId position) { return !claim(position, flag); });
    while (!open.empty()) {
      const CellId position = open.back();
      open.pop_back();
      body_.for_each_covered(position, cover);
      mover_.for_each_move(position, sense, [&](const Move& move) {
        if (claim(move.other, flag)) open.push_back(move.other);
      });
    }
  }

  void find_gaps(std::span<const CellId> starts) {
    came_from_.assign(flags_.size(), no_cell_id);
    Vector<CellId> queue;
    const auto search_from = [&](CellId cell) {
      if (claim(cell, searched)) queue.push_back(cell);
    };
    for (CellId cell = 0; cell < flags_.size(); ++cell) {
      if (has(cell, reached)) search_from(cell);
    }
    std::ranges::for_each(starts, search_from);
    for (std::size_t next = 0; next < queue.size();) {
      const CellId cell = queue[next++];
      single_.for_each_move(cell, outgoing, [&](const Move& move) {
        if (has(move.other, searched)) return;
        came_from_[move.other] = cell;
        search_from(move.other);
        const CellId room = room_over(move.other);
        if (room == no_cell_id) return;
        // A door in a thin wall has no cell of its own, so the cells on both sides stand for it.
        std::vector<Cell> gap = trail_to(cell).cells;
        if (gap.empty()) gap = {atlas_.cell(cell), atlas_.cell(move.other)};
        findings.push_back({FindingKind::narrow_gap, std::move(gap)});
        flood({room}, outgoing, visited, [&](CellId covered) {
          flags_[covered] |= beyond_gap;
          search_from(covered);
        });
      });
    }
  }

  /// The cells on the way to `end` since the last that the large mover covers.
  Trail trail_to(CellId end) {
    Trail trail;
    for (; end != no_cell_id && !has(end, reached | beyond_gap | in_gap); end = came_from_[end]) {
      flags_[end] |= in_gap;
      trail.cells.push_back(atlas_.cell(end));
    }
    std::ranges::reverse(trail.cells);
    trail.is_new = !trail.cells.empty() && (end == no_cell_id || !has(end, in_gap));
    return trail;
  }

  /// A nook that is merely too small for the mover is no fault.
  std::optional<FindingKind> fault_at(CellId cell) const {
    if (has(cell, reached))
      return has(cell, safe) ? std::nullopt : std::optional(FindingKind::trap);
    if (single_.entry(cell) == 0 || (has(cell, searched) && !has(cell, beyond_gap))) return {};
    return FindingKind::unreachable_area;
  }

  Finding area_around(CellId first) {
    Finding area{*fault_at(first)};
    claim(first, grouped);
    for (Vector<CellId> open{first}; !open.empty();) {
      const CellId cell = open.back();
      open.pop_back();
      area.cells.push_back(atlas_.cell(cell));
      for (const Sense sense : {outgoing, incoming}) {
        single_.for_each_move(cell, sense, [&](const Move& move) {
          if (fault_at(move.other) == area.kind && claim(move.other, grouped))
            open.push_back(move.other);
        });
      }
    }
    return area;
  }

  const Atlas& atlas_;
  Graph mover_;
  Proximity body_;
  Graph single_;
  Proximity single_body_;
  Vector<std::uint8_t> flags_;  ///< By `CellId`.
  Vector<CellId> came_from_;    ///< In the search for gaps.
};

}  // namespace

std::string_view to_string(FindingKind kind) {
  constexpr std::array<std::string_view, 5> names{"blocked_start", "unreachable_place",
                                                  "unreachable_area", "trap", "narrow_gap"};
  return std::size_t(kind) < names.size() ? names[std::size_t(kind)] : "unknown";
}

Result<std::vector<Finding>> detail::check_world(const World& level, const Mover& mover,
                                                 std::span<const Cell> from,
                                                 std::span<const NamedCell> places, int min_area) {
  if (from.empty()) return fail(ErrorCode::invalid_argument, "a check needs a cell to start from");
  GW_TRY(check_between("min_area", min_area, 1, {}));
  World world = level.clone();
  const Result<MoverId> whole = world.add_mover(mover);
  if (!whole) return whole.error();
  Mover single_cell = mover;
  single_cell.footprint = {{0, 0}};
  const Result<MoverId> single = mover.footprint.size() == 1 ? whole : world.add_mover(single_cell);
  if (!single) return single.error();

  const WorldState& state = WorldState::of(world);
  Vector<CellId> starts;
  for (const Cell cell : from) {
    const Result<CellId> start = state.atlas.locate(cell, "start");
    if (!start) return start.error();
    starts.push_back(*start);
  }
  LevelCheck check(*state.find_layer(*whole), *state.find_layer(*single));
  check.explore(starts);
  for (const NamedCell& place : places) check.check_place(place);
  check.find_areas(min_area);
  std::ranges::stable_sort(check.findings, {}, &Finding::kind);
  return std::move(check.findings);
}

}  // namespace gridwend
