// Every operation through C++, C and the command line, on maps that nothing was tuned to.

#include <map>

#include <fmt/format.h>

#include "bench/survey/stage.hpp"

namespace gridwend::bench {
namespace {

/// Adds each operation's mean over the kinds of map, and its slowest kind. `homely` has the times
/// of local calls on the first size, which stand as their peers.
void survey_size(Report& report, int width, int height, std::map<std::string, double>& homely) {
  std::vector<std::string> names;
  std::map<std::string, Report> by_name;
  for (int kind = 0; kind < kind_count; ++kind) {
    Stage stage(floors_of_kind(kind, width, height));
    const std::string& map = stage.floors[0].name;
    std::map<std::string, double> in_cpp;
    const auto run = [&](const std::string& interface, void (*operations)(Stage&)) {
      operations(stage);
      for (Row row : std::exchange(stage.rows, {})) {
        const double twin = in_cpp.try_emplace(row.name, row.ours).first->second;
        const std::string name = interface + ", " + row.name;
        if (interface == "C") row.peer = twin;
        if (row.peer == 0) row.peer = homely.try_emplace(name + map, row.ours).first->second;
        if (!by_name.contains(name)) names.push_back(name);
        row.name = map;
        by_name[name].push_back(row);
      }
    };
    run("C++", survey_cpp);
    run("C", survey_c);
    run("command", survey_commands);
  }
  for (const std::string& name : names) {
    const Report& rows = by_name[name];
    const std::string title = fmt::format("{}, {}x{}", name, width, height);
    report.push_back(geometric_mean(title, rows, {}));
    report.push_back(std::ranges::max(rows, {}, &Row::ours));
    report.back().name = title + ", slowest: " + report.back().name;
  }
}

void survey_sizes(Report& report, std::initializer_list<Offset> sizes) {
  std::map<std::string, double> homely;
  for (const auto [width, height] : sizes) survey_size(report, width, height, homely);
}

const Suite usual(
    "survey",
    [](Report& report) {
      survey_sizes(report, {{80, 50}, {20, 20}, {1024, 1024}});
    },
    Suite::by_name);
const Suite huge(
    "survey-huge",
    [](Report& report) {
      survey_sizes(report, {{80, 50}, {8192, 8192}});
    },
    Suite::by_name);

}  // namespace
}  // namespace gridwend::bench
