// This file has the members of World that make it, and add and remove its floors and movers. Edits
// to what is on a floor are in edits.cpp.

#include "gridwend/world/world.hpp"

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "world/graph.hpp"
#include "world/world_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

Result<void> check_limits(const WorldLimits& limits) {
  GW_TRY(check_between("max_side", limits.max_side, 1, 1 << 19));
  GW_TRY(check_between("max_cells", limits.max_cells, 1, 1LL << 31));
  return check_between("max_floors", limits.max_floors, 1, 1 << 16);
}

Result<int> install_floor(WorldState& state, Floor floor) {
  GW_TRY(state.check_tiles(floor, floor.lattice.bounds()));
  renew_opacity(floor, state.opaque_terrain);
  const Floor& added = state.atlas.add_floor(std::move(floor));
  state.edit([&] { state.layers.for_each([&](MoverId, auto& layer) { layer->add_floor(added); }); },
             [&] { state.atlas.remove_floor(added.number); });
  return added.number;
}

}  // namespace

Result<const MoveLayer*> WorldState::locate_layer(std::optional<MoverId> mover) const {
  GW_TRY(check_alive());
  if (const MoveLayer* layer = find_layer(mover)) return layer;
  return stale_id("mover", "world");
}

Result<void> WorldState::check_editable() const {
  GW_TRY(check_alive());
  return CallbackScope::check_free(this, "the world");
}

void WorldState::abandon() {
  atlas.mark_gone();
  ++edit_count;
  ++movers_removed;
  if (CallbackScope::holds(this)) return;  // The running search still reads the rest.
  layers = {};
  atlas.clear();
}

Result<void> WorldState::check_tiles(Terrain terrain, Cell cell) const {
  bool is_known = true;
  layers.for_each([&](MoverId, const auto& layer) { is_known &= layer->rules().knows(terrain); });
  if (is_known) return {};
  return unlisted_tile(terrain, cell);
}

Result<void> WorldState::check_tiles(const Floor& floor, Rect area) const {
  Result<void> outcome;
  layers.for_each([&](MoverId, const auto& layer) {
    if (outcome) outcome = layer->rules().check_knows(floor, area);
  });
  return outcome;
}

// Derives all the movers' data again, after an edit has run out of memory and been undone.
// Everything is freed first, and it all fitted before the edit. If even this fails, the world gives
// errors from then on, never wrong answers.
void WorldState::rebuild() {
  Rollback give_up([this] { abandon(); });
  layers.for_each([](MoverId, auto& layer) { layer->clear(); });
  layers.for_each([](MoverId, auto& layer) { layer->build(); });
  atlas.for_each_floor(
      [&](const Floor& floor) { renew_opacity(atlas.edit_floor(floor.number), opaque_terrain); });
  give_up.commit();
}

void WorldState::renew(std::span<const Patch> edited) {
  for (const Patch& patch : edited)
    renew_opacity(atlas.edit_floor(patch.floor), opaque_terrain, patch.first, patch.last);
  layers.for_each([&](MoverId, auto& layer) { layer->renew(edited); });
}

World::World(std::shared_ptr<WorldState> state) : state_(std::move(state)) {}
World::World(World&&) noexcept = default;

World& World::operator=(World&& other) noexcept {
  const World old(std::exchange(state_, std::exchange(other.state_, nullptr)));
  return *this;
}

World::~World() {
  // Fields and finders may still share the state, and must learn that the world has gone.
  if (state_.use_count() > 1) state_->abandon();
}

Result<World> World::empty(const WorldOptions& options) {
  GW_TRY(check_limits(options.limits));
  GW_TRY(check_lengths(options.grid.lengths));
  GW_TRY(check_measures(options.measures));
  World world(make_counted<WorldState>(Atlas(options)));
  const Result<MoverId> mover = world.add_mover(options.mover);
  if (!mover) return mover.error();
  world.state_->default_mover = *mover;
  return world;
}

Result<World> World::create(int width, int height, const WorldOptions& options) {
  Result<World> world = empty(options);
  if (world) GW_TRY(world->add_floor({0, 0, width, height}));
  return world;
}

Result<World> World::from_array(TerrainArray terrain, int width, int height,
                                const WorldOptions& options) {
  Result<World> world = empty(options);
  if (world) GW_TRY(world->add_floor({0, 0, width, height}, terrain));
  return world;
}

World World::clone() const {
  auto copy = make_counted<WorldState>(state_->atlas);
  copy->layers = state_->layers.converted(
      [&](const auto& layer) { return make_owned<MoveLayer>(copy->atlas, layer->rules()); });
  copy->default_mover = state_->default_mover;
  copy->opaque_terrain = state_->opaque_terrain;
  return World(std::move(copy));
}

const Grid& World::grid() const { return state_->atlas.grid(); }

const Measures& World::measures() const { return state_->atlas.measures(); }

Cost World::steps(int count) const { return steps(count, default_mover()); }

Cost World::steps(int count, MoverId mover) const {
  const MoveLayer* layer = state_->find_layer(mover);
  const std::int64_t length = layer != nullptr ? layer->rules().grid.lengths.straight : 0;
  return Cost(std::clamp<std::int64_t>(count * length, -highest_cost, unlimited));
}

