#include <memory>

#include <CLI/CLI.hpp>

#include "base/errors.hpp"
#include "cli/turns_report.hpp"

namespace gridwend::cli {
namespace {

struct TurnsRequest {
  std::string path;
  TurnSceneOptions reading;
  std::optional<int> max_turns;
  std::vector<int> goal;  ///< Empty, or x and y.
  OutputOptions output;
};

Result<void> run_turns(const TurnsRequest& request, Console& console) {
  Result<TurnScene> scene = read_turn_scene(request.path, request.reading);
  if (!scene) return scene.error();
  scene->options.max_turns = request.max_turns;

  TurnSearch search(scene->world);
  TurnsReport report(*scene);
  if (!request.goal.empty()) {
    const Result<TurnPath> path =
        search.path(scene->unit, Cell{request.goal[0], request.goal[1]}, scene->options);
    if (!path) return path.error();
    report.path = *path;
  }
  Result<TurnTiles> tiles = search.explore(scene->unit, scene->options);
  if (!tiles) return tiles.error();
  for (const TurnPosition& tile : *tiles) report.add(tile);
  GW_TRY(tiles->status());
  return print_turns(report, request.output, console);
}

Action define_turns(CLI::App& command) {
  const auto request = std::make_shared<TurnsRequest>();
  command.add_option("scene", request->path, "A JSON scene: a map of prices, and one unit")
      ->type_name("FILE")
      ->required();
  command.add_option("--to", request->goal, "Also show the best path to this tile")
      ->type_name("X,Y")
      ->delimiter(',')
      ->expected(2);
  command.add_option("--max-turns", request->max_turns, "Look no further; 1 is this turn")
      ->type_name("N");
  command.add_option("--max-file-bytes", request->reading.max_file_bytes,
                     "Refuse a longer file (default: 64 MiB)");
  add_output_options(command, request->output);
  command.footer("Example:\n  gridwend turns examples/march.json --to 13,1 --png march.png");
  return [request](Console& console) { return run_turns(*request, console); };
}

const Command turns_command("turns", "How many turns a unit needs to reach each tile",
                            define_turns);

}  // namespace
}  // namespace gridwend::cli
