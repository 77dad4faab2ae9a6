#pragma once

#include "base/memory.hpp"
#include "field/goal_map.hpp"
#include "gridwend/crowd/crowd.hpp"
#include "gridwend/path/finder.hpp"
#include "world/graph.hpp"
#include "world/proximity.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail {

struct Plan;
class RouteSearch;

/// An agent's slot plus one.
using AgentIndex = std::uint32_t;
inline constexpr AgentIndex no_agent = 0;

/// Time on a crowd's clock.
using Ticks = std::int64_t;
inline constexpr Ticks ticks_per_step = 1 << 16;

/// What the agents of one mover and one list of cost layers share. It is derived from the world,
/// and goes with the last of them.
struct MoverData {
  /// `searcher` is a finder for the mover.
  MoverData(const WorldState& world, MoverId mover, bool as_point,
            std::span<const LayerWeight> layers, std::shared_ptr<Finder> searcher);

  static std::shared_ptr<Finder> make_finder(const WorldState& world, MoverId mover) {
    return make_counted<Finder>(Finder(world, mover));
  }

  /// Returns the moves under its layers.
  const Graph& steered() const { return layered != nullptr ? *layered : graph; }
  /// It grows with every edit that may change those.
  std::uint64_t revision() const {
    return graph.layer().log().revision() +
           (layered != nullptr ? graph.atlas().cost_layers().revision : 0);
  }

  /// Calls `visit(cell)` for each cell that the body covers, always in the same order.
  template <class Visit>
  void for_each_cell(CellId position, Visit&& visit) const {
    if (!is_large) return static_cast<void>(visit(position));
    const bool is_in_block = column_of(position) + low.x >= 0 && row_of(position) + low.y >= 0 &&
                             column_of(position) + high.x < block_side &&
                             row_of(position) + high.y < block_side;
    if (!is_rigid || !is_in_block)
      return Proximity(graph.layer()).for_each_covered(position, visit);
    for (const int step : index_steps) visit(position + step);
  }

  /// The length of the longer side of the box round the footprint.
  int side() const { return std::max(high.x - low.x, high.y - low.y) + 1; }

  /// The finder's search, which a budget may have paused.
  RouteSearch& search() const { return *finder->search_; }

  Graph graph;           ///< It must not be read once the mover is gone.
  Owned<Graph> layered;  ///< It is null if there are no layers.
  bool is_large = false;
  bool is_rigid = false;  ///< The footprint is stored in the same shape at every position.
  bool is_point = false;  ///< It covers one cell, whatever the footprint.
  Offset low;             ///< The corners of the box round the footprint.
  Offset high;
  Vector<int> index_steps;  ///< From the position to each covered cell, inside a block.
  MoverId id;
  int users = 0;
  Overlay overlay;                 ///< It has the layers.
  std::shared_ptr<Finder> finder;  ///< All who have the mover share one.
};

/// Whether two bodies share a cell.
bool bodies_overlap(const MoverData& first, CellId first_at, const MoverData& second,
                    CellId second_at);

/// An agent's state machine.
///
///                 it has a move to make          it stalls, and a search finds a way round
///     resting  ------------------------>  travelling  ------------------------>  detouring
///              <------------------------   |  ^  |  ^ <------------------------
///                      it has none         |  |  |  |     the detour ends or is barred
///                                          |  |  |  |
///       it stalls, and a search finds how  |  |  |  |  it stalls, and a search finds no way
///       to pass the agent in its way       v  |  v  |  to pass; back once something has changed
///                                  manoeuvring    blocked
///
/// An agent is stalled for as long as it gets no nearer its goal than it has been. Most stalls end
/// in `travelling`, where they make an agent keep right, keep clear and jitter (choices.cpp). A new
/// order puts an agent back in `resting`, and so does losing its route.
enum class Phase : std::uint8_t { resting, travelling, detouring, manoeuvring, blocked };

/// What kept an agent from the move that it wanted.
enum class Hold : std::uint8_t {
  none,
  queued,     ///< One that is going the same way, and will move on.
  settled,    ///< One that is there to stay, or a queue behind such a one.
  contested,  ///< One that wants the same ground for another purpose.
};

/// How far an agent's move in this step is decided.
enum class Stance : std::uint8_t {
  open,
  held,    ///< It makes no move of its own, but may yet be pushed.
  moving,  ///< It has claimed the cells at `to`.
  fixed,
};

