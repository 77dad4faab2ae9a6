#include "cli/map_input.hpp"

#include <cmath>

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include "cli/choice.hpp"
#include "cli/progress.hpp"
#include "io/pick.hpp"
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
      {"hex-doubled-even", {Layout::hex_doubled_even, any}},
      {"staggered-odd-r", {Layout::staggered_odd_r, any}},
      {"staggered-even-r", {Layout::staggered_even_r, any}},
      {"staggered-odd-q", {Layout::staggered_odd_q, any}},
      {"staggered-even-q", {Layout::staggered_even_q, any}}};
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

std::optional<Terrain> parse_terrain(const std::string& text) {
  const std::string word = detail::lower_case(text);
  int cost = word == "wall" ? 0 : 1;
  const bool is_read =
      word == "wall" || word == "floor" || detail::read_number(detail::trim(word), cost);
  return is_read && cost >= 0 && cost <= max_entry_cost ? std::optional(Terrain(cost))
                                                        : std::nullopt;
}

Glyph parse_glyph(const std::string& text) {
  const std::size_t equals = text.find('=', 1);
  const std::size_t colon = text.find(':', equals);
  const std::optional<Terrain> terrain =
      parse_terrain(equals == std::string::npos ? "" : text.substr(equals + 1, colon - equals - 1));
  if (!terrain) {
    throw CLI::ValidationError(
        "--legend", text + " is not GLYPH=wall, GLYPH=floor or GLYPH=COST with a cost up to 65535");
  }
  return {text.substr(0, equals), *terrain,
          colon == std::string::npos ? "" : text.substr(colon + 1)};
}

MapRule checked_rule(const char* flag, MapRule rule) {
  const Result<detail::Pick> pick = detail::Pick::parse(rule.pick);
  if (!pick) throw CLI::ValidationError(flag, pick.error().message);
  return rule;
}

MapRule parse_cost_rule(const std::string& text) {
  const std::size_t equals = text.rfind('=');
  const std::optional<Terrain> terrain =
      parse_terrain(equals == std::string::npos ? "" : text.substr(equals + 1));
  if (terrain) return checked_rule("--cost", {text.substr(0, equals), *terrain});
  throw CLI::ValidationError("--cost", text + " is not PICK=COST with a cost up to 65535");
}

void add_rule_options(CLI::App& command, MapOptions& options) {
  const auto add_rules = [&](const char* flag, auto parse, const char* help) {
    const auto add = [&options, parse](const std::string& text) {
      options.rules.push_back(parse(text));
    };
    // As they come, since the later of two rules wins.
    return command.add_option_function<std::string>(flag, add, help)->trigger_on_parse();
  };
  const auto add_path = [&](const char* flag, std::filesystem::path& path, const char* help) {
    const auto set = [&path](const std::string& text) { path = text; };
    return command.add_option_function<std::string>(flag, set, help);
  };
  command.option_defaults()->group("Tiled, LDtk and CSV");
  add_rules(
      "--wall", [](const std::string& text) { return checked_rule("--wall", {text}); },
      "What is a wall: layer:NAME, property:NAME[=VALUE], without:PROPERTY, class:NAME, "
      "terrain:NAME, tile:[TILESET/]ID[-ID], value:[LAYER/]NUMBER|NAME, shapes or empty")
      ->type_name("PICK");
  add_rules("--cost", parse_cost_rule, "An entry cost for the same picks: value:water=3")
      ->type_name("PICK=COST");
  command.add_option("--cost-property", options.cost_property, "The property that holds costs")
      ->type_name("NAME");
  command.add_option("--cost-scale", options.cost_scale, "Multiply the file's costs, and round")
      ->type_name("FACTOR");
  command.add_flag_callback(
      "--no-guess", [&options] { options.guess = false; }, "Give well-known names no meaning");
  add_path("--project", options.project, "A .tiled-project, for the defaults of classes")
      ->type_name("FILE");
  command.add_option("--world", options.world, "Only this LDtk world")->type_name("NAME");
  command.add_option("--level", options.level, "Only this LDtk level, in its own coordinates")
      ->type_name("NAME");
  add_path("--root", options.root, "The map may name no file outside it")->type_name("FOLDER");
}

