// Saves of worlds and fields. Chance finds no good checksum, so each input is given one.

#include <fstream>
#include <iterator>

#include "gridwend/field/field.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/saves.hpp"

namespace gridwend::fuzz {
namespace {

constexpr std::int64_t most_memory = 1 << 23;

test::Bytes sealed(std::string_view input) { return test::resealed({input.begin(), input.end()}); }

void load_any_world(std::string_view input) {
  Result<World> world = World::from_bytes(sealed(input), most_memory);
  if (!world) return;
  const test::Bytes save = world->to_bytes().value();
  require(World::from_bytes(save).value().to_bytes().value() == save,
          "a loaded world saves as it is");
  for (const int floor : world->floors()) {
    const Cell corner{world->bounds(floor)->x, world->bounds(floor)->y, floor};
    world->set_terrain(corner, Terrain::floor).ok();
    Field(*world, world->movers().back()).compute(corner).ok();
    world->remove_floor(floor).value();
  }
}

void load_any_field(std::string_view input) {
  std::ifstream file(GRIDWEND_SOURCE "/tests/fuzz/seeds/world_save/format1.bin", std::ios::binary);
  World world = World::from_bytes(test::Bytes(std::istreambuf_iterator<char>(file), {})).value();
  Result<Field> field = Field::from_bytes(world, sealed(input));
  if (!field) return;
  std::vector<Cell> cells;
  for (const Work budget : {Work{100}, Work{700}, no_budget}) {
    field->to_text().ok();
    field->route({1, 1}, cells);
    field->cells_between(-max_start, unlimited, cells);
    for (const Cell cell : cells) require(world.contains(cell), "a reached cell is on the map");
    field->add_goal({2, 2}).ok();
    field->update(budget).ok();
    world.set_terrain({int(budget % 17), 3}, Terrain::wall).value();
  }
}

const Target save_targets[] = {{"world_save", load_any_world}, {"field_save", load_any_field}};

}  // namespace
}  // namespace gridwend::fuzz
