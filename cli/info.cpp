#include <memory>

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include "cli/map_input.hpp"
#include "cli/record.hpp"

namespace gridwend::cli {
namespace {

struct InfoRequest {
  MapInput map;
  Format format = Format::text;
};

std::int64_t count_open(const World& world) {
  std::int64_t open = 0;
  for (const int floor : world.floors()) {
    const Rect bounds = *world.bounds(floor);
    for (int y = bounds.y; y < bounds.y + bounds.height; ++y) {
      for (int x = bounds.x; x < bounds.x + bounds.width; ++x)
        open += world.entry_cost({x, y, floor}) ? 1 : 0;
    }
  }
  return open;
}

Json describe(const MapFile& map) {
  const World& world = map.world;
  Json info{{"format", map.format},
            {"width", world.bounds()->width},
            {"height", world.bounds()->height},
            {"grid", grid_name(world.grid())},
            {"floors", world.floors().size()},
            {"open_cells", count_open(world)},
            {"regions", world.region_count().value()},
            {"ways", world.ways().size()},
            {"wall_rule", map.wall_rule},
            {"layers", Json::array()},
            {"places", Json::array()}};
  for (const MapLayer& layer : map.layers)
    info["layers"].push_back({{"name", layer.name}, {"cells", layer.cells}});
  for (const auto& [name, cell] : map.places)
    info["places"].push_back({{"name", name}, {"cell", {cell.x, cell.y, cell.floor}}});
  return info;
}

Result<void> run_info(const InfoRequest& request, Console& console) {
  const Result<MapFile> map = read_input(request.map, console);
  if (!map) return map.error();
  print_record(describe(*map), request.format, console);
  if (request.format != Format::text) return {};
  for (const auto& [name, cell] : map->places)
    console.out << fmt::format("{:11} {} at {}\n", "place", printable(name), to_string(cell));
  return {};
}

Action define_info(CLI::App& command) {
  const auto request = std::make_shared<InfoRequest>();
  add_map_argument(command, request->map);
  add_format_option(command, request->format);
  add_map_options(command, request->map);
  return [request](Console& console) { return run_info(*request, console); };
}

const Command info_command("info", "What a map file holds", define_info);

}  // namespace
}  // namespace gridwend::cli
