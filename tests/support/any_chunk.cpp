#include "tests/support/any_chunk.hpp"

namespace gridwend::test {

Rect area_of(const World& world, int floor) {
  return world.bounds(floor).value_or(Rect{0, 0, 60, 36});
}

void edit_any_chunk(World& world, int floor, Random& random) {
  const Rect all = area_of(world, floor);
  const int side = random.pick({2, 9, 30});
  const Rect area = random.percent(25)
                        ? all
                        : Rect{random.below(all.width), random.below(all.height), side, side};
  std::vector<int> terrain(std::size_t(area.width) * area.height);
  for (int& value : terrain) value = random.pick({0, 1, 1, 1, 1, 1, 3});
  const int choice = random.below(10);
  if (choice < 2) world.unload_chunk(area, floor).ok();
  if (choice >= 2 && choice < 4) world.fill_chunk(area, Terrain::floor, floor).ok();
  if (choice >= 4 && choice < 8) world.load_chunk(area, terrain, floor).ok();
  for (int step = 0; choice >= 8 && step < 40; ++step) {
    const Rect distant{random.between(-1'000'000, 1'000'000), -5'000, 2, 1};
    world.fill_chunk(distant, Terrain::wall, floor).ok() && world.unload_chunk(distant, floor).ok();
  }
}

}  // namespace gridwend::test
