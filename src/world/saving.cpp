// This file saves and loads a world. A save holds the atlas and the movers as the game described
// them; masks, regions and the bits for sight are derived again. All that decides how much memory
// the world takes comes before the cells, so a save that needs too much is refused at once.

#include "base/bits.hpp"
#include "base/errors.hpp"
#include "world/floor_saving.hpp"
#include "world/serializing.hpp"
#include "world/way_checks.hpp"
#include "world/world_state.hpp"

namespace gridwend {
namespace detail {
namespace {

/// Says where a floor lies among the cells and the block ids of its world.
struct FloorHeader {
  void serialize(Archive& archive) {
    archive(number, bounds, first_block, born, elevation);
    if (is_endless()) archive(id_ranges);
  }
  bool is_endless() const { return bounds == Lattice::endless_bounds; }

  int number = 0;
  Rect bounds;
  BlockId first_block = 0;
  std::uint64_t born = 0;
  int elevation = 0;
  Vector<std::pair<BlockId, BlockId>> id_ranges = {};  ///< Each is a first id and a count.
};

/// Holds all of a save but the cells.
struct Outline {
  void serialize(Archive& archive) {
    archive(options.grid, options.limits, options.measures, history, floors_born, longest_side,
            movers, default_mover, floors, ways, lifts, opaque_terrain, cost_layers);
  }

