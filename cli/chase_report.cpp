#include "cli/chase_report.hpp"

#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/errors.hpp"

namespace gridwend::cli {
namespace {

constexpr Milliseconds sample_interval = 100;

std::string clock_text(Milliseconds time) {
  return fmt::format("{:>4}.{:03} s", time / 1000, time % 1000);
}

std::optional<std::int64_t> mean_speed(ChaseReport::Walked walked) {
  return walked.time > 0 ? std::optional(walked.length * 1000 / walked.time) : std::nullopt;
}

int height_above_floor(const HunterOrder& order, const World& world) {
  return order.height - *world.elevation(order.cell.floor);
}

int height_of_party(const ChaseScene& scene) {
  for (const LiftId lift : scene.world().lifts()) {
    if (const Car car = *scene.pursuit().car(lift); car.holds_party) return car.height;
  }
  return *scene.world().elevation(scene.pursuit().party()->floor);
}

void print_timeline(const ChaseReport& report, Console& console) {
  std::size_t cue = 0;
  const auto print_cues_before = [&](Milliseconds time) {
    for (; cue < report.cue_times.size() && report.cue_times[cue] < time; ++cue) {
      console.out << clock_text(report.cue_times[cue]) << "  -- "
                  << printable(report.scene.script()[cue].text) << '\n';
    }
  };
  for (const ChaseEvent& event : report.events) {
    print_cues_before(event.time);
    console.out << describe(event, report.scene) << '\n';
  }
  print_cues_before(max_time_step);
}

void print_chase_text(const ChaseReport& report, Console& console) {
  const ChaseScene& scene = report.scene;
  if (!scene.name().empty()) console.out << printable(scene.name()) << '\n';
  print_timeline(report, console);
  console.out << clock_text(scene.pursuit().time()) << "  -- the end\n";
  print_floors(scene, console);
  for (const HunterOrder& order : scene.pursuit().orders()) {
    console.out << fmt::format("{}: {}, {} at {}", printable(scene.hunter_names()[order.tag]),
                               to_string(order.aim), to_string(order.activity),
                               to_string(order.cell));
    if (const int height = height_above_floor(order, scene.world()); height != 0)
      console.out << fmt::format(", {} m above the floor", height / 1000.0);
    for (const int in_crawls : {0, 1}) {
      if (const auto speed = mean_speed(report.tracks[order.tag].walked[in_crawls])) {
        console.out << fmt::format("; {:.2f} m/s {}", double(*speed) / 1000,
                                   in_crawls != 0 ? "in crawls" : "in the open");
      }
    }
    console.out << '\n';
  }
}

void print_chase_json(const ChaseReport& report, Console& console) {
  using Record = nlohmann::ordered_json;
  const ChaseScene& scene = report.scene;
  const auto listed = [](Cell cell) { return Record{cell.x, cell.y, cell.floor}; };
  Record events = Record::array();
  for (const ChaseEvent& event : report.events) {
    events.push_back({{"time_ms", event.time},
                      {"who", scene.hunter_names()[event.tag]},
                      {"what", to_string(event.kind)},
                      {"cell", listed(event.cell)}});
    if (event.way) events.back()["way"] = to_string(scene.world().way(event.way)->kind);
    if (event.riders != 0) events.back()["riders"] = event.riders;
  }
  Record hunters = Record::array();
  for (const HunterOrder& order : scene.pursuit().orders()) {
    const auto speed = [&](int in_crawls) {
      const auto mean = mean_speed(report.tracks[order.tag].walked[in_crawls]);
      return mean ? Record(*mean) : Record();
    };
    hunters.push_back({{"name", scene.hunter_names()[order.tag]},
                       {"aim", to_string(order.aim)},
                       {"activity", to_string(order.activity)},
                       {"cell", listed(order.cell)},
                       {"above_floor_mm", height_above_floor(order, scene.world())},
                       {"open_mm_per_s", speed(0)},
                       {"crawl_mm_per_s", speed(1)}});
  }
  console.out << Record{{"time_ms", scene.pursuit().time()},
                        {"party", listed(*scene.pursuit().party())},
                        {"events", events},
                        {"hunters", hunters}}
                     .dump()
              << '\n';
}

void print_chase_csv(const ChaseReport& report, Console& console) {
  console.out << "time_ms,who,what,x,y,floor\n";
  for (const ChaseEvent& event : report.events) {
    console.out << fmt::format("{},{},{},{},{},{}\n", event.time,
                               csv_text(report.scene.hunter_names()[event.tag]),
                               to_string(event.kind), event.cell.x, event.cell.y, event.cell.floor);
  }
}

}  // namespace

ChaseReport::ChaseReport(const ChaseScene& played)
    : scene(played), tracks(played.hunter_names().size()) {
  observe();
}

void ChaseReport::observe() {
  const Pursuit& pursuit = scene.pursuit();
  const Milliseconds now = pursuit.time();
  const bool is_sampled = heights.empty() || now >= heights.back().first + sample_interval;
  events.insert(events.end(), pursuit.events().begin(), pursuit.events().end());
  cue_times.resize(scene.cues_begun(), last_time_);
  if (is_sampled) heights.emplace_back(now, height_of_party(scene));
  for (const HunterOrder& order : pursuit.orders()) {
    auto& [last, walked, samples] = tracks[order.tag];
    if (last.activity == Activity::walking && order.activity == Activity::walking &&
        last.cell == order.cell) {
      Walked& sum = walked[int(scene.world().is_crawl(order.cell))];
      sum = {sum.length + order.progress - last.progress, sum.time + now - last_time_};
    }
    last = order;
    if (is_sampled && order.tag < most_hunters_shown) samples.emplace_back(now, order);
  }
  last_time_ = now;
}

std::string describe(const ChaseEvent& event, const ChaseScene& scene) {
  std::string line = fmt::format("{}  {} {} at {}", clock_text(event.time),
                                 printable(scene.hunter_names()[event.tag]), to_string(event.kind),
                                 to_string(event.cell));
  if (event.way) line += fmt::format(", {}", to_string(scene.world().way(event.way)->kind));
  if (event.riders != 0) line += fmt::format(", {} aboard", event.riders);
  return line;
}

Result<void> print_chase(const ChaseReport& report, const OutputOptions& output, Console& console) {
  if (!output.png.empty()) GW_TRY(draw_chase(report).write_png(output.png));
  switch (output.format) {
    case Format::text: print_chase_text(report, console); break;
    case Format::json: print_chase_json(report, console); break;
    case Format::csv: print_chase_csv(report, console); break;
  }
  return {};
}

}  // namespace gridwend::cli
