#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/near_report.hpp"

namespace gridwend::cli {
namespace {

void print_json(const NearReport& report, std::ostream& out) {
  std::vector<std::uint32_t> rows;
  std::vector<double> distances;
  std::vector<std::string> names;
  for (const auto& [id, distance] : report.hits) {
    rows.push_back(report.rows[id]);
    distances.push_back(distance);
    if (!report.file.names.empty()) names.push_back(report.file.names[rows.back()]);
  }
  nlohmann::ordered_json answer{{"rows", rows}, {"distances", distances}};
  if (!report.file.names.empty()) answer["names"] = names;
  out << answer.dump(-1, ' ', /*ensure_ascii=*/true) << '\n';
}

void print_csv(const NearReport& report, std::ostream& out) {
  const std::vector<std::string>& names = report.file.names;
  out << "row,x,y,distance" << (names.empty() ? "\n" : ",name\n");
  for (const auto& [id, distance] : report.hits) {
    const std::uint32_t row = report.rows[id];
    out << fmt::format("{},{},{},{}{}\n", row, report.point(id).x, report.point(id).y, distance,
                       names.empty() ? "" : fmt::format(",{}", csv_text(names[row])));
  }
}

void print_text(const NearReport& report, std::ostream& out) {
  const std::vector<std::string>& names = report.file.names;
  out << fmt::format("{} of {} points {} ({},{})\n", report.hits.size(), report.rows.size(),
                     report.radius ? fmt::format("within {} of", *report.radius) : "nearest to",
                     report.at.x, report.at.y);
  if (report.hits.empty()) return;
  constexpr std::string_view line = "{:>8} {:>11} {:>11} {:>11}{}\n";
  out << fmt::format(line, "row", "x", "y", "distance", names.empty() ? "" : "  name");
  for (const auto& [id, distance] : report.hits) {
    const std::uint32_t row = report.rows[id];
    out << fmt::format(line, row, report.point(id).x, report.point(id).y,
                       fmt::format("{:.6g}", distance),
                       names.empty() ? "" : fmt::format("  {}", printable(names[row])));
  }
}

}  // namespace

void print_near(const NearReport& report, Format format, Console& console) {
  switch (format) {
    case Format::text: return print_text(report, console.out);
    case Format::json: return print_json(report, console.out);
    case Format::csv: return print_csv(report, console.out);
  }
}

}  // namespace gridwend::cli
