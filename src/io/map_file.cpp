#include "gridwend/io/map_file.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "io/file.hpp"
#include "io/map_formats.hpp"
#include "io/map_load.hpp"
#include "io/rules_file.hpp"
#include "io/text.hpp"

namespace gridwend {

using namespace detail;

namespace {

/// A text map may start with `<` or `{` too, so this looks a little further.
bool is_markup(std::string_view text) {
  text = trim(text);
  if (text.starts_with('{')) return trim(text.substr(1)).find_first_of("\"}") == 0;
  return std::ranges::any_of(std::array{"<?xml", "<!", "<map", "<tileset", "<template"},
                             [&](const char* start) { return text.starts_with(start); });
}

Result<MapFile> read_editor_map(std::string_view text, MapLoad load) {
  std::optional<MapFile> file;
  if (const Node* root = load.start(text)) {
    const auto has = [&](std::string_view key) { return root->find(key) != nullptr; };
    if (has("jsonVersion") || has("defs")) {
      file = read_ldtk_map(load, *root);
    } else if (root->name == "map" || (*root)["type"] == "map" || has("orientation")) {
      file = read_tiled_map(load, *root);
    } else if ((*root)["type"] == "world" || has("maps") || has("patterns")) {
      file = read_tiled_world(load, *root);
    } else {
      load.refuse(*root, has("layerInstances") ? "this is one level; give its .ldtk project"
                                               : "this is neither a Tiled map nor an LDtk project");
    }
  }
  if (!load.ok()) return load.error();
  return *std::move(file);
}

Result<MapFile> read_any_format(std::string_view bytes, const std::filesystem::path& path,
                                bool may_read, const MapOptions& options) {
  if (bytes.size() > options.max_file_bytes)
    return past_limit("the map has too many bytes", options.max_file_bytes, "max_file_bytes");
  GW_TRY(check_memory("the map", std::uint64_t{2} * bytes.size()));
  const Result<std::string_view> text = utf8_text(bytes);
  if (!text) return text.error();
  const auto is_named = [extension = lower_case(name_of(path.extension()))](auto... endings) {
    return ((extension == endings) || ...);
  };
  if (is_markup(*text) || is_named(".tmx", ".tmj", ".world", ".ldtk", ".json", ".xml"))
    return read_editor_map(*text, MapLoad(options, path, may_read));
  if (is_moving_ai_map(*text)) return read_moving_ai_map(*text, options);
  if (is_named(".csv", ".tsv") || is_csv_map(*text, options)) return read_csv_map(*text, options);
  return read_text_map(*text, options);
}

Result<MapFile> read_with_rules_file(std::string_view bytes, const std::filesystem::path& path,
                                     bool may_read, const MapOptions& options) {
  const std::filesystem::path rules_file =
      options.rules_file.empty() && may_read ? find_rules_file(path, options) : options.rules_file;
  if (rules_file.empty()) return read_any_format(bytes, path, may_read, options);
  const Result<MapOptions> merged = with_rules_of(rules_file, options);
  if (!merged) return merged.error();
  Result<MapFile> map = read_any_format(bytes, path, may_read, *merged);
  if (map) map->wall_rule += "; rules file: " + name_of(rules_file);
  return map;
}

Result<MapFile> named(Result<MapFile> file, std::string_view name) {
  if (file) return file;
  return fail(file.error().code, name, ": ", file.error().message);
}

Result<World> world_of(Result<MapFile> file) {
  if (!file) return file.error();
  return std::move(file->world);
}

}  // namespace

Result<std::vector<Cell>> MapFile::find(std::string_view name) const {
  return or_out_of_memory("the places", [&]() -> Result<std::vector<Cell>> {
    std::vector<Cell> cells;
    for (const bool is_exact : {true, false}) {
      for (const auto key : {&Place::name, &Place::class_name}) {
        for (const Place& place : places) {
          if (is_exact ? place.*key == name : equal_ignoring_case(place.*key, name))
            cells.push_back(place.cell);
        }
        if (!cells.empty() && !name.empty()) return cells;
      }
    }
    std::set<std::string> names;
    for (const Place& place : places) names.insert(in_quotes(place.name));
    return fail(
        ErrorCode::invalid_argument, "the map has no place called ", in_quotes(name), "; ",
        names.empty() ? "name an object, or a glyph in the legend" : "it has " + listed(names));
  });
}

Result<MapFile> read_map(MapBytes map, const MapOptions& options) {
  return or_out_of_memory("the map", [&]() -> Result<MapFile> {
    const std::filesystem::path folder = options.reader ? "" : options.root;
    const bool may_read = options.reader || !options.root.empty();
    return named(read_with_rules_file(map.bytes, folder / path_of(map.name), may_read, options),
                 map.name);
  });
}

Result<MapFile> read_map(const std::filesystem::path& path, const MapOptions& options) {
  return or_out_of_memory("the map", [&]() -> Result<MapFile> {
    const Result<std::string> bytes = fetch_file(path, options);
    if (!bytes) return bytes.error();
    return named(read_with_rules_file(*bytes, path, true, options), name_of(path));
  });
}

Result<World> load_map(MapBytes map, const MapOptions& options) {
  return world_of(read_map(map, options));
}

Result<World> load_map(const std::filesystem::path& path, const MapOptions& options) {
  return world_of(read_map(path, options));
}

}  // namespace gridwend
