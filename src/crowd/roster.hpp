#pragma once

#include "base/memory.hpp"
#include "crowd/plan.hpp"
#include "crowd/reservations.hpp"
#include "crowd/steps.hpp"
#include "crowd/trails.hpp"
#include "field/map_cache.hpp"

namespace gridwend::detail {

/// Agents that were sent to a place together.
struct Group {
  Order place;                 ///< A `go_to` order.
  Vector<AgentIndex> members;  ///< Those who have left are dropped by the next survey.
  int size = 0;                ///< It is 0 in a vacant record.
  std::int64_t room = 0;       ///< The number of cells that it wants round the place.
  int reach = 0;               ///< A member farther than this from the centre finds its own way.
  Vector<CellId> area;         ///< Those cells, nearest first; empty until they are listed.
  std::uint32_t version = 0;   ///< It grows when `area` changes.
  bool needs_area = true;
  std::uint64_t area_revision = 0;  ///< The crowd's count of edits when `area` was listed.
  Offset heading;                   ///< The members' wishes, summed and smoothed.

  // Each survey works these out.
  std::uint32_t builder = 0;
  AgentIndex lead = no_agent;  ///< One of the largest.
  CellId origin = no_cell_id;  ///< The lead's position.
  Offset centre;               ///< From `origin`.
  Offset wishes;
};

inline constexpr std::size_t most_manoeuvres = 64;

/// Moves, one agent at a time, by which one agent passes another.
struct Manoeuvre {
  struct Step {
    AgentIndex agent;
    CellId to;
  };

  Vector<AgentIndex> agents;  ///< The two come first. It is empty in a vacant record.
  Vector<Step> steps;         ///< Those that are left.
  Vector<CellId> locked;      ///< The cells that they enter, which others keep off.
  std::uint32_t last_turn = 0;
};

/// All that decides what a crowd does next, but for the `PlanState` of each order.
struct CrowdState {
  CrowdOptions options;
  WaysTaken ways = WaysTaken::quick;
  /// Under a budget, how far the maps have got decides who waits. So once there has been one, they
  /// are saved and copied too. Until then they are caches.
  bool keeps_maps = false;
  Slots<Agent, std::monostate> ids;
  Vector<AgentState> agents{1};  ///< By `AgentIndex`.
  std::size_t size = 0;
  Vector<AgentIndex> ranking;  ///< Those that are not resting, in the order of deciding.
  Vector<Group> groups{1};
  Vector<std::uint32_t> vacant_groups;
  Vector<Manoeuvre> manoeuvres;
  Trails trails;

  std::uint32_t turn = 0;
  Ticks now = 0;
  std::uint64_t last_seniority = 0;
  std::uint64_t last_ticket = 0;
  std::uint32_t changes = 0;         ///< It grows with all that might free a blocked agent.
  std::uint32_t changes_before = 0;  ///< Its value when the last turn began.
  std::uint32_t changed_in = 0;      ///< The last turn that began with a new value.
  std::uint64_t edits = 0;           ///< How many turns have begun after an edit to the world.
  Work search_credit = 0;            ///< For detours and manoeuvres.
  bool is_search_waiting = false;
  bool is_edited = false;  ///< Since the last turn.
  bool has_parked_agents = false;
  Allowance allowance;
};

/// The agents of a crowd: where they stand, what they were told, and how they relate.
struct Roster : CrowdState {
  explicit Roster(const WorldState& owner);
  /// Takes over the state of a roster whose world is level with this one's, and keeps the maps that
  /// still serve. If memory runs out, the caller must `clear` it.
  void assign(const Roster& other);
  /// Removes everybody, from any state, and allocates nothing.
  void clear();
  /// Makes the maps part of the state from now on.
  void keep_maps();

  /// Null for a stale id.
  AgentState* find(AgentId id) { return ids.find(id) != nullptr ? &agents[id.slot + 1] : nullptr; }
  const AgentState* find(AgentId id) const { return const_cast<Roster*>(this)->find(id); }