  WorldOptions options;
  std::uint64_t history = 0;
  std::uint64_t floors_born = 0;
  int longest_side = 0;
  Slots<Mover, Mover> movers;
  MoverId default_mover;
  Vector<FloorHeader> floors;
  Slots<Way, Way> ways;
  Slots<Lift, Lift> lifts;
  OpaqueTerrain opaque_terrain;
  Slots<CostLayer, std::monostate> cost_layers;
};

Outline outline_of(const WorldState& state) {
  const Atlas& atlas = state.atlas;
  Outline outline{
      .options = atlas.options(),
      .history = state.history,
      .floors_born = atlas.floors_born(),
      .longest_side = atlas.longest_side(),
      .movers = state.movers().converted([](MoverId, auto* layer) { return layer->rules().mover; }),
      .default_mover = state.default_mover,
      .ways = atlas.ways(),
      .lifts = atlas.lifts(),
      .opaque_terrain = state.opaque_terrain,
      .cost_layers = atlas.cost_layers().ids};
  atlas.for_each_floor([&](const Floor& floor) {
    outline.floors.push_back(
        {floor.number, floor.lattice.bounds(), floor.first_block, floor.born, floor.elevation});
    floor.for_each_id_range([&](BlockId first, BlockId count) {
      if (floor.is_endless()) outline.floors.back().id_ranges.emplace_back(first, count);
    });
  });
  return outline;
}

void serialize_cost_layers(Archive& archive, CostLayers& layers, const Atlas& atlas) {
  layers.ids.for_each([&](CostLayerId id, std::monostate) {
    archive.nest([&] { layers.by_slot[id.slot].serialize(archive, atlas); });
  });
}

/// Checks the outline as the calls that made it did, and returns the most memory that it can need.
Result<std::uint64_t> check_outline(const Outline& outline) {
  GW_TRY(check_options(outline.options));
  Result<void> outcome;
  std::uint64_t movers = 0;
  outline.movers.for_each([&](MoverId, const Mover& mover) {
    ++movers;
    if (outcome) outcome = check_mover(mover);
  });
  if (!outcome) return outcome.error();
  if (outline.movers.find(outline.default_mover) == nullptr) return stale_id("mover", "world");

  const Atlas blank(outline.options);
  std::uint64_t blocks = 0;
  std::uint64_t block_ids = 0;
  int last_number = -1;
  GW_TRY(check_between("the longest side", outline.longest_side, 0, 2 << 19));
  for (const FloorHeader& floor : outline.floors) {
    GW_TRY(floor.is_endless() ? blank.check_endless_floor() : blank.check_floor(floor.bounds));
    GW_TRY(check_between("a floor's number", floor.number, last_number + 1,
                         outline.options.limits.max_floors - 1));
    GW_TRY(check_between("an elevation", floor.elevation, -max_distance, max_distance));
    if (floor.born >= outline.floors_born || outline.floors_born >> 62 != 0)
      return fail(ErrorCode::bad_format, "floor ", floor.number, " is newer than its world");
    last_number = floor.number;
    auto ranges = floor.id_ranges;
    if (!floor.is_endless())
      ranges = {
          {floor.first_block, BlockId(blocks_over(Lattice(outline.options.grid, floor.bounds)))}};
    std::ranges::sort(ranges);
    std::uint64_t end = 0;
    for (const auto& [first, count] : ranges) {
      if (first < end || count == 0)
        return fail(ErrorCode::bad_format, "floor ", floor.number, " overlaps itself");
      blocks += count;
      end = std::uint64_t{first} + count;
    }
    GW_TRY(check_between("a floor's last block", std::int64_t(end), 1, block_of(no_cell_id) - 1));
    block_ids = std::max(block_ids, end);
  }
  const std::uint64_t floors = last_number + 1;
  // What a cost layer takes beyond the codes of its blocks is no more than a few times its save.
  const std::uint64_t for_layer = 2 * sizeof(std::uint32_t) * block_ids + sizeof(LayerCosts);
  return memory_for_floors(std::max(blocks, block_ids), floors) +
         outline.cost_layers.slot_count() * for_layer +
         movers * memory_for_mover(std::max(blocks, block_ids), floors, outline.ways.slot_count());
}

/// Fills in a blank state from a checked outline and the cells that follow it.
Result<void> load_world(Archive& archive, Outline& outline, WorldState& state) {
  Atlas& atlas = state.atlas;
  Vector<std::uint16_t> scratch;
  state.opaque_terrain = outline.opaque_terrain;
  for (const FloorHeader& header : outline.floors) {
    Floor floor(header.number, Lattice(atlas.grid(), header.bounds), Terrain::wall);
    floor.first_block = header.first_block;
    floor.born = header.born;
    floor.elevation = header.elevation;
    for (const auto& [first, count] : header.id_ranges) floor.add_slots(first, count);
    if (!header.is_endless()) GW_TRY(atlas.check_floor(header.bounds));
    if (!atlas.has_room_for(floor))
      return fail(ErrorCode::bad_format, "floor ", floor.number, " overlaps another");
    archive.nest([&] { serialize_cells(archive, floor, scratch); });
    if (!archive.ok()) return {};
    renew_opacity(floor, state.opaque_terrain);
    atlas.place_floor(std::move(floor));
  }
  atlas.set_counters(outline.floors_born, std::max(outline.longest_side, atlas.longest_side()));
  GW_TRY(check_ways(outline.ways, outline.lifts, atlas));
  atlas.set_ways(std::move(outline.ways), std::move(outline.lifts));
  CostLayers& cost_layers = atlas.edit_cost_layers();
  cost_layers.ids = std::move(outline.cost_layers);
  cost_layers.by_slot.resize(cost_layers.ids.slot_count());
  for (LayerCosts& layer : cost_layers.by_slot) {
    layer.clear(0);
    layer.edited_at = layer.cleared_at = outline.history;
  }
  serialize_cost_layers(archive, cost_layers, atlas);
  if (!archive.ok()) return {};

  Result<void> outcome;
  state.layers = outline.movers.converted([&](MoverId id, const Mover& mover) -> MoveLayer* {
    Rules rules(mover, atlas.grid(), atlas.measures());
    if (outcome) outcome = rules.check_knows(atlas);
    if (outcome) outcome = check_layers(mover.layers, &atlas.cost_layers());
    return outcome ? &state.build_layer(id.slot, std::move(rules)) : nullptr;
  });
  state.default_mover = outline.default_mover;
  state.set_history(outline.history);
  return outcome;
}

}  // namespace

Result<void> check_level(const WorldState& world, const WorldState& original) {
  GW_TRY(world.check_alive());
  GW_TRY(original.check_alive());
  if (world.history == original.history) return {};
  return fail(ErrorCode::invalid_argument,
              "the two worlds differ: bring the world level with `copy_from` before what is on it");
}

bool serialize_world_mark(Archive& archive, const WorldState& world) {
  std::uint64_t history = world.history;
  archive(history);
  if (const Result<void> alive = world.check_alive(); !alive) archive.fail(alive.error());
  if (history != world.history) {
    archive.fail({ErrorCode::invalid_argument,
                  "the save was made on another world, or on this one before or after an edit: "
                  "load it onto the world that was saved with it, before editing that"});
  }
  return archive.ok();
}

}  // namespace detail

using namespace detail;

Result<std::vector<std::uint8_t>> World::to_bytes() const {
  return or_out_of_memory("the save", [&]() -> Result<std::vector<std::uint8_t>> {
    return write_save(SaveKind::world, [&](Archive& archive) {
      Outline outline = outline_of(*state_);
      archive(outline);
      Vector<std::uint16_t> scratch;
      state_->atlas.for_each_floor([&](const Floor& floor) {
        archive.nest([&] { serialize_cells(archive, for_saving(floor), scratch); });
      });
      serialize_cost_layers(archive, for_saving(state_->atlas.cost_layers()), state_->atlas);
    });
  });
}

Result<World> World::from_bytes(std::span<const std::uint8_t> bytes, std::int64_t max_memory) {
  std::shared_ptr<WorldState> state;
  GW_TRY(read_save(SaveKind::world, bytes, [&](Archive& archive) {
    Outline outline;
    archive(outline);
    if (!archive.ok()) return;
    const Result<std::uint64_t> memory = check_outline(outline);
    if (!memory) return static_cast<void>(archive.require(memory.error()));
    if (std::cmp_greater(*memory, max_memory)) {
      return archive.fail(fail(ErrorCode::too_large, "the saved world may take ", *memory,
                               " bytes, past the limit of ", max_memory, " (raise max_memory)"));
    }
    if (!archive.require(check_memory("the world", *memory))) return;
    state = make_counted<WorldState>(Atlas(outline.options));
    archive.require(load_world(archive, outline, *state));
  }));
  return World(std::move(state));
}

}  // namespace gridwend