/// What is known of an agent for the length of one step. Only `blocker` outlasts it, for the
/// reports of the steps that the agent sleeps through.
struct Intent {
  std::uint32_t turn = 0;    ///< The rest is for this turn.
  CellId wish = no_cell_id;  ///< Its move if it were alone.
  CellId to = no_cell_id;
  CellId exit = no_cell_id;  ///< At a way that it does not take, the far mouth.
  Cost cost = no_way;        ///< To its goal.
  AgentIndex blocker = no_agent;
  Stance stance = Stance::open;
  Hold hold = Hold::none;
  AgentStatus status = AgentStatus::idle;  ///< If it stays.
  std::uint8_t asks = 0;                   ///< How often others have asked it to move.
  bool is_active = false;                  ///< It tries for its wish without being asked.
  bool yields = false;
  BlockCosts nearby;  ///< Those of its map round it, if they will hold for the whole turn.
};

/// All that an agent remembers of its journey.
struct History {
  /// The first search is made after this many steps of stalling.
  static constexpr std::uint16_t first_search = 2;

  std::uint64_t seniority = 0;  ///< Lower set out earlier; 0 while it rests.
  std::int64_t setback = 0;     ///< The cost of getting back as near to its goal as it has been.
  std::uint16_t stall = 0;      ///< Steps since it was nearer than ever, less those spent resting.
  std::uint16_t search_at = first_search;
  Phase phase = Phase::resting;
  Hold hold = Hold::none;  ///< The last that it met during this stall.
  /// By phase: its trail, its manoeuvre, or the crowd's change counter when it was blocked.
  std::uint32_t detail = 0;
};

/// What an agent that waits for the budget remembers, in case its map is undone as fast as it is
/// made.
struct BudgetClaim {
  static constexpr int setbacks_per_doubling = 8;
  static constexpr int most_setbacks = 30 * setbacks_per_doubling;

  std::uint64_t ticket = 0;  ///< Its place in the queue; 0 if it does not wait.
  Cost farthest = std::numeric_limits<Cost>::min();  ///< That its map has been final to.
  std::uint16_t upsets = 0;                          ///< Its map's, when the budget last ran out.
  std::uint16_t setbacks = 0;  ///< How often those have kept the map from getting farther.
};

/// One agent. Apart from `intent`, and from the two pointers that stand for its order and its
/// mover, this is plain data that decides what happens next.
struct AgentState {
  AgentIndex index() const { return id.slot + 1; }
  /// Whether an ally can ever move it.
  bool can_yield() const { return agent.pushable && agent.speed > 0; }
  /// Whether its body has only a way on and a way back.
  bool is_in_corridor() const {
    return std::popcount(mover->graph.layer().block(block_of(at)).moves[outgoing][index_of(at)]) <=
           2;
  }
  /// Whether it is at rest, in a world that has not changed since.
  bool is_still() const { return still_at != 0 && still_at == mover->revision() + 1; }
  void set_still(bool is_at_rest) { still_at = is_at_rest ? mover->revision() + 1 : 0; }
  /// Whether it is stalled among strangers.
  bool is_hot() const {
    return history.hold == Hold::contested && history.phase == Phase::travelling;
  }

  CellId at = no_cell_id;  ///< It is `no_cell_id` off the map, and in a vacant slot.
  Intent intent;
  Plan* plan = nullptr;
  MoverData* mover = nullptr;
  History history;

  AgentStatus status = AgentStatus::idle;
  bool is_large = false;
  bool is_ghost = false;  ///< It has a position, but takes up no cells.
  bool is_ranked = false;
  /// It is off the map only because its land was unloaded, and then lost its ids.
  bool is_parked = false;
  /// If it is at rest for as long as the world stays the same, its mover's revision plus one.
  std::uint64_t still_at = 0;
  CellId from = no_cell_id;  ///< Where its last move began.
  Ticks move_end = 0;        ///< It can make no other move before this.
  Ticks wakes_at = 0;        ///< It has looked for a move, and does not look again before this.
  Ticks move_start = 0;
  Ticks stride = ticks_per_step;  ///< The time of a plain move.

  Agent agent;
  AgentId id;
  Cell cell;
  std::uint32_t floor_born = 0;
  BudgetClaim claim;
  Offset place;  ///< In its group's formation.
};

/// Who decides first. It never depends on where the two are stored.
inline bool outranks(const AgentState& a, const AgentState& b) {
  if (a.agent.priority != b.agent.priority) return a.agent.priority > b.agent.priority;
  if (a.agent.pushable != b.agent.pushable) return b.agent.pushable;
  return a.history.seniority - 1 < b.history.seniority - 1;  // 0 comes last.
}

}  // namespace gridwend::detail
