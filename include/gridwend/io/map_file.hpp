#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gridwend/world/world.hpp"

namespace gridwend {

/// What a character of a text or Moving AI map stands for.
struct Glyph {
  std::string text;  ///< One code point, in UTF-8.
  Terrain terrain = Terrain::floor;
  std::string place = {};  ///< If set, each cell that has the glyph is a place of this name.
};

struct MapOptions {
  std::optional<Grid> grid = {};   ///< By default the file's own, or else 8-way.
  Mover mover = {};                ///< The default mover.
  std::vector<Glyph> legend = {};  ///< Adds to the format's own glyphs, or overrides them.
  int stair_steps = 1;             ///< The price of the stairs that `>` and `<` make.
  WorldLimits limits = {};
  std::uint64_t max_file_bytes = std::uint64_t{1} << 30;
};

/// A map in memory.
struct MapBytes {
  std::string_view bytes;
  std::string_view name = "the map";  ///< For messages.
};

struct MapLayer {
  std::string name;
  std::int64_t cells = 0;  ///< Those that are not empty.
};

struct Place {
  std::string name;
  Cell cell;
};

struct MapFile {
  World world;
  std::string format;  ///< "text" or "movingai".
  std::vector<MapLayer> layers;
  std::vector<Place> places;
  std::string wall_rule;  ///< What was taken for walls, in words.
};

/// Reads a text map or a Moving AI map, told apart by their contents.
Result<MapFile> read_map(const std::filesystem::path& path, const MapOptions& options = {});
Result<MapFile> read_map(MapBytes map, const MapOptions& options = {});

/// The same, for callers who want only the world.
Result<World> load_map(const std::filesystem::path& path, const MapOptions& options = {});
Result<World> load_map(MapBytes map, const MapOptions& options = {});

}  // namespace gridwend
