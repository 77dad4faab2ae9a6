// The format is described at https://movingai.com/benchmarks/formats.html.

#include "gridwend/io/scenario.hpp"

#include <cmath>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "io/file.hpp"
#include "io/map_load.hpp"
#include "io/text.hpp"

namespace gridwend {

using namespace detail;

namespace {

constexpr std::size_t number_fields = 7;

/// A bucket, the map's path, which may hold spaces, and then the numbers.
Result<ScenarioQuery> read_query(std::span<const std::string_view> words) {
  if (words.size() < 2 + number_fields) {
    return fail(ErrorCode::bad_format, "expected 9 fields between tabs or spaces, but found ",
                words.size());
  }
  const std::span<const std::string_view> numbers = words.last(number_fields);
  ScenarioQuery query;
  const std::pair<const char*, int*> fields[] = {{"map width", &query.map_bounds.width},
                                                 {"map height", &query.map_bounds.height},
                                                 {"start x", &query.from.x},
                                                 {"start y", &query.from.y},
                                                 {"goal x", &query.to.x},
                                                 {"goal y", &query.to.y}};
  for (std::size_t i = 0; i < std::size(fields); ++i) {
    if (!read_number(numbers[i], *fields[i].second)) {
      return fail(ErrorCode::bad_format, "the ", fields[i].first, ' ', in_quotes(numbers[i]),
                  " is not a whole number");
    }
  }
  if (read_number(numbers.back(), query.length) && std::isfinite(query.length) && query.length >= 0)
    return query;
  return fail(ErrorCode::bad_format, "the length ", in_quotes(numbers.back()),
              " is not a number from 0 up, with a decimal point");
}

/// The path in the file is its author's, so its last part beside the scenario comes first. Like a
/// map, a scenario cannot name any file that it likes.
std::filesystem::path find_map(const std::filesystem::path& scenario, std::string_view named) {
  constexpr FileKind maps{"a map", ".map .txt .csv .tsv .tmx .tmj .xml .json .world .ldtk"};
  std::filesystem::path given = path_of(named);
  if (!maps.holds(given)) given += ".map";
  const std::filesystem::path folder = scenario.parent_path();
  for (const auto& candidate :
       {folder / given.filename(), folder / given, folder / scenario.stem()}) {
    if (std::error_code problem;
        maps.holds(candidate) && std::filesystem::is_regular_file(candidate, problem))
      return candidate;
  }
  return folder / given.filename();
}

Result<void> parse(std::string_view bytes, const std::filesystem::path& path, Scenario& scenario) {
  const Result<std::string_view> text = utf8_text(bytes);
  if (!text) return text.error();
  std::string_view map;
  Lines lines(*text);
  while (const std::optional<std::string_view> line = lines.next_filled()) {
    const std::vector<std::string_view> words = words_of(*line);
    if (scenario.queries.empty() && equal_ignoring_case(words[0], "version")) continue;
    Result<ScenarioQuery> query = read_query(words);
    if (!query)
      return fail(query.error().code, "line ", lines.number(), ": ", query.error().message);
    const std::string_view last = words[words.size() - number_fields - 1];
    const std::string_view named(words[1].data(), last.data() + last.size());
    if (!map.empty() && named != map) {
      return fail(ErrorCode::bad_format, "line ", lines.number(), ": it is for the map ",
                  in_quotes(named), ", the lines before it for ", in_quotes(map));
    }
    map = named;
    query->line = lines.number();
    scenario.queries.push_back(*query);
  }
  if (scenario.queries.empty()) return fail(ErrorCode::bad_format, "the file has no queries");
  scenario.map = find_map(path, map);
  return {};
}

}  // namespace

Result<Scenario> read_scenario(const std::filesystem::path& path, std::uint64_t max_file_bytes) {
  return or_out_of_memory("the scenario", [&]() -> Result<Scenario> {
    const Result<std::string> bytes = read_file(path, max_file_bytes);
    if (!bytes) return bytes.error();
    return parse_scenario(*bytes, path);
  });
}

Result<Scenario> parse_scenario(std::string_view text, const std::filesystem::path& path) {
  return or_out_of_memory("the scenario", [&]() -> Result<Scenario> {
    GW_TRY(check_memory("the scenario", std::uint64_t{8} * text.size()));
    Scenario scenario{name_of(path)};
    const Result<void> outcome = parse(text, path, scenario);
    if (!outcome) return fail(outcome.error().code, scenario.name, ": ", outcome.error().message);
    return scenario;
  });
}

Result<void> check_scenario(const Scenario& scenario, const World& world) {
  const Rect bounds = world.bounds().value_or(Rect{});
  for (const ScenarioQuery& query : scenario.queries) {
    const auto refuse = [&](const auto&... why) {
      return fail(ErrorCode::out_of_bounds, scenario.name, ": line ", query.line, ": ", why...);
    };
    if (query.map_bounds != bounds)
      return refuse("it is for a map of ", query.map_bounds, ", but the map is ", bounds);
    if (!world.contains(query.from))
      return refuse("the start ", query.from, " is off the map, which is ", bounds);
    if (!world.contains(query.to))
      return refuse("the goal ", query.to, " is off the map, which is ", bounds);
  }
  return {};
}

}  // namespace gridwend
