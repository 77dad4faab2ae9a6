// This file has the members of World that make it, and add and remove its floors and movers. Edits
// to what is on a floor are in edits.cpp.

#include "gridwend/world/world.hpp"

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "world/graph.hpp"
#include "world/serializing.hpp"
#include "world/world_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

/// Returns a hash of a new floor's terrain.
std::uint64_t hash_of_terrain(const Floor& floor) {
  std::uint64_t hash = hashed_bytes(0, std::as_bytes(std::span(floor.terrain)));
  for (Slot slot = 0; floor.is_paged() && slot < floor.slot_count(); ++slot)
    hash = hashed(hash, floor.offset_of_slot(slot));
  return hash;
}

/// Adds a floor of `fill`, on which `draw(floor)` may first write other terrain. With no bounds it
/// is endless.
Result<int> install_floor(WorldState& state, std::optional<Rect> given, Terrain fill,
                          FunctionRef<Result<void>(Floor&)> draw) {
  GW_TRY(state.check_editable());
  const Rect bounds = given.value_or(Lattice::endless_bounds);
  const Result<int> number =
      given ? state.atlas.check_floor(bounds) : state.atlas.check_endless_floor();
  if (!number) return number.error();
  return or_out_of_memory("the floor", [&]() -> Result<int> {
    const Lattice lattice(state.atlas.grid(), bounds);
    const auto blocks = std::uint64_t(given ? blocks_over(lattice) : 1);
    GW_TRY(state.check_memory_for("the floor", blocks));
    Floor floor(*number, lattice, fill);
    GW_TRY(draw(floor));
    GW_TRY(state.check_tiles(floor, bounds));
    renew_opacity(floor, state.opaque_terrain);
    state.block_stamps.reserve(std::size_t(state.atlas.block_count() + blocks));
    const Floor& added = state.atlas.add_floor(std::move(floor));
    state.edit(
        [&] { state.layers.for_each([&](MoverId, auto& layer) { layer->add_floor(added); }); },
        [&] {
          state.atlas.remove_floor(*number);
          state.record(Edit::failure, state.atlas.floors_born());
        });
    state.record(Edit::add_floor, bounds.x, bounds.y, bounds.width, bounds.height,
                 hash_of_terrain(added));
    for (Slot slot = 0; slot < added.slot_count(); ++slot)
      state.block_stamps.set(added.block_at(slot), state.history);
    return added.number;
  });
}

}  // namespace

Result<void> detail::check_options(const WorldOptions& options) {
  GW_TRY(check_between("max_side", options.limits.max_side, 1, 1 << 19));
  GW_TRY(check_between("max_cells", options.limits.max_cells, 1, 1LL << 31));
  GW_TRY(check_between("max_floors", options.limits.max_floors, 1, 1 << 16));
  GW_TRY(check_lengths(options.grid.lengths));
  return check_measures(options.measures);
}

std::uint64_t detail::memory_for_floors(std::uint64_t blocks, std::uint64_t floors) {
  constexpr std::uint64_t most_per_cell = 19;
  return blocks * block_cells * most_per_cell + floors * 1024;
}

std::uint64_t detail::memory_for_mover(std::uint64_t blocks, std::uint64_t floors,
                                       std::uint64_t ways) {
  constexpr std::uint64_t tables = 1 << 18;
  return tables + blocks * 7 * block_cells + floors * 2048 + ways * 256;
}

void WorldState::stamp(const Patch& patch, int margin) {
  atlas.floor(patch.floor)
      ->for_each_block(patch.first + Offset{-margin, -margin}, patch.last + Offset{margin, margin},
                       [&](BlockId id, auto, auto) { block_stamps.set(id, history); });
}

void WorldState::set_history(std::uint64_t loaded) {
  history = loaded;
  block_stamps.reserve(atlas.block_count());
  block_stamps.set_all(history);
  way_stamps.reserve(atlas.ways().slot_count());
  way_stamps.set_all(history);
}

MoveLayer& WorldState::build_layer(std::uint32_t slot, Rules rules) {
  layer_store.resize(std::max<std::size_t>(layer_store.size(), slot + 1));
  Owned<MoveLayer>& layer = layer_store[slot];
  if (layer == nullptr) return *(layer = make_owned<MoveLayer>(atlas, std::move(rules)));
  Rollback rollback([&] { layer->clear(); });
  layer->clear();
  layer->edit_rules() = std::move(rules);
  layer->build();
  rollback.commit();
  return *layer;
}

void WorldState::remove_layer(MoverId id) {
  layer_store[id.slot]->clear();
  layers.remove(id);
  ++movers_removed;
}

void WorldState::renew_all_opacity() {
  atlas.for_each_floor(
      [&](const Floor& floor) { renew_opacity(atlas.edit_floor(floor.number), opaque_terrain); });
}

