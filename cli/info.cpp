#include <algorithm>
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
    const auto [x, top, width, height] = *world.bounds(floor);
    std::vector<std::uint16_t> row(width);
    for (int y = top; y < top + height; ++y) {
      world.copy_terrain({x, y, width, 1}, row, floor).value();
      open += width - std::ranges::count(row, 0);
    }
  }
  return open;
}

Json describe(const MapFile& map) {
  const World& world = map.world;
  const Rect bounds = world.bounds().value_or(Rect{});
  Json info{{"format", map.format},
            {"width", bounds.width},
            {"height", bounds.height},
            {"origin", {bounds.x, bounds.y}},
            {"grid", grid_name(world.grid())},
            {"floors", world.floors().size()},
            {"open_cells", count_open(world)},
            {"regions", world.region_count().value()},
            {"ways", world.ways().size()},
            {"wall_rule", map.wall_rule},
            {"layers", Json::array()},
            {"places", Json::array()}};
  if (!map.floor_names.empty()) info["floor_names"] = map.floor_names;
  for (const auto& [name, cells, level] : map.layers) {
    info["layers"].push_back({{"name", name}, {"cells", cells}});
    if (!level.empty()) info["layers"].back()["level"] = level;
  }
  for (const Place& place : map.places) {
    const Cell cell = place.cell;
    info["places"].push_back({{"name", place.name}, {"cell", {cell.x, cell.y, cell.floor}}});
    if (!place.class_name.empty()) info["places"].back()["class"] = place.class_name;
  }
  return info;
}

void print_lists(const MapFile& map, Console& console) {
  const auto print = [&](const char* key, const std::string& text) {
    console.out << fmt::format("{:11} {}\n", key, printable(text));
  };
  if (const Rect bounds = map.world.bounds().value_or(Rect{}); bounds.x != 0 || bounds.y != 0)
    print("origin", to_string(Cell{bounds.x, bounds.y}));
  for (int floor = 0; floor < std::ssize(map.floor_names); ++floor) {
    print("floor", fmt::format("{}: {}, {}", floor, map.floor_names[floor],
                               to_string(*map.world.bounds(floor))));
  }
  for (const auto& [name, cells, level] : map.layers)
    print("layer", fmt::format("{}{}: {} cells", name, level.empty() ? "" : " of " + level, cells));
  for (const auto& [name, cell, class_name] : map.places) {
    const std::string note =
        class_name.empty() || class_name == name ? "" : " (" + class_name + ")";
    print("place", fmt::format("{}{} at {}", name, note, to_string(cell)));
  }
}

Result<void> run_info(const InfoRequest& request, Console& console) {
  const Result<MapFile> map = read_input(request.map, console);
  if (!map) return map.error();
  print_record(describe(*map), request.format, console);
  if (request.format == Format::text) print_lists(*map, console);
  return {};
}

Action define_info(CLI::App& command) {
  const auto request = std::make_shared<InfoRequest>();
  request->map.options.require_walls = false;
  add_map_argument(command, request->map);
  add_format_option(command, request->format);
  add_map_options(command, request->map);
  return [request](Console& console) { return run_info(*request, console); };
}

const Command info_command("info", "What a map file holds", define_info);

}  // namespace
}  // namespace gridwend::cli
