#include "cli/map_input.hpp"

#include <cmath>
#include <set>

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include "cli/choice.hpp"
#include "cli/progress.hpp"
#include "io/text.hpp"

namespace gridwend::cli {
namespace {

using Shape = std::pair<Layout, Neighbourhood>;

const std::vector<std::pair<std::string, Shape>>& shapes() {
  constexpr Neighbourhood any = Neighbourhood::eight;
  static const std::vector<std::pair<std::string, Shape>> by_name{
      {"4", {Layout::square, Neighbourhood::four}},
      {"8", {Layout::square, any}},
      {"hex-odd-r", {Layout::hex_odd_r, any}},
      {"hex-even-r", {Layout::hex_even_r, any}},
      {"hex-odd-q", {Layout::hex_odd_q, any}},
      {"hex-even-q", {Layout::hex_even_q, any}},
      {"hex-axial", {Layout::hex_axial, any}},
      {"hex-doubled-odd", {Layout::hex_doubled_odd, any}},
      {"hex-doubled-even", {Layout::hex_doubled_even, any}}};
  return by_name;
}

/// Empty unless every part between the separators is a whole number.
std::vector<int> whole_numbers(const std::string& text, char separator) {
  std::vector<int> numbers;
  for (const std::string& spaced : CLI::detail::split(text + separator, separator)) {
    if (!detail::read_number(CLI::detail::trim_copy(spaced), numbers.emplace_back())) return {};
  }
  return numbers;
}

std::optional<Cell> parse_cell(const std::string& text) {
  const std::vector<int> parts = whole_numbers(text, ',');
  if (parts.size() != 2 && parts.size() != 3) return std::nullopt;
  return Cell{parts[0], parts[1], parts.size() == 3 ? parts[2] : 0};
}

StepLengths parse_lengths(const std::string& text) {
  if (CLI::detail::to_lower(text) == "euclid") return {};
  if (CLI::detail::to_lower(text) == "equal") return equal_diagonals;
  const std::vector<int> parts = whole_numbers(text, '/');
  if (parts.size() != 2)
    throw CLI::ValidationError("--diagonal",
                               text + " is not euclid, equal or a fraction such as 3/2");
  return {parts[1], parts[0]};
}

Glyph parse_glyph(const std::string& text) {
  const std::size_t equals = text.find('=', 1);
  const std::size_t colon = text.find(':', equals);
  const std::string meaning =
      equals == std::string::npos
          ? ""
          : CLI::detail::to_lower(text.substr(equals + 1, colon - equals - 1));
  const std::vector<int> cost = whole_numbers(meaning == "wall"    ? "0"
                                              : meaning == "floor" ? "1"
                                                                   : meaning,
                                              ',');
  if (cost.size() != 1 || cost[0] < 0 || cost[0] > max_entry_cost) {
    throw CLI::ValidationError(
        "--legend", text + " is not GLYPH=wall, GLYPH=floor or GLYPH=COST with a cost up to 65535");
  }
  return {text.substr(0, equals), Terrain(cost[0]),
          colon == std::string::npos ? "" : text.substr(colon + 1)};
}

}  // namespace

void add_map_argument(CLI::App& command, MapInput& input) {
  command.add_option("map", input.path, "A text map or a Moving AI .map")
      ->type_name("FILE")
      ->required();
}

void add_map_options(CLI::App& command, MapInput& input) {
  MapOptions& options = input.options;
  Grid& grid = *options.grid;
  const auto set_shape = [&grid](const std::string& chosen) {
    for (const auto& [name, shape] : shapes()) {
      if (name == chosen) std::tie(grid.layout, grid.neighbourhood) = shape;
    }
  };
  const auto add_glyphs = [&options](const std::vector<std::string>& entries) {
    for (const std::string& entry : entries) options.legend.push_back(parse_glyph(entry));
  };
  const auto set_lengths = [&grid](const std::string& text) { grid.lengths = parse_lengths(text); };
  const auto set_size = [&options](int side) { options.mover.footprint = square_footprint(side); };

  command.option_defaults()->group("Map");
  command.add_option_function<std::string>("--grid", set_shape, "The kind of grid (default: 8)")
      ->type_name("NAME")
      ->transform(CLI::IsMember(shapes(), CLI::ignore_case));
  command
      .add_option_function<std::string>("--diagonal", set_lengths,
                                        "A diagonal's length (default: euclid, 99/70)")
      ->type_name("euclid|equal|N/D");
  add_choice(command, "--corners", grid.corners,
             {{"never", Corners::never}, {"one", Corners::one}, {"always", Corners::always}},
             "When a diagonal may pass a wall's corner (default: never)");
  add_choice(command, "--wrap", grid.wrap, {{"x", Wrap::x}, {"y", Wrap::y}, {"xy", Wrap::xy}},
             "Join opposite edges");
  command
      .add_option_function<std::vector<std::string>>(
          "--legend", add_glyphs,
          "Give a glyph a meaning, and perhaps a name: '~=3', '+=wall', '@=floor:hero'")
      ->type_name("GLYPH=COST[:PLACE]")
      ->allow_extra_args(false);
  command
      .add_option_function<int>("--size", set_size,
                                "The mover covers N x N cells, from its top left")
      ->type_name("N")
      ->check(CLI::Range(1, max_footprint_reach + 1));
  command.add_option("--stair-steps", options.stair_steps,
                     "The price of stairs in a text map (default: 1)");

  command.option_defaults()->group("Limits");
  command.add_option("--max-side", options.limits.max_side)->capture_default_str();
  command.add_option("--max-cells", options.limits.max_cells)->capture_default_str();
  command.add_option("--max-floors", options.limits.max_floors)->capture_default_str();
  command.add_option("--max-file-bytes", options.max_file_bytes)->capture_default_str();
}

CLI::Option* expect_cells(CLI::Option* option) {
  const auto check = [](const std::string& text) {
    const bool is_name = !text.empty() && text.find(',') == std::string::npos &&
                         text.find_first_of("-0123456789") != 0;
    return is_name || parse_cell(text)
               ? ""
               : text + " is not X,Y or X,Y,FLOOR in whole numbers, nor the name of a place";
  };
  return option->type_name("X,Y[,FLOOR]|PLACE")->check(check)->allow_extra_args(false);
}

CLI::Option* expect_steps(CLI::Option* option) {
  return option->type_name("STEPS")->check([](const std::string& text) {
    double steps = 0;
    return detail::read_number(text, steps) && steps >= 0 ? ""
                                                          : text + " is not a number from 0 up";
  });
}

Result<MapFile> read_input(const MapInput& input, Console& console) {
  Progress progress(console);
  progress.show("reading " + printable(input.path));
  return read_map(input.path, input.options);
}

Result<std::vector<Cell>> find_cells(const MapFile& map, const std::string& text) {
  if (const std::optional<Cell> cell = parse_cell(text)) return std::vector{*cell};
  std::vector<Cell> cells;
  std::set<std::string> names;
  for (const Place& place : map.places) {
    if (place.name == text) cells.push_back(place.cell);
    names.insert(place.name);
  }
  if (!cells.empty()) return cells;
  return Error{ErrorCode::invalid_argument,
               fmt::format("the map has no place called '{}'; {}", text,
                           names.empty() ? "name one with --legend"
                                         : fmt::format("it has {}", fmt::join(names, ", ")))};
}

std::string grid_name(const Grid& grid) {
  const Shape shape{grid.layout, grid.is_hex() ? Neighbourhood::eight : grid.neighbourhood};
  return std::find_if(shapes().begin(), shapes().end(),
                      [&](const auto& named) { return named.second == shape; })
      ->first;
}

Cost cost_of_steps(const World& world, double steps) {
  const double cost = std::floor(steps * world.steps(1) + 1e-6);
  return cost < unlimited ? Cost(cost) : unlimited;
}

}  // namespace gridwend::cli
