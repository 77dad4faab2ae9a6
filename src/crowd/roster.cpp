#include "crowd/roster.hpp"

#include "base/assert.hpp"
#include "path/hierarchy_builder.hpp"

namespace gridwend::detail {

Roster::Roster(const WorldState& owner)
    : world(owner),
      table(owner.atlas),
      keep_alive_(owner.shared_from_this()),
      plans_(owner, MapCache<Order, Plan>::Memory::shared) {}

// What the maps hold so far is not the same in a copy, so they start afresh.
void Roster::keep_maps() {
  if (!std::exchange(keeps_maps, true))
    plans_.for_each([](Plan& plan) {
      plan.reset_map();
      plan.map.set_upsets(0);
    });
}

MoverData* Roster::join_mover(MoverId mover, bool is_point, std::span<const LayerWeight> layers) {
  if (world.find_layer(mover) == nullptr) return nullptr;
  const MoverKey key{mover, is_point, {layers.begin(), layers.end()}};
  auto found = movers_.find(key);
  if (found == movers_.end()) {
    const auto sibling = movers_.lower_bound({mover, false, {}});
    const bool has_sibling = sibling != movers_.end() && sibling->second.id == mover;
    const auto finder = has_sibling ? sibling->second.finder : MoverData::make_finder(world, mover);
    found = movers_.try_emplace(key, world, mover, is_point, layers, finder).first;
  }
  ++found->second.users;
  return &found->second;
}

void Roster::leave_mover(MoverData* mover) {
  if (mover == nullptr || --mover->users > 0) return;
  if (paused_mover == mover) paused_plan = nullptr;
  std::erase_if(movers_, [&](const auto& entry) { return &entry.second == mover; });
}

const Order& Roster::under_layers(const Order& order, const MoverData& mover) {
  const std::vector<LayerWeight>& layers = mover.overlay.layers;
  if (order.kind == Order::Kind::follow || std::ranges::equal(order.layers, layers)) return order;
  layered_order_ = order;
  layered_order_.layers.assign(layers.begin(), layers.end());
  return layered_order_;
}

void Roster::set_layers(AgentState& agent, std::span<const LayerWeight> layers) {
  if (std::ranges::equal(agent.mover->overlay.layers, layers)) return;
  MoverData* data = join_mover(agent.mover->id, agent.mover->is_point, layers);
  Rollback rollback([&] { leave_mover(data); });
  if (agent.plan != nullptr)
    leave_plan(
        std::exchange(agent.plan, &join_plan(under_layers(*agent.plan->order, *data), data->id)));
  rollback.commit();
  leave_mover(std::exchange(agent.mover, data));
  restart(agent);
}

void Roster::leave_plan(Plan* plan) {
  if (plan != nullptr && plan == paused_plan && plan->users == 1) paused_plan = nullptr;
  plans_.leave(plan);
}

void Roster::reserve_slot() {
  if (agents.size() == size + 1) reserve_more(agents);
}

void Roster::add_slot() {
  constexpr std::size_t least_trail_cells = 4096;
  agents.emplace_back();
  trails.set_limit(least_trail_cells + 8 * (agents.size() - 2));
}

AgentState& Roster::enrol(const Agent& agent, MoverId mover, std::uint64_t salt, bool is_point) {
  reserve_slot();
  MoverData* data = join_mover(mover, is_point);
  Rollback rollback([&] { leave_mover(data); });
  const AgentId id = ids.add({}, salt);
  rollback.commit();
  while (agents.size() <= id.slot + 1) add_slot();
  ++size;
  AgentState& added = agents[id.slot + 1] = {.mover = data, .agent = agent, .id = id};
  added.is_large = data != nullptr && data->is_large;
  return added;
}

void Roster::dismiss(AgentState& agent) {
  put(agent, no_cell_id);
  give_order(agent, nullptr);
  leave_mover(agent.mover);
  ids.remove(agent.id);
  agent = {};
  --size;
}

void Roster::give_order(AgentState& agent, const Order* order) {
  if (order != nullptr) order = &under_layers(*order, *agent.mover);
  if (order != nullptr ? agent.plan != nullptr && *agent.plan->order == *order
                       : agent.plan == nullptr)
    return;
  Plan* plan = order != nullptr ? &join_plan(*order, agent.mover->id) : nullptr;
  const bool reconnects = plan != nullptr && !plan->is_own && agent.plan != nullptr &&
                          agent.plan->order->field.is_awaited;
  leave_group(group_of(agent));
  leave_plan(std::exchange(agent.plan, plan));
  if (!reconnects) restart(agent);
}

void Roster::leave_group(std::uint32_t group) {
  if (group != 0 && --groups[group].size == 0) vacant_groups.push_back(group);
}

void Roster::note_cell(AgentState& agent) const {
  const Floor& floor = world.atlas.floor_of(agent.at);
  agent.cell = floor.lattice.to_cell(world.atlas.coords(agent.at), floor.number);
  agent.floor_born = std::uint32_t(floor.born);
}

void Roster::occupy(const AgentState& agent) {
  if (agent.at == no_cell_id || agent.is_ghost) return;
  agent.mover->for_each_cell(agent.at, [&](CellId cell) { table[cell].occupant = agent.index(); });
}

void Roster::mark_locked(bool is_locked) {
  for (const Manoeuvre& manoeuvre : manoeuvres) {
    for (const CellId cell : manoeuvre.locked)
      table[cell].claimant = is_locked ? manoeuvre.agents[0] : no_agent;
  }
}

void Roster::vacate(AgentState& agent) {
  if (agent.at == no_cell_id || agent.is_ghost) return;
  agent.mover->for_each_cell(agent.at, [&](CellId cell) {
    if (table[cell].occupant == agent.index()) table[cell].occupant = no_agent;
  });
}

void Roster::seat(AgentState& agent, CellId cell_id) {
  vacate(agent);
  agent.at = cell_id;
  agent.mover->for_each_cell(cell_id, [&](CellId cell) {
    table[cell] = {agent.index(), no_agent};
  });
  note_cell(agent);
}

void Roster::put(AgentState& agent, CellId cell_id, bool as_ghost) {
  vacate(agent);
  agent.at = agent.from = cell_id;
  agent.is_ghost = as_ghost;
  agent.is_parked = false;
  if (options.timed_moves) agent.move_end = std::min(agent.move_end, now);
  restart(agent);
  if (cell_id == no_cell_id) return;
  note_cell(agent);
  GW_ASSERT(as_ghost || table.first_under(agent, cell_id) == no_agent);
  occupy(agent);
}

void Roster::set_phase(AgentState& agent, Phase phase, std::uint32_t detail) {
  History& history = agent.history;
  if (history.phase == Phase::detouring) trails.clear(history.detail);
  history.phase = phase;
  history.detail = detail;
}

void Roster::restart(AgentState& agent) {
  set_phase(agent, Phase::resting);
  agent.history = {};
  agent.is_ranked = false;
  agent.claim = {};
  agent.wakes_at = 0;
  agent.still_at = 0;
  agent.status = agent.plan != nullptr ? AgentStatus::waiting : AgentStatus::idle;
  ++changes;
}

bool Roster::is_on_map(const AgentState& agent) const {
  const Floor* floor = world.atlas.floor(agent.cell.floor);
  return agent.at != no_cell_id && floor != nullptr &&
         std::uint32_t(floor->born) == agent.floor_born && world.atlas.is_loaded(agent.cell) &&
         world.atlas.find(agent.cell) == agent.at && agent.mover != nullptr &&
         world.find_layer(agent.mover->id) != nullptr;
}

bool Roster::is_free(const AgentState& agent, CellId position) {
  bool is_taken = false;
  agent.mover->for_each_cell(position, [&](CellId cell) {
    const AgentState* leaver = leaver_of(cell);
    is_taken |= (table[cell].occupant != no_agent && table[cell].occupant != agent.index()) ||
                table[cell].claimant != no_agent || (leaver != nullptr && leaver != &agent);
  });
  return !is_taken;
}

const AgentState* Roster::leaver_of(CellId cell) const {
  const AgentState& leaver = last_to_leave(cell);
  bool covers = false;
  if (is_under_way(leaver))
    leaver.mover->for_each_cell(leaver.from, [&](CellId own) { covers |= own == cell; });
  return covers ? &leaver : nullptr;
}

const AgentState* Roster::agent_at(Cell cell) const {
  const CellId cell_id = world.atlas.find(cell);
  if (cell_id == no_cell_id || !table.has_cell(cell_id)) return nullptr;
  const AgentState& agent = agents[table[cell_id].occupant];
  return is_on_map(agent) ? &agent : nullptr;
}

// Removing a floor is one of the edits that the log cannot describe.
bool Roster::is_upset() const {
  const MoveLayer* layer = world.find_layer({});
  const auto is_gone = [&](const auto& entry) {
    return world.find_layer(entry.second.id) == nullptr;
  };
  return floors_born_ != world.atlas.floors_born() ||
         (layer != nullptr && cursor_.is_lost(layer->log())) ||
         (movers_removed_ != world.movers_removed && std::ranges::any_of(movers_, is_gone));
}

void Roster::upset() {
  floors_born_.reset();
  paused_plan = nullptr;
  plans_.for_each([](Plan& plan) { plan.renew(); });
}

void Roster::catch_up() {
  if (is_upset()) {
    drop_the_lost();
    reseat();
    unpark();
    is_edited = true;
  }
  note_world();
}

// One whose mover has gone, or for which there is no memory, is dropped.
void Roster::update_hierarchies() {
  if (!options.use_hierarchy || blocks_in_use <= small_world) return hierarchies_.clear();
  for (const auto& [key, mover] : movers_) {
    if (mover.overlay.layers.empty() && !hierarchies_.contains(mover.id))
      hierarchies_.emplace(mover.id, HierarchyBuilder::make(world, mover.id));
  }
  for (auto next = hierarchies_.begin(); next != hierarchies_.end();)
    next = next->second.update() ? std::next(next) : hierarchies_.erase(next);
}

const Hierarchy* Roster::hierarchy_for(const MoverData& mover) const {
  const auto found = hierarchies_.find(mover.id);
  return found != hierarchies_.end() && mover.overlay.layers.empty() ? &found->second : nullptr;
}

bool Roster::has_unseen_edits() const {
  const MoveLayer* layer = world.find_layer({});
  return layer != nullptr && (!cursor_.is_at_end(layer->log()) ||
                              layers_revision_ != world.atlas.cost_layers().revision);
}

void Roster::note_world() {
  movers_removed_ = world.movers_removed;
  if (!has_unseen_edits()) return;
  is_edited = true;
  cursor_.skip_to_end(world.find_layer({})->log());
  layers_revision_ = world.atlas.cost_layers().revision;
}

void Roster::serialize_cursor(Archive& archive) {
  const MoveLayer* layer = world.find_layer({});
  if (!archive.require(layer != nullptr, "the world has gone") || layer == nullptr) return;
  bool has_news = is_edited || has_unseen_edits();
  archive(has_news);
  cursor_.serialize(archive, layer->log(), world.atlas);
  if (archive.is_loading()) is_edited = has_news;
}

bool Roster::is_on_endless_floor(const AgentState& agent) const {
  const Floor* floor = world.atlas.floor(agent.cell.floor);
  return floor != nullptr && floor->is_endless() &&
         std::uint32_t(floor->born) == agent.floor_born && agent.mover != nullptr &&
         world.find_layer(agent.mover->id) != nullptr;
}

// A copy may do this while the agent's land is away, and the original only once it is back. The two
// must end up the same, so an agent that stays starts again just as one that is parked does.
void Roster::renumber(AgentState& agent) {
  const CellId earlier = std::exchange(agent.at, no_cell_id);
  if (!world.atlas.is_loaded(agent.cell)) {
    put(agent, no_cell_id, agent.is_ghost);
    agent.is_parked = has_parked_agents = true;
    return;
  }
  agent.at = world.atlas.find(agent.cell);
  if (agent.at != earlier || !is_under_way(agent)) agent.from = agent.at;
  restart(agent);
}

void Roster::unpark() {
  if (!has_parked_agents) return;
  has_parked_agents = false;
  for (AgentState& agent : agents) {
    agent.is_parked = agent.is_parked && is_on_endless_floor(agent);
    if (agent.is_parked && world.atlas.is_loaded(agent.cell)) {
      const CellId cell_id = world.atlas.find(agent.cell);
      if (agent.is_ghost || is_free(agent, cell_id)) put(agent, cell_id, agent.is_ghost);
    }
    has_parked_agents |= agent.is_parked;
  }
}

// Whatever lists cells may list some of a floor that has gone.
void Roster::drop_the_lost() {
  for (AgentState& agent : agents) {
    if (agent.at != no_cell_id && is_on_endless_floor(agent)) renumber(agent);
    if (agent.at != no_cell_id && !is_on_map(agent)) {
      agent.at = no_cell_id;
      put(agent, no_cell_id);
    }
    if (!world.atlas.holds(agent.from)) agent.from = agent.at;
    if (agent.history.phase == Phase::detouring || agent.history.phase == Phase::manoeuvring)
      set_phase(agent, Phase::travelling);
    if (agent.mover != nullptr && world.find_layer(agent.mover->id) != nullptr) continue;
    agent.still_at = 0;
    give_order(agent, nullptr);
    leave_mover(std::exchange(agent.mover, nullptr));
  }
  for (Manoeuvre& manoeuvre : manoeuvres) manoeuvre = {};
  for (Group& group : groups) {
    group.area.clear();
    group.needs_area = true;
    group.origin = no_cell_id;
  }
  paused_plan = nullptr;
}

void Roster::reseat() {
  table.clear();
  if (options.timed_moves) table.keep_leavers();
  floors_born_ = world.atlas.floors_born();
  blocks_in_use = 0;
  world.atlas.for_each_floor([&](const Floor& floor) { blocks_in_use += floor.slot_count(); });
  for (const AgentState& agent : agents) {
    occupy(agent);
    if (is_under_way(agent))
      agent.mover->for_each_cell(agent.from,
                                 [&](CellId cell) { table.leaver(cell) = agent.index(); });
  }
  mark_locked(true);
}

}  // namespace gridwend::detail
