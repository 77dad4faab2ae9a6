#include "bench/harness.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include <fmt/format.h>
#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "gridwend/base/result.hpp"

namespace gridwend::bench {
namespace {

using Suites = std::multimap<std::string, std::pair<void (*)(Report&), Suite::When>>;

Suites& suites() {
  static Suites by_room;
  return by_room;
}

void print_table(const Report& report) {
  std::size_t width = 0;
  for (const Row& row : report) width = std::max(width, row.name.size());
  fmt::print("{:{}} {:>11} {:>11} {:10} {:>8} {:>7}\n", "", width, "peer", "gridwend", "", "ratio",
             "target");
  for (const Row& row : report) {
    fmt::print("{:{}} {:11.2f} {:11.2f} {:10} {:8.2f}", row.name, width, row.peer, row.ours,
               row.unit, row.ratio());
    if (row.target) fmt::print(" {:7.4g}{}", *row.target, row.ratio() < *row.target ? " MISS" : "");
    fmt::print("\n");
  }
}

void print_json(const Report& report) {
  auto list = nlohmann::ordered_json::array();
  for (const Row& row : report) {
    list.push_back({{"name", row.name},
                    {"ratio", row.ratio()},
                    {"target", row.target ? nlohmann::ordered_json(*row.target) : nullptr},
                    {"peer", row.peer},
                    {"ours", row.ours},
                    {"unit", row.unit}});
  }
  fmt::print("{}\n", list.dump(1));
}

}  // namespace

Suite::Suite(std::string module, void (*run)(Report&), When when) {
  suites().emplace(std::move(module), std::pair(run, when));
}

Row geometric_mean(std::string name, std::span<const Row> rows, std::optional<double> target) {
  Row mean{std::move(name), 1, 1, rows.front().unit, target};
  for (const Row& row : rows) {
    mean.peer *= std::pow(row.peer, 1.0 / rows.size());
    mean.ours *= std::pow(row.ours, 1.0 / rows.size());
  }
  return mean;
}

void add_with_mean(Report& report, std::span<const Row> rows, std::string name,
                   std::optional<double> target) {
  report.insert(report.end(), rows.begin(), rows.end());
  report.push_back(geometric_mean(std::move(name), rows, target));
}

Row worst(const std::string& prefix, std::span<const Row> rows, std::optional<double> target) {
  Row row = *std::min_element(rows.begin(), rows.end(),
                              [](const Row& a, const Row& b) { return a.ratio() < b.ratio(); });
  row.name = prefix + row.name;
  row.target = target;
  return row;
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

void require_agreement(bool agree, const std::string& what) {
  if (!agree) detail::stop("the answers differ: " + what);
}

std::vector<double> race_fresh(int turns, const std::function<void(int turn)>& prepare,
                               const std::vector<std::function<void()>>& contenders) {
  std::vector<double> means(contenders.size());
  for (int turn = 0; turn <= turns; ++turn) {
    prepare(turn);
    for (std::size_t place = 0; place < contenders.size(); ++place) {
      const std::size_t i = (place + turn) % contenders.size();
      const double time = time_once(contenders[i]);
      if (turn > 0) means[i] += time / turns;
    }
  }
  return means;
}

std::vector<double> race(const std::vector<std::function<void()>>& contenders, int rounds) {
  std::vector<double> best(contenders.size(), std::numeric_limits<double>::infinity());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < best.size(); ++i)
      best[i] = std::min({best[i], time_once(contenders[i]), time_once(contenders[i])});
  }
  return best;
}

}  // namespace gridwend::bench

int main(int argc, char** argv) {
  using namespace gridwend::bench;
  std::set<std::string> modules;
  for (const auto& suite : suites()) modules.insert(suite.first);

  CLI::App app("Times gridwend beside its peers.", "scripts/bench");
  std::string chosen;
  bool json = false;
  bool detail = false;
  app.add_option("name", chosen, "One module's benchmarks (default: all but the surveys)")
      ->check(CLI::IsMember(modules));
  app.add_flag("--json", json, "Print a list of {name, ratio, target}");
  app.add_flag("--detail", detail, "Also list the rows that have no target, such as single maps");
  CLI11_PARSE(app, argc, argv);

  Report report;
  for (const auto& [module, suite] : suites()) {
    const auto [run, when] = suite;
    if (chosen.empty() ? when == Suite::by_name : module != chosen) continue;
    detail |= when == Suite::by_name;
    fmt::print(stderr, "timing {}...\n", module);
    run(report);
  }
  if (!detail) std::erase_if(report, [](const Row& row) { return !row.target; });
  (json ? print_json : print_table)(report);
}