void add_limit_options(CLI::App& command, MapOptions& options) {
  const auto add = [&](const char* flag, auto& limit, const char* what) {
    command.add_option(flag, limit, what)->type_name("N")->capture_default_str();
  };
  command.option_defaults()->group("Limits");
  add("--max-side", options.limits.max_side, "Cells along a floor");
  add("--max-cells", options.limits.max_cells, "Cells of all floors");
  add("--max-floors", options.limits.max_floors, "Floors");
  add("--max-file-bytes", options.max_file_bytes, "One file");
  LoadLimits& load = options.load_limits;
  add("--max-load-bytes", load.max_load_bytes, "A map and the files that it names");
  add("--max-files", load.max_files, "Files that a map names");
  add("--max-decoded-cells", load.max_decoded_cells, "Cells of all layers");
  add("--max-values", load.max_values, "Values in XML or JSON");
  add("--max-layers", load.max_layers, "Layers and groups");
  add("--max-levels", load.max_levels, "LDtk levels");
  add("--max-nesting", load.max_nesting, "Groups in groups");
  add("--max-markup-depth", load.max_markup_depth, "Nesting of XML or JSON");
  add("--max-reference-depth", load.max_reference_depth, "Files that name files");
}

}  // namespace

void add_map_argument(CLI::App& command, MapInput& input) {
  command.add_option("map", input.path, "A text, Moving AI, CSV, Tiled or LDtk map")
      ->type_name("FILE")
      ->required();
}

void add_map_options(CLI::App& command, MapInput& input) {
  MapOptions& options = input.options;
  Grid& grid = *options.grid;
  const auto set_shape = [&grid, &input](const std::string& chosen) {
    input.is_grid_given = true;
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
  command
      .add_option_function<std::string>("--grid", set_shape,
                                        "The kind of grid (default: the file's own, else 8)")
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

  add_rule_options(command, options);
  add_limit_options(command, options);
}

CLI::Option* expect_cells(CLI::Option* option) {
  const auto check = [](const std::string& text) {
    const bool is_name = text.find_first_not_of("-+0123456789,. ") != std::string::npos;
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
  Result<MapFile> map = read_map(input.path, input.options);
  // A staggered map is a square grid, so it may be asked to be 4-way or 8-way.
  if (!map || !input.is_grid_given || map->world.grid().is_hex() == input.options.grid->is_hex())
    return map;
  return Error{ErrorCode::invalid_argument, fmt::format("{} is drawn on {}; leave out --grid",
                                                        input.path, grid_name(map->world.grid()))};
}

Result<MapFile> read_input_aloud(const MapInput& input, Console& console) {
  Result<MapFile> map = read_input(input, console);
  if (map && (map->format == "tiled" || map->format == "ldtk"))
    console.err << "gridwend: " << printable(map->wall_rule) << '\n';
  return map;
}

Result<std::vector<Cell>> find_cells(const MapFile& map, const std::string& text) {
  const std::optional<Cell> cell = parse_cell(text);
  return cell ? std::vector{*cell} : map.find(text);
}

std::string grid_name(const Grid& grid) {
  const bool is_square = grid.layout == Layout::square;
  const Shape shape{grid.layout, is_square ? grid.neighbourhood : Neighbourhood::eight};
  return std::ranges::find(shapes(), shape, &std::pair<std::string, Shape>::second)->first;
}

Cost cost_of_steps(const World& world, double steps) {
  const double cost = std::floor(steps * world.steps(1) + 1e-6);
  return cost < unlimited ? Cost(cost) : unlimited;
}

}  // namespace gridwend::cli
