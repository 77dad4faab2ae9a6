#include "cli/terrain_options.hpp"

#include <CLI/CLI.hpp>

#include "io/pick.hpp"
#include "io/text.hpp"

namespace gridwend::cli {
namespace {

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

}  // namespace

void add_legend_option(CLI::App& command, MapOptions& options) {
  const auto add_glyphs = [&options](const std::vector<std::string>& entries) {
    for (const std::string& entry : entries) options.legend.push_back(parse_glyph(entry));
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--legend", add_glyphs,
          "Give a glyph a meaning, and perhaps a name: '~=3', '+=wall', '@=floor:hero'")
      ->type_name("GLYPH=COST[:PLACE]")
      ->allow_extra_args(false);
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

}  // namespace gridwend::cli
