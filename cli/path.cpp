#include <memory>

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include "base/errors.hpp"
#include "cli/choice.hpp"
#include "cli/map_input.hpp"
#include "cli/picture.hpp"
#include "cli/steps.hpp"
#include "gridwend/path/finder.hpp"

namespace gridwend::cli {
namespace {

struct PathRequest {
  MapInput map;
  std::string from;
  std::string to;
  bool next_to = false;
  std::optional<int> within;
  double max_steps = unlimited;
  PathOptions options;
  std::optional<int> floor;
  OutputOptions output;
};

MapView view_of(const World& world, const Path& path, Cell from, const std::vector<Cell>& goals,
                int floor) {
  MapView view = terrain_view(world, floor);
  view.line = path.cells;
  for (const Cell waypoint : path.waypoints) view.marks.push_back({waypoint, palette::route, 'o'});
  for (const Cell goal : goals) view.marks.push_back({goal, palette::goal, 'G'});
  view.marks.push_back({from, palette::start, 'S'});
  return view;
}

Json json_of(const World& world, const Path& path) {
  const auto list = [has_floors = world.floors().size() > 1](const std::vector<Cell>& cells) {
    Json all = Json::array();
    for (const auto [x, y, floor] : cells)
      all.push_back(has_floors ? Json{x, y, floor} : Json{x, y});
    return all;
  };
  Json answer{{"status", to_string(path.status)}};
  if (path.status != PathStatus::found) answer["reason"] = to_string(path.reason);
  answer["cost"] = json_steps(path.cells.empty() ? no_way : path.cost, world.steps(1));
  answer["cells"] = list(path.cells);
  if (!path.waypoints.empty()) answer["waypoints"] = list(path.waypoints);
  return answer;
}

Result<void> report(const PathRequest& request, const World& world, const Path& path, Cell from,
                    const std::vector<Cell>& goals, Console& console) {
  const int floor = request.floor.value_or(from.floor);
  if (!world.bounds(floor))
    return Error{ErrorCode::out_of_bounds, fmt::format("the world has no floor {}", floor)};
  if (!request.output.png.empty())
    GW_TRY(draw_picture(view_of(world, path, from, goals, floor)).write_png(request.output.png));

  if (request.output.format == Format::json) {
    console.out << json_of(world, path) << '\n';
  } else if (request.output.format == Format::csv) {
    console.out << "x,y,floor\n";
    for (const Cell cell : path.waypoints.empty() ? path.cells : path.waypoints)
      console.out << fmt::format("{},{},{}\n", cell.x, cell.y, cell.floor);
  } else {
    std::set<int> floors{floor};
    for (const Cell cell : path.cells) floors.insert(request.floor.value_or(cell.floor));
    for (const int shown : floors) {
      if (world.floors().size() > 1) console.out << "[floor " << shown << "]\n";
      print_picture(console, view_of(world, path, from, goals, shown));
    }
    console.out << to_string(path.status);
    if (path.status != PathStatus::found) console.out << " (" << to_string(path.reason) << ')';
    if (!path.cells.empty()) {
      console.out << fmt::format(": cost {:.8g}, {} moves to {}",
                                 double(path.cost) / world.steps(1), path.cells.size() - 1,
                                 to_string(path.cells.back()));
    }
    console.out << '\n';
  }
  return {};
}

Result<void> run_path(const PathRequest& request, Console& console) {
  const Result<MapFile> map = read_input_aloud(request.map, console);
  if (!map) return map.error();
  const Result<std::vector<Cell>> starts = find_cells(*map, request.from);
  if (!starts) return starts.error();
  const Result<std::vector<Cell>> goals = find_cells(*map, request.to);
  if (!goals) return goals.error();
  const bool is_around = request.next_to || request.within;
  if (starts->size() > 1 || (is_around && goals->size() > 1)) {
    return Error{ErrorCode::invalid_argument,
                 fmt::format("several cells are called '{}'; give one as X,Y",
                             starts->size() > 1 ? request.from : request.to)};
  }

  const Destination to = request.next_to  ? Destination::next_to(goals->front())
                         : request.within ? Destination::within(goals->front(), *request.within)
                                          : Destination::any_of(*goals);
  PathOptions options = request.options;
  options.max_cost = cost_of_steps(map->world, request.max_steps);
  const Result<Path> path = Finder(map->world).find(starts->front(), to, options);
  if (!path) return path.error();
  return report(request, map->world, *path, starts->front(), *goals, console);
}

Action define_path(CLI::App& command) {
  const auto request = std::make_shared<PathRequest>();

  add_map_argument(command, request->map);
  expect_cells(command.add_option("--from", request->from, "The start"))->required();
  expect_cells(command.add_option("--to", request->to,
                                  "The goal; of several places of one name, the nearest"))
      ->required();
  command.add_flag("--closest", request->options.closest,
                   "If the goal is cut off, get as near as possible");
  CLI::Option* next_to = command.add_flag("--next-to", request->next_to, "End beside the goal");
  expect_steps(
      command.add_option("--within", request->within, "End within this many moves of the goal"))
      ->excludes(next_to);
  expect_steps(command.add_option("--max-cost", request->max_steps, "Look for no dearer route"));
  expect_steps(
      command.add_option("--budget", request->options.budget, "Give up after this much work"))
      ->type_name("WORK");
  add_choice(command, "--waypoints", request->options.waypoints,
             {{"bends", Waypoints::bends}, {"any-angle", Waypoints::any_angle}},
             "Also list waypoints");
  command.add_option("--floor", request->floor,
                     "The floor to draw (default: the start's; in text, all on the route)");
  add_output_options(command, request->output);
  add_map_options(command, request->map);
  command.footer("Example:\n  gridwend path examples/maps/keep.txt --from 2,2 --to 35,15");
  return [request](Console& console) { return run_path(*request, console); };
}

const Command path_command("path", "The cheapest route between two places", define_path);

}  // namespace
}  // namespace gridwend::cli
