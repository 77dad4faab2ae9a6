// The commands run in this process, from reading the map's file to writing the last byte.

#include <fstream>
#include <iostream>

#include <fmt/format.h>

#include "bench/survey/stage.hpp"
#include "cli/command.hpp"
#include "tests/support/files.hpp"

namespace gridwend::bench {

void survey_commands(Stage& stage) {
  if (stage.floors.size() > 1) return;  // A command prints one floor.
  const test::Scratch folder;
  const std::string map = folder.write("map.txt", stage.text());
  const auto named = [](Cell cell) { return fmt::format("{},{}", cell.x, cell.y); };
  const std::string from = named(stage.long_trips[0].from);
  const std::string to = named(stage.long_trips[0].to);
  const std::string picture = map + ".png";
  const auto time = [&](const char* name, const std::vector<std::string>& arguments) {
    stage.whole(name, [&] {
      std::ofstream nowhere("/dev/null");
      cli::Console console{nowhere, std::cerr};
      require_agreement(cli::run(arguments, console) == 0, name);
    });
  };
  time("info", {"info", map});
  time("field as text", {"field", map, "--goal", to});
  time("field as JSON", {"field", map, "--goal", to, "--format", "json"});
  time("field as CSV", {"field", map, "--goal", to, "--format", "csv"});
  time("path as text", {"path", map, "--from", from, "--to", to});
  time("path as JSON", {"path", map, "--from", from, "--to", to, "--format", "json"});
  time("path as PNG",
       {"path", map, "--from", from, "--to", to, "--format", "csv", "--png", picture});
}

}  // namespace gridwend::bench
