#pragma once

#include "gridwend/crowd/crowd.hpp"
#include "gridwend/path/finder.hpp"
#include "world/graph.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail {

class Errand;

/// An agent's slot plus one.
using Who = std::uint32_t;
inline constexpr Who nobody = 0;

/// What the agents of one mover share.
struct Breed {
  Breed(const WorldState& world, MoverId id, const MoveLayer& layer)
      : mover(id), graph(layer), footprint(layer.rules().footprint), finder(world, id) {
    found.cells.reserve(1024);
  }

  MoverId mover;
  Graph graph;  ///< Not to be read once the mover is gone.
  Footprint footprint;
  Finder finder;
  Path found;                        ///< Scratch.
  const Errand* searcher = nullptr;  ///< Whose search the finder has paused.
  bool is_gone = false;
};

/// How far an agent's move in this step is settled.
enum class Stance : std::uint8_t {
  open,
  held,    ///< It makes no move of its own, but may yet be pushed.
  moving,  ///< It has claimed the cells at `to`.
  fixed,
};

/// What is known of an agent for the length of one step.
struct Intent {
  Spot wish = no_spot;  ///< Its move if it were alone.
  Spot to = no_spot;
  Who blocker = nobody;
  Who pulled = nobody;
  Stance stance = Stance::open;
  AgentStatus status = AgentStatus::idle;  ///< If it stays.
  bool is_resting = false;
  bool is_scripted = false;  ///< By a plan in `Knots`.
  bool turns_aside = false;  ///< It has just chosen a detour that starts on a free cell.
  bool has_cornered = false;
  bool yields = false;
  bool was_undone = false;
};

/// How an agent has fared under its order.
struct Progress {
  std::uint64_t seniority = 0;  ///< Lower set out earlier; 0 while it has nowhere to go.
  std::int64_t setback = 0;     ///< The cost of getting back as near to its goal as it has been.
  std::uint32_t news = 0;       ///< The crowd's, when it gave up.
  int stood = 0;                ///< Steps since it last moved.
  int look_in = 0;              ///< Steps until it next looks for a way round.
  int toll = 0;                 ///< The `crowding` that its detour was chosen with.
  int nap = 0;                  ///< Steps until it may try again.
  Who towing = nobody;          ///< The agent that it is drawing out of a corridor.
  Cost furthest = std::numeric_limits<Cost>::min();  ///< That its unfinished map has been final to.
  std::uint8_t upsets = 0;     ///< Its errand's, when the budget last ran out on it.
  std::uint8_t stalls = 0;     ///< How often those have kept that map from getting further.
  std::uint8_t reversals = 0;  ///< Turns away from its goal since it was last nearer than ever.
  std::uint8_t lag = 0;        ///< Rises while it stands and falls, more slowly, while it moves.
  std::uint8_t give_ups = 0;
  std::uint8_t exchanges = 0;
  std::uint8_t knot = 0;     ///< The number of the plan that it is in, or 0.
  std::uint8_t plan_in = 0;  ///< Steps until it may look for one again.
  bool was_gaining = true;
  bool has_given_up = false;  ///< It pushes nobody, and takes only free cells nearer its goal.
  bool is_ranked = false;
};

struct Member {
  /// Whether an ally can ever move it.
  bool can_yield() const { return agent.pushable && agent.speed > 0; }
  /// Whether it was going nowhere when it last reported.
  bool is_parked() const {
    return status == AgentStatus::idle || status == AgentStatus::arrived ||
           status >= AgentStatus::planning;
  }
  /// Whether it presses on in this step.
  bool is_striving() const { return intent.wish != no_spot && !progress.has_given_up; }

  Spot at = no_spot;       ///< `no_spot` off the map, and in a vacant slot.
  std::uint32_t turn = 0;  ///< That `intent` is for.
  Intent intent;
  Errand* errand = nullptr;
  Breed* breed = nullptr;
  Agent agent;
  AgentId id;
  Cell cell;
  std::uint32_t floor_born = 0;
  std::uint32_t report = 0;  ///< Its place in the result of a step.
  int energy = 0;
  std::uint32_t detour = 0;  ///< In `Trails`.
  Who tower = nobody;        ///< Counts only while that one is `towing` this.
  bool is_big = false;
  bool is_queued = false;  ///< In `Roster::queue`.
  AgentStatus status = AgentStatus::idle;
  Progress progress;
};

/// Who decides first. It never depends on where the two are stored.
inline bool outranks(const Member& a, const Member& b) {
  if (a.progress.has_given_up != b.progress.has_given_up) return b.progress.has_given_up;
  if (a.agent.priority != b.agent.priority) return a.agent.priority > b.agent.priority;
  if (a.agent.pushable != b.agent.pushable) return b.agent.pushable;
  return a.progress.seniority - 1 < b.progress.seniority - 1;  // 0 comes last.
}

}  // namespace gridwend::detail
