#include <memory>

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include "base/errors.hpp"
#include "cli/field_report.hpp"
#include "cli/map_input.hpp"
#include "cli/progress.hpp"

namespace gridwend::cli {
namespace {

struct FieldRequest {
  MapInput map;
  std::vector<std::string> goals;
  double range = unlimited;
  bool outward = false;
  bool flee = false;
  int floor = 0;
  OutputOptions output;
};

Result<void> compute(Field& field, const std::vector<Cell>& goals, FieldOptions options,
                     Console& console) {
  Progress progress(console);
  options.budget = 1 << 22;
  GW_TRY(field.compute(goals, options));
  while (!field.is_current()) {
    progress.tick(fmt::format("computing: about {} million cells", field.work_done() >> 20));
    GW_TRY(field.update(options.budget));
  }
  return {};
}

Result<void> run_field(const FieldRequest& request, Console& console) {
  const Result<MapFile> map = read_input_aloud(request.map, console);
  if (!map) return map.error();
  std::vector<Cell> goals;
  for (const std::string& text : request.goals) {
    const Result<std::vector<Cell>> cells = find_cells(*map, text);
    if (!cells) return cells.error();
    goals.insert(goals.end(), cells->begin(), cells->end());
  }

  Field field(map->world);
  GW_TRY(compute(
      field, goals,
      {request.outward ? Flow::outward : Flow::towards, cost_of_steps(map->world, request.range)},
      console));
  Field flee(map->world);
  if (request.flee) GW_TRY(flee.flee_from(field));
  return report_field(map->world, request.flee ? flee : field, goals, request.floor, request.output,
                      console);
}

Action define_field(CLI::App& command) {
  const auto request = std::make_shared<FieldRequest>();
  add_map_argument(command, request->map);
  expect_cells(command.add_option("--goal", request->goals, "A goal; repeat it for more"))
      ->required();
  expect_steps(command.add_option("--range", request->range, "Stop at this many steps"));
  command.add_flag("--outward", request->outward, "Cost from the goals instead of to them");
  command.add_flag("--flee", request->flee, "Show the map that leads away from the goals");
  command.add_option("--floor", request->floor, "The floor to show (default: 0)");
  add_output_options(command, request->output);
  add_map_options(command, request->map);
  command.footer("Example:\n  gridwend field examples/maps/keep.txt --goal 30,9 --png keep.png");
  return [request](Console& console) { return run_field(*request, console); };
}

const Command field_command("field", "The cost from every cell to the nearest goal: a Dijkstra map",
                            define_field);

}  // namespace
}  // namespace gridwend::cli