  /// The new agent is off the map. A stale mover makes one that stays so. A point covers one cell,
  /// whatever its mover.
  AgentState& enrol(const Agent& agent, MoverId mover, std::uint64_t salt, bool is_point = false);
  /// Makes room for one more agent.
  void reserve_slot();
  void dismiss(AgentState& agent);
  /// Null for none. An order to follow a field that was awaited only carries on the last.
  void give_order(AgentState& agent, const Order* order);
  Plan& join_plan(const Order& order, MoverId mover) { return plans_.join(order, mover); }
  /// Joins the plan for the order under the agent's layers.
  Plan& join_plan(const Order& order, const AgentState& agent) {
    return join_plan(under_layers(order, *agent.mover), agent.mover->id);
  }
  /// The agent has a mover, and keeps its order.
  void set_layers(AgentState& agent, std::span<const LayerWeight> layers);
  void leave_plan(Plan* plan);
  /// Puts an agent on free cells, or with `no_cell_id` off the map, and ends any move that it was
  /// in.
  void put(AgentState& agent, CellId cell_id, bool as_ghost = false);
  /// Moves an agent to cells that it has claimed.
  void seat(AgentState& agent, CellId cell_id);
  void set_phase(AgentState& agent, Phase phase, std::uint32_t detail = 0);
  /// Makes an agent forget its journey.
  void restart(AgentState& agent);

  /// Takes agents whose floor or mover has gone off the map, and makes room for new floors.
  void catch_up();
  /// Puts each parked agent back, if its cell is loaded and free.
  void unpark();
  /// Whether that has anything to do.
  bool is_upset() const;
  /// Drops every route and map, and makes `catch_up` derive the table again. It allocates nothing.
  void upset();
  /// Brings a hierarchy for each mover level with the world, if the options ask for them.
  void update_hierarchies();
  /// Returns null unless routes of this mover are to use one. It knows nothing of an agent's
  /// layers.
  const Hierarchy* hierarchy_for(const MoverData& mover) const;
  /// These hold even before `catch_up`.
  bool is_on_map(const AgentState& agent) const;
  const AgentState* agent_at(Cell cell) const;

  /// Whether it is between two positions, in a timed move.
  bool is_under_way(const AgentState& agent) const {
    return options.timed_moves && agent.move_end > now && agent.from != agent.at;
  }
  /// The agent that last left a cell. It may have moved again, or a rollback may have taken its
  /// slot.
  const AgentState& last_to_leave(CellId cell) const {
    const AgentIndex index = table.leaver(cell);
    return agents[index < agents.size() ? index : no_agent];
  }
  /// The agent that is still on its way out of a cell; null if there is none.
  const AgentState* leaver_of(CellId cell) const;
  /// Whether an agent could be put at a position between steps, and touch nobody.
  bool is_free(const AgentState& agent, CellId position);

  /// The plan of a briefed agent; null if it has none, or that says nothing about where it is.
  static Plan* guide(const AgentState& agent) {
    return agent.intent.cost != no_way ? agent.plan : nullptr;
  }
  /// A briefed agent's moves, under its layers or the overlay of the field that it follows. One
  /// that stands where those bar it may go wherever its mover can.
  static const Graph& graph(const AgentState& agent) {
    const Plan* plan = agent.plan;
    const Graph& steered = plan == nullptr || plan->is_own ? agent.mover->steered()
                           : plan->is_readable             ? plan->reader.graph()
                                                           : agent.mover->graph;
    return steered.is_patched() && steered.entry(agent.at) == 0 ? agent.mover->graph : steered;
  }
  /// The agent has a guide.
  Cost cost(const AgentState& agent, CellId cell_id) {
    const Cost known = agent.intent.nearby.at(cell_id);
    return known != no_way ? known : agent.plan->cost(cell_id, map_allowance());
  }
  /// Work on maps that are only caches is not counted, since a copy would count it differently.
  Allowance& map_allowance() { return keeps_maps ? allowance : uncounted_; }
  /// Whether a move between two cells would take an agent into harm.
  bool is_harmful(const Graph& graph, CellId from, CellId to) const {
    const int entry = graph.entry(to);
    return entry > graph.entry(from) &&
           entry >= std::int64_t{options.harm} * graph.layer().cheapest();
  }

