#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "gridwend/base/storage.hpp"
#include "gridwend/field/field.hpp"
#include "gridwend/path/path.hpp"

namespace gridwend {

/// How one member of a crowd gets on with the others.
struct Agent {
  int priority = 0;      ///< Higher goes first, and pushes lower out of its way.
  int speed = 100;       ///< It moves in `speed` of every `CrowdOptions::top_speed` steps.
  int team = 0;          ///< Agents of other teams are obstacles: never pushed, never swapped with.
  bool pushable = true;  ///< False for the player, or a guard at a post.

  bool operator==(const Agent&) const = default;
};

using AgentId = Id<Agent>;

struct CrowdOptions {
  int crowding = 8;  ///< The steps of detour that are worth it to miss one agent in the way.
  int patience = 8;  ///< After this many steps of waiting, each one adds to `crowding`.
  int top_speed = 100;
  bool allies_swap = false;  ///< Whether agents of one team may pass through each other.
  int max_agents = 1 << 20;
  /// About the most work that a step spends on searching of any kind. Agents take turns at it. A
  /// search that keeps coming to nothing within it gets twice as much each time, so that it ends.
  Work budget = no_budget;
  /// Whether a move takes as long as it costs. At top speed a straight move onto ground of cost 1
  /// takes one step, and no move takes less.
  bool timed_moves = false;
  /// Ground is harmful to an agent if it costs at least this many times its cheapest ground. Nobody
  /// gives way onto harmful ground that is dearer than where it stands.
  int harm = 10;
  /// Whether long trips are planned with a `Hierarchy`, which is quicker and may be a little
  /// dearer. The crowd keeps one for each mover. Building and updating those is outside the budget.
  bool use_hierarchy = false;

  bool operator==(const CrowdOptions&) const = default;
};

enum class AgentStatus : std::uint8_t {
  idle,      ///< It has no order.
  moved,     ///< It went on its way.
  arrived,   ///< It is where its order ends, whether it came in this step or earlier.
  gave_way,  ///< It stepped aside or back for another agent.
  resting,   ///< Its speed gives it no move in this step, or it lets its group catch up.
  waiting,   ///< `blocker` is in its way for now.
  blocked,   ///< It is at a dead end: `blocker` will not leave, or there is no room to pass it.
  planning,  ///< It stands until the crowd's budget, or its field's, runs to its route.
  at_way,    ///< Its route goes on by `way`, which takes time. Withdraw it, and place it at `exit`.
  no_route,  ///< No moves lead to its goal, or the field that it follows has none from here.
  too_far,   ///< Its route costs more than a `Cost` holds.
  in_wall,   ///< An edit has blocked its cell. It stays until it is placed or dug out.
  off_map,   ///< It was withdrawn, or its floor or its mover was removed.
};

/// The enumerator's name.
std::string_view to_string(AgentStatus status);

/// The `progress` of a move that is over.
inline constexpr int full_progress = 1000;

/// What one agent did in a step.
struct AgentMove {
  AgentId agent;
  Cell from;
  Cell to;  ///< `from` if it stayed.
  AgentStatus status = AgentStatus::idle;
  AgentId blocker;  ///< If it is waiting or blocked.
  WayId way;        ///< If it is at a way.
  Cell exit;        ///< Where that way comes out.
  /// With `timed_moves`, how far it has come from `from` to `to`, in thousandths. A move is
  /// reported in each step that it lasts.
  int progress = full_progress;

  bool operator==(const AgentMove&) const = default;
};

enum class OrderKind : std::uint8_t { none, go_to, hunt, follow, group };

/// What an agent was last told to do, if that order still stands.
struct AgentOrder {
  OrderKind kind = OrderKind::none;
  std::optional<Cell> cell = {};  ///< For `go_to` and `group`, unless any of several will do.
  std::vector<Cell> any_of = {};
  bool next_to = false;
  std::optional<int> within = {};
  AgentId target = {};  ///< For `hunt`.

  bool operator==(const AgentOrder&) const = default;
};

/// Agents that move together, and never share a cell or pass through each other.
///
/// Moves depend on the world and the agents, not on the order in which they were added. The world
/// may be edited between calls. A call that fails changes nothing.
class Crowd {
 public:
  /// If `world` goes first, every agent is off the map.
  explicit Crowd(const World& world);
  Crowd(Crowd&&) noexcept;
  Crowd& operator=(Crowd&&) noexcept;
  ~Crowd();

  Result<void> set_options(const CrowdOptions& options);
  const CrowdOptions& options() const;