Result<const MoveLayer*> WorldState::locate_layer(std::optional<MoverId> mover) const {
  GW_TRY(check_alive());
  if (const MoveLayer* layer = find_layer(mover)) return layer;
  return stale_id("mover", "world");
}

Result<void> WorldState::check_editable() {
  if (atlas.status() == Atlas::Status::suspended) {
    GW_TRY(or_out_of_memory("the world's moves", [&] {
      rebuild();
      return Result<void>();
    }));
  }
  GW_TRY(check_alive());
  return CallbackScope::check_free(this, "the world");
}

void WorldState::abandon() {
  atlas.set_status(Atlas::Status::gone);
  ++edit_count;
  ++movers_removed;
  if (CallbackScope::holds(this)) return;  // The running search still reads the rest.
  layers = suspended_layers = {};
  layer_store.clear();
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

// The array is read into a spare floor, so that a bad value leaves the real one untouched.
Result<void> WorldState::check_terrain(Rect area, TerrainArray terrain, int floor) const {
  GW_TRY(check_memory("the edit", 4 * std::uint64_t(area.width) * area.height));
  Floor spare(floor, Lattice(atlas.grid(), area), Terrain::wall);
  GW_TRY(spare.read(area, terrain));
  return check_tiles(spare, area);
}

Result<void> WorldState::check_memory_for(const char* what, std::uint64_t blocks) const {
  return check_memory(
      what, memory_for_floors(blocks, 1) + layers.slot_count() * memory_for_mover(blocks, 1, 0));
}

// Derives all the movers' data again, after an edit has run out of memory and been undone.
// Everything is freed first, and it all fitted before the edit. If memory is short even so, the
// world stays suspended: no search finds a layer, but nothing is lost and the next edit tries
// again.
void WorldState::rebuild() {
  if (atlas.status() == Atlas::Status::live) std::swap(layers, suspended_layers);
  atlas.set_status(Atlas::Status::suspended);
  renew_all_opacity();
  const auto clear = [&] {
    suspended_layers.for_each([](MoverId, auto* layer) { layer->clear(); });
  };
  clear();
  Rollback give_up(clear);
  suspended_layers.for_each([](MoverId, auto* layer) { layer->build(); });
  give_up.commit();
  std::swap(layers, suspended_layers);
  atlas.set_status(Atlas::Status::live);
}

void WorldState::renew(std::span<const Patch> edited) {
  for (const Patch& patch : edited)
    renew_opacity(atlas.edit_floor(patch.floor), opaque_terrain, patch.first, patch.last);
  layers.for_each([&](MoverId, auto& layer) { layer->renew(edited); });
}

// A wall that comes or goes changes no mask, but it decides whether a goal on it can be reached.
void WorldState::renew_land(std::span<const Patch> edited) {
  atlas.note_land_changed();
  renew(edited);
  layers.for_each([&](MoverId, auto& layer) { layer->touch(edited); });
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
  GW_TRY(check_options(options));
  return or_out_of_memory("the world", [&]() -> Result<World> {
    World world(make_counted<WorldState>(Atlas(options)));
    world.state_->history = hash_of(options.grid, options.limits, options.measures);
    const Result<MoverId> mover = world.add_mover(options.mover);
    if (!mover) return mover.error();
    world.state_->default_mover = *mover;
    return world;
  });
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

const Grid& World::grid() const { return state_->atlas.grid(); }

const WorldLimits& World::limits() const { return state_->atlas.limits(); }

const Measures& World::measures() const { return state_->atlas.measures(); }

Cost World::steps(int count) const { return steps(count, default_mover()); }

Cost World::steps(int count, MoverId mover) const {
  const MoveLayer* layer = state_->find_layer(mover);
  const std::int64_t length = layer != nullptr ? layer->rules().grid.lengths.straight : 0;
  return Cost(std::clamp<std::int64_t>(count * length, -highest_cost, unlimited));
}

Result<int> World::add_floor(Rect bounds, Terrain fill) {
  return install_floor(*state_, bounds, fill, [](Floor&) { return Result<void>(); });
}

Result<int> World::add_floor(Rect bounds, TerrainArray terrain) {
  return install_floor(*state_, bounds, Terrain::wall,
                       [&](Floor& floor) { return floor.read(bounds, terrain); });
}

Result<int> World::add_endless_floor() {
  return install_floor(*state_, std::nullopt, Terrain::wall, [](Floor&) { return Result<void>(); });
}

Result<int> World::check_floor(Rect bounds) const { return state_->atlas.check_floor(bounds); }

Result<void> World::remove_floor(int floor) {
  return state_->if_editable([&]() -> Result<void> {
    GW_TRY(state_->atlas.locate_floor(floor));
    Atlas& atlas = state_->atlas;
    const Floor& doomed = *atlas.floor(floor);
    state_->edit(
        [&] {
          for (const WayId id : doomed.ways) state_->unlink_ways({&id, 1});
          state_->layers.for_each([&](MoverId, auto& layer) { layer->remove_floor(doomed); });
        },
        [] {});
    while (!doomed.ways.empty()) state_->remove_way(*doomed.ways.rbegin());
    const auto is_there = [&](Cell cell) { return cell.floor == floor; };
    atlas.edit_lifts().for_each([&](LiftId id, Lift& lift) {
      std::erase_if(lift.shaft, is_there);
      std::erase_if(lift.stops, is_there);
      if (lift.stops.size() < 2) atlas.edit_lifts().remove(id);
    });
    atlas.remove_floor(floor);
    state_->record(Edit::remove_floor, floor);
    return {};
  });
}

std::vector<int> World::floors() const {
  std::vector<int> numbers;
  state_->atlas.for_each_floor([&](const Floor& floor) { numbers.push_back(floor.number); });
  return numbers;
}

std::optional<Rect> World::bounds(int floor) const {
  const Floor* found = state_->atlas.floor(floor);
  if (found == nullptr || found->is_endless()) return std::nullopt;
  return found->lattice.bounds();
}

bool World::contains(Cell cell) const { return state_->atlas.is_loaded(cell); }

template <class Tag>
bool World::contains(Id<Tag> id) const {
  if constexpr (std::is_same_v<Tag, Mover>) return state_->find_layer(id) != nullptr;
  if constexpr (std::is_same_v<Tag, Way>) return state_->atlas.ways().find(id) != nullptr;
  if constexpr (std::is_same_v<Tag, Lift>) return state_->atlas.lifts().find(id) != nullptr;
  if constexpr (std::is_same_v<Tag, CostLayer>)
    return state_->atlas.cost_layers().find(id) != nullptr;
}
template bool World::contains(MoverId) const;
template bool World::contains(WayId) const;
template bool World::contains(LiftId) const;
template bool World::contains(CostLayerId) const;

MoverId World::default_mover() const { return state_->default_mover; }

Result<MoverId> World::add_mover(const Mover& mover) {
  GW_TRY(state_->check_editable());
  GW_TRY(check_mover(mover));
  GW_TRY(check_layers(mover.layers, &state_->atlas.cost_layers()));
  return or_out_of_memory("the mover", [&]() -> Result<MoverId> {
    WorldState& state = *state_;
    const Atlas& atlas = state.atlas;
    Rules rules(mover, grid(), measures());
    GW_TRY(rules.check_knows(atlas));
    GW_TRY(check_memory("the mover", memory_for_mover(atlas.block_count(), atlas.floor_count(),
                                                      atlas.ways().slot_count())));
    const std::uint64_t hash = hash_of(rules.mover);
    MoveLayer& layer = state.build_layer(state.layers.next_slot(), std::move(rules));
    const MoverId id = state.layers.add(&layer, hashed(state.history, hash));
    state.record(Edit::add_mover, hash);
    return id;
  });
}

std::optional<Mover> World::mover(MoverId id) const {
  const MoveLayer* layer = state_->find_layer(id);
  return layer != nullptr ? std::optional(layer->rules().mover) : std::nullopt;
}

std::vector<MoverId> World::movers() const { return state_->movers().ids(); }

Result<void> World::remove_mover(MoverId id) {
  GW_TRY(state_->check_editable());
  GW_TRY(state_->locate_layer(id));
  if (id == default_mover())
    return fail(ErrorCode::invalid_argument, "the default mover cannot be removed");
  state_->remove_layer(id);
  state_->record(Edit::remove_mover, id.slot);
  return {};
}

Result<void> World::set_cost(MoverId mover, Terrain terrain, int cost) {
  return state_->if_editable([&]() -> Result<void> {
    GW_TRY(state_->locate_layer(mover));
    MoveLayer& layer = **state_->layers.find(mover);
    GW_TRY(check_cost({terrain, cost}, layer.rules().has_tiles()));
    Rules other = layer.rules();
    other.set_cost({terrain, cost});
    std::swap(other, layer.edit_rules());
    state_->edit([&] { layer.renew_all(); }, [&] { std::swap(other, layer.edit_rules()); });
    state_->record(Edit::cost, mover.slot, terrain, cost);
    return {};
  });
}

std::optional<int> World::entry_cost(Cell cell, std::optional<MoverId> mover) const {
  const MoveLayer* layer = state_->find_layer(mover);
  const CellId cell_id = state_->atlas.find(cell);
  if (layer == nullptr || cell_id == no_cell_id || layer->entry(cell_id) == 0) return std::nullopt;
  return Graph(*layer).entry(cell_id);
}

std::optional<Cost> World::move_cost(Cell from, Cell to, std::optional<MoverId> mover) const {
  const MoveLayer* layer = state_->find_layer(mover);
  return layer != nullptr
             ? Graph(*layer).move_cost(state_->atlas.find(from), state_->atlas.find(to))
             : std::nullopt;
}

}  // namespace gridwend