  static bool are_kin(const AgentState& a, const AgentState& b) {
    return a.plan != nullptr && b.plan != nullptr &&
           (a.plan == b.plan || (a.plan->group != 0 && a.plan->group == b.plan->group) ||
            (a.mover != b.mover && a.plan->order->leads_as(*b.plan->order)));
  }
  static std::uint32_t group_of(const AgentState& agent) {
    return agent.plan != nullptr ? agent.plan->group : 0;
  }
  /// Whether a briefed agent wants a cell that `other` is on.
  bool faces(const AgentState& agent, const AgentState& other) const {
    return agent.intent.wish != no_cell_id &&
           bodies_overlap(*agent.mover, agent.intent.wish, *other.mover, other.at);
  }
  /// Whether `agent` can never move `other`.
  static bool is_obstacle(const AgentState& agent, const AgentState& other) {
    return !other.can_yield() || other.agent.team != agent.agent.team ||
           other.mover->graph.entry(other.at) == 0 ||
           (agent.plan != nullptr && agent.plan->quarry == other.id);
  }

  const WorldState& world;
  ReservationTable table;
  FieldCounterparts counterparts;
  BlockId blocks_in_use = 0;      ///< Unlike the atlas's `block_count`, it is the same in a copy.
  Ticks until = 0;                ///< The end of the step under way.
  AgentIndex soloist = no_agent;  ///< Whose turn it is, unless it is everybody's.
  Plan* paused_plan = nullptr;    ///< Whose search for a route the budget has cut short.
  MoverData* paused_mover = nullptr;

 private:
  friend class RosterArchive;

  /// What an agent had before `assign`.
  struct Held {
    Plan* plan = nullptr;
    MoverData* mover = nullptr;
    bool stays = false;  ///< It is to cover the same cells.
  };

  void add_slot();
  void leave_group(std::uint32_t group);
  void note_cell(AgentState& agent) const;
  void occupy(const AgentState& agent);
  void mark_locked(bool is_locked);
  void serialize_cursor(Archive& archive);
  const Order& under_layers(const Order& order, const MoverData& mover);
  MoverData* join_mover(MoverId mover, bool is_point, std::span<const LayerWeight> layers = {});
  bool has_unseen_edits() const;
  void leave_mover(MoverData* mover);
  void vacate(AgentState& agent);
  void note_world();
  bool is_on_endless_floor(const AgentState& agent) const;
  void renumber(AgentState& agent);
  void drop_the_lost();
  void reseat();

  // These are in copying.cpp.
  void adopt(AgentState& agent, Held& held, const Roster& other);
  void copy_leavers(const Roster& other);
  void follow_log_of(const Roster& other);

  WorldRef keep_alive_;
  using MoverKey = std::tuple<MoverId, bool, Vector<LayerWeight>>;
  Map<MoverKey, MoverData> movers_;
  MapCache<Order, Plan> plans_;
  /// A hierarchy follows from the world alone, so none is saved or copied. Each outlasts the agents
  /// of its mover, since it is slow to build.
  Map<MoverId, Hierarchy> hierarchies_;
  LogCursor cursor_;                          ///< It is in the default mover's log.
  std::optional<std::uint64_t> floors_born_;  ///< The world's, when the table was made.
  std::uint64_t movers_removed_ = 0;
  std::uint64_t layers_revision_ = 0;  ///< That of the cost layers, when the cursor last moved.
  Allowance uncounted_;
  Order layered_order_;  ///< Scratch.
  Vector<Held> held_;    ///< Scratch.
};

}  // namespace gridwend::detail