  // Agents

  /// Fails if the mover does not fit on `cell`, or its footprint meets another agent.
  Result<AgentId> add(Cell cell, const Agent& agent = {}, std::optional<MoverId> mover = {});
  Result<void> remove(AgentId id);
  Result<void> replace(AgentId id, const Agent& agent);
  /// From now on the agent plans its routes under these cost layers, and nobody pushes it onto a
  /// cell that they bar. From a barred cell it can step only to one that is not. Layers do not slow
  /// a timed move, and while the agent follows a field, that field's overlay holds instead.
  Result<void> set_layers(AgentId id, std::span<const LayerWeight> layers);
  /// For a move that the game makes itself: the player's, or out of a lift. It fails as `add` does.
  Result<void> place(AgentId id, Cell cell);
  /// Frees the agent's cells until it is placed again. It keeps its order.
  Result<void> withdraw(AgentId id);

  // Orders. One lasts until the next, so an agent that is pushed off its goal goes back.

  /// The crowd keeps the maps for all orders but `follow`, shares them, and follows edits to the
  /// world. An agent that cannot stand on its goal arrives over it, or else beside it.
  Result<void> go_to(AgentId id, Cell goal);
  Result<void> go_to(AgentId id, const Destination& goal);
  /// Short for `Destination::next_to`.
  Result<void> go_next_to(AgentId id, Cell target);
  /// To any cell beside another agent, wherever it goes. If that one is removed, the order ends.
  Result<void> hunt(AgentId id, AgentId target);
  /// Down the game's own field, which is for the agent's mover and is not outward. The game keeps
  /// it up to date. The field may be moved. If it is destroyed or assigned to, the order ends.
  Result<void> follow(AgentId id, const Field& field);
  /// The agents march as a body, spread out round the place, and all arrive there. One that gets
  /// another order leaves the group.
  Result<void> send_group(std::span<const AgentId> ids, Cell place);
  Result<void> send_group(std::span<const AgentId> ids, const Destination& place);
  Result<void> stop(AgentId id);

  // Moving. The result is valid until the next step, whatever else is called.

  /// Moves every agent by at most one cell, all at once, and reports on each in the order of
  /// `agents`. Orders share their memory, and allocate only when they outgrow all earlier ones.
  /// If that fails it throws, and the crowd can be stepped again; some moves may go unreported.
  std::span<const AgentMove> step();
  /// One agent's turn, whatever its speed. Its report is first, then any agents that it displaced.
  Result<std::span<const AgentMove>> step(AgentId id);

  // Reading

  bool contains(AgentId id) const;
  std::size_t size() const;
  /// In the order of their slots.
  std::vector<AgentId> agents() const;
  /// Refills `ids`, and allocates only to grow it.
  void agents(std::vector<AgentId>& ids) const;
  /// Empty for a stale id.
  std::optional<Agent> agent(AgentId id) const;
  /// Empty for a stale id, or an agent that is off the map. During a timed move it is `to`.
  std::optional<Cell> cell(AgentId id) const;
  /// Empty for a stale id, or if the mover has been removed.
  std::optional<MoverId> mover(AgentId id) const;
  /// Empty for a stale id.
  std::optional<AgentOrder> order(AgentId id) const;
  /// Empty for a stale id.
  std::vector<LayerWeight> layers(AgentId id) const;
  /// Whether its order is to follow a field, even one that it awaits after loading.
  bool is_following(AgentId id) const;
  /// The agent whose footprint covers a cell; null if there is none.
  AgentId agent_at(Cell cell) const;
  /// All the work that steps with a budget have spent on searching. Until a budget is first set, it
  /// leaves out the work on maps and on some routes.
  Work work_done() const;

  // Saving and copying. The result has the same ids, and goes on exactly as the original would. Its
  // world must be as the original's is, so load or copy that first.
  //
  // The game's own fields are not part of a crowd. An agent that followed one is `planning` until
  // `follow` gives it the loaded or copied field, and then carries on where it was. `copy_from`
  // remembers such pairs, and needs no such call for a field that is on this crowd's world.

  Result<std::vector<std::uint8_t>> to_bytes() const;
  static Result<Crowd> from_bytes(const World& world, std::span<const std::uint8_t> bytes);
  Result<Crowd> clone(const World& world) const;
  /// Takes time for the agents, and for the parts of their maps that differ. If memory runs out,
  /// this crowd is left with no agents.
  Result<void> copy_from(const Crowd& other);

 private:
  struct State;
  detail::Owned<State> state_;
};

}  // namespace gridwend
