#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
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

/// Gives a terrain to part of a Tiled, LDtk or CSV map.
struct MapRule {
  /// `layer:NAME`, `property:NAME[=VALUE]`, `without:PROPERTY`, `class:NAME`, `terrain:NAME`,
  /// `tag:NAME`, `tile:[TILESET/]ID[-ID]`, `value:[LAYER/]NUMBER[-NUMBER]`, `value:[LAYER/]NAME`,
  /// `shapes` or `empty`. Letter case does not matter.
  std::string pick;
  Terrain terrain = Terrain::wall;
};

/// Says what a property of Tiled, or a field of LDtk, means in one game.
struct PropertyRule {
  std::string property;
  /// `enter`, `leave`, `no-enter`, `no-leave` or `wall`: it lists sides, such as "up,left". With
  /// `:SIDES` after the word, it is a flag that stands for those sides.
  /// `cost:SIDES`: it is the cost of entering by those sides.
  /// `way[:KIND][:STEPS][:both]`: it refers to an object or entity that a way leads to.
  /// `storey`: it names the floor that a layer lies on.
  std::string meaning;
};

/// Bounds on one load, with all the files that it names.
struct LoadLimits {
  std::int64_t max_load_bytes = 1LL << 31;
  std::int64_t max_files = 65'536;
  std::int64_t max_decoded_cells = 1LL << 30;  ///< Over all layers and shapes.
  std::int64_t max_values = 3'000'000;         ///< Of XML or JSON. A list of numbers is one.
  int max_layers = 4'096;                      ///< In a Tiled map or an LDtk level.
  int max_levels = 65'536;
  int max_nesting = 64;         ///< Of groups, or of classes.
  int max_markup_depth = 256;   ///< Of XML or JSON.
  int max_reference_depth = 8;  ///< Of files that name files.
};

/// Gives the bytes of a file, for games that keep theirs in an archive.
using FileReader = std::function<Result<std::string>(const std::filesystem::path&)>;

struct MapOptions {
  /// By default the file's own, or else 8-way. A hex or staggered Tiled map keeps its layout.
  std::optional<Grid> grid = {};
  // With braces here, GCC 12 gives the caller a false warning of an uninitialised member.
  Mover mover = Mover();           ///< The default mover.
  std::vector<Glyph> legend = {};  ///< Adds to the format's own glyphs, or overrides them.
  int stair_steps = 1;             ///< The price of the stairs that `>` and `<` make.

  std::vector<MapRule> rules = {};  ///< Of two that pick the same tile, the later wins.
  bool guess = true;                ///< Well-known names decide what no rule picks.
  bool require_walls = true;        ///< Fails if nothing says what a wall is.
  std::string cost_property = {};   ///< Holds entry costs; `Biome.move_cost` is a class's member.
  /// Multiplies the costs in the file, and that of plain floor. Without it a fraction is an error.
  std::optional<double> cost_scale = {};

  std::filesystem::path project = {};  ///< A `.tiled-project`, in place of the one that is found.
  std::string world = {};              ///< Loads only this world of an LDtk project.
  std::string level = {};              ///< Loads only this LDtk level, in its own coordinates.

  FileReader reader = {};           ///< Stands in for the disk.
  std::filesystem::path root = {};  ///< If set, a map may name no file outside this folder.

  WorldLimits limits = {};
  LoadLimits load_limits = {};
  std::uint64_t max_file_bytes = std::uint64_t{1} << 30;

  std::vector<PropertyRule> properties = {};  ///< Of two for one property, the later wins.
  /// Rules and a legend, which those above add to. It replaces the `gridwend-rules.json` found.
  std::filesystem::path rules_file = {};
  /// Looks for a rules file and a Tiled project in the map's folder, and then in those above it.
  bool discover = true;
  /// Whether a first row or column of a CSV map that counts 0, 1, 2... holds labels, as from
  /// pandas. If this is not set, such a file is refused.
  std::optional<bool> csv_labels = {};
  /// A tile on a Tiled layer takes just the cell that holds it, whatever its size, offset or
  /// shapes.
  bool own_cell_only = false;
};

/// A map in memory. The files that it names come from the options' `reader`, or else their `root`.
struct MapBytes {
  std::string_view bytes;
  std::string_view name = "the map";  ///< For messages, and the path that those files start from.
};

/// A tile layer of Tiled, or an IntGrid layer of one LDtk level.
struct MapLayer {
  std::string name;        ///< `group/layer` in a group.
  std::int64_t cells = 0;  ///< Those that are not empty.
  std::string level = {};  ///< The LDtk level, or the map of a Tiled world.
};

/// A named glyph, object or entity.
struct Place {
  std::string name;  ///< An object with no name goes by its class.
  Cell cell;
  std::string class_name = {};
};

struct MapFile {
  World world;
  std::string format;  ///< "text", "movingai", "csv", "tiled" or "ldtk".
  std::vector<MapLayer> layers = {};
  std::vector<Place> places = {};
  std::string wall_rule = {};                 ///< What was taken for walls and costs, in words.
  std::vector<std::string> floor_names = {};  ///< Tiled's storeys, or LDtk's depths or levels.

  /// The cells of the places with this name, or else this class. An exact match comes before one
  /// in another letter case. The error lists the names that there are.
  Result<std::vector<Cell>> find(std::string_view name) const;
};

/// Reads a text, Moving AI, CSV, Tiled or LDtk map, or a Tiled world, told apart by their contents.
Result<MapFile> read_map(const std::filesystem::path& path, const MapOptions& options = {});
Result<MapFile> read_map(MapBytes map, const MapOptions& options = {});

/// The same, for callers who want only the world.
Result<World> load_map(const std::filesystem::path& path, const MapOptions& options = {});
Result<World> load_map(MapBytes map, const MapOptions& options = {});

}  // namespace gridwend
