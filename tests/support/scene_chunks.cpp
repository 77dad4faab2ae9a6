// These are the members of Scene that load and unload the land of endless floors.

#include "tests/support/scene.hpp"

namespace gridwend::test {

bool Scene::is_loaded(Rect area, int floor) const {
  return std::ranges::none_of(
      plain.unloaded, [&](Cell cell) { return cell.floor == floor && area.contains(cell); });
}

void Scene::load(Rect area, int floor) {
  const int side = chunks_.pick({3, 7, 16, 32, 1000});
  for (int y = area.y; y < area.y + area.height; y += side) {
    for (int x = area.x; x < area.x + area.width; x += side) {
      const Rect chunk{x, y, std::min(side, area.x + area.width - x),
                       std::min(side, area.y + area.height - y)};
      std::vector<int> terrain;
      for (int i = 0; i < chunk.width * chunk.height; ++i) {
        const Cell cell{x + i % chunk.width, y + i / chunk.width, floor};
        terrain.push_back(plain.terrain(cell));
        plain.unloaded.erase(cell);
      }
      const bool is_uniform = std::ranges::count(terrain, terrain[0]) == std::ssize(terrain);
      (is_uniform ? world.fill_chunk(chunk, Terrain(terrain[0]), floor)
                  : world.load_chunk(chunk, terrain, floor))
          .value();
    }
  }
}

void Scene::unload(Rect area, int floor) {
  world.unload_chunk(area, floor).value();
  for (int i = 0; i < area.width * area.height; ++i) {
    const Cell cell{area.x + i % area.width, area.y + i / area.width, floor};
    if (plain.has(cell)) plain.unloaded.insert(cell);
    plain.crawls.erase(cell);
    plain.heights.erase(cell);
    for (auto& [id, layer] : plain.cost_layers) layer.cells.erase(cell);
  }
  const auto is_gone = [&](const std::pair<Cell, Cell>& side) {
    return !plain.has(side.first) && !plain.has(side.second);
  };
  std::erase_if(plain.barred, is_gone);
  std::erase_if(plain.side_costs, [&](const auto& side) { return is_gone(side.first); });
  if (after_unloading) after_unloading();
}

// Another player walks far away, until the floor has had to hand out its block ids anew.
void Scene::wander(int floor) {
  const Cell start{chunks_.between(-100'000, 100'000), 1'000'000};
  for (int step = 0; step < 12; ++step) {
    const Rect chunk{start.x + 200 * step, start.y, 160, 100};
    world.fill_chunk(chunk, Terrain::wall, floor).value();
    world.unload_chunk(chunk, floor).value();
  }
}

void Scene::edit_chunks() {
  const Cell kept = any_cell();
  const Rect bounds = plain.floors[kept.floor].bounds;
  const Offset start{chunks_.below(bounds.width), chunks_.below(bounds.height)};
  const int side = chunks_.pick({1, 5, 16, 100});
  const Rect area{bounds.x + start.x, bounds.y + start.y, std::min(side, bounds.width - start.x),
                  std::min(side, bounds.height - start.y)};
  const int kind = chunks_.below(10);
  if (kind < 3) return load(kind == 0 ? area : bounds, kept.floor);
  const bool comes_back = kind >= 7 || area.contains(kept);
  unload(comes_back && kind == 9 ? bounds : area, kept.floor);
  if (chunks_.percent(30)) wander(kept.floor);
  if (comes_back) load(kind == 9 ? bounds : area, kept.floor);
}

}  // namespace gridwend::test