Result<int> World::add_floor(Rect bounds, Terrain fill) {
  GW_TRY(state_->check_editable());
  Result<Floor> floor = state_->atlas.make_floor(bounds, fill);
  if (!floor) return floor.error();
  return install_floor(*state_, *std::move(floor));
}

Result<int> World::add_floor(Rect bounds, TerrainArray terrain) {
  GW_TRY(state_->check_editable());
  Result<Floor> floor = state_->atlas.make_floor(bounds, Terrain::wall);
  if (!floor) return floor.error();
  GW_TRY(floor->read(bounds, terrain));
  return install_floor(*state_, *std::move(floor));
}

Result<int> World::check_floor(Rect bounds) const { return state_->atlas.check_floor(bounds); }

Result<void> World::remove_floor(int floor) {
  GW_TRY(state_->check_editable());
  GW_TRY(state_->atlas.locate_floor(floor));
  Atlas& atlas = state_->atlas;
  const Floor& doomed = *atlas.floor(floor);
  state_->edit(
      [&] {
        state_->unlink_ways(doomed.ways);
        state_->layers.for_each([&](MoverId, auto& layer) { layer->remove_floor(doomed); });
      },
      [] {});
  while (!doomed.ways.empty()) atlas.remove_way(doomed.ways.back());
  const auto is_there = [&](Cell cell) { return cell.floor == floor; };
  atlas.edit_lifts().for_each([&](LiftId id, Lift& lift) {
    std::erase_if(lift.shaft, is_there);
    std::erase_if(lift.stops, is_there);
    if (lift.stops.size() < 2) atlas.edit_lifts().remove(id);
  });
  atlas.remove_floor(floor);
  return {};
}

std::vector<int> World::floors() const {
  std::vector<int> numbers;
  state_->atlas.for_each_floor([&](const Floor& floor) { numbers.push_back(floor.number); });
  return numbers;
}

std::optional<Rect> World::bounds(int floor) const {
  const Floor* found = state_->atlas.floor(floor);
  return found != nullptr ? std::optional(found->lattice.bounds()) : std::nullopt;
}

bool World::contains(Cell cell) const { return state_->atlas.find(cell) != no_cell_id; }

template <class Tag>
bool World::contains(Id<Tag> id) const {
  if constexpr (std::is_same_v<Tag, Mover>) return state_->find_layer(id) != nullptr;
  if constexpr (std::is_same_v<Tag, Way>) return state_->atlas.ways().find(id) != nullptr;
  if constexpr (std::is_same_v<Tag, Lift>) return state_->atlas.lifts().find(id) != nullptr;
}
template bool World::contains(MoverId) const;
template bool World::contains(WayId) const;
template bool World::contains(LiftId) const;

MoverId World::default_mover() const { return state_->default_mover; }

Result<MoverId> World::add_mover(const Mover& mover) {
  GW_TRY(state_->check_editable());
  GW_TRY(check_mover(mover));
  Rules rules(mover, grid(), measures());
  Result<void> known;
  state_->atlas.for_each_floor([&](const Floor& floor) {
    if (known) known = rules.check_knows(floor, floor.lattice.bounds());
  });
  if (!known) return known.error();
  return state_->layers.add(make_owned<MoveLayer>(state_->atlas, std::move(rules)));
}

std::vector<MoverId> World::movers() const { return state_->layers.ids(); }

Result<void> World::remove_mover(MoverId id) {
  GW_TRY(state_->check_editable());
  GW_TRY(state_->locate_layer(id));
  if (id == default_mover())
    return fail(ErrorCode::invalid_argument, "the default mover cannot be removed");
  state_->layers.remove(id);
  ++state_->movers_removed;
  return {};
}

Result<void> World::set_cost(MoverId mover, Terrain terrain, int cost) {
  GW_TRY(state_->check_editable());
  GW_TRY(state_->locate_layer(mover));
  MoveLayer& layer = **state_->layers.find(mover);
  GW_TRY(check_cost({terrain, cost}, layer.rules().has_tiles()));
  Rules other = layer.rules();
  other.set_cost({terrain, cost});
  std::swap(other, layer.edit_rules());
  state_->edit([&] { layer.renew_all(); }, [&] { std::swap(other, layer.edit_rules()); });
  return {};
}

std::optional<int> World::entry_cost(Cell cell, std::optional<MoverId> mover) const {
  const MoveLayer* layer = state_->find_layer(mover);
  const CellId cell_id = state_->atlas.find(cell);
  if (layer == nullptr || cell_id == no_cell_id || layer->entry(cell_id) == 0) return std::nullopt;
  return layer->entry(cell_id);
}

std::optional<Cost> World::move_cost(Cell from, Cell to, std::optional<MoverId> mover) const {
  const MoveLayer* layer = state_->find_layer(mover);
  return layer != nullptr
             ? Graph(*layer).move_cost(state_->atlas.find(from), state_->atlas.find(to))
             : std::nullopt;
}

}  // namespace gridwend
