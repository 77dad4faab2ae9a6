#pragma once

// Pieces of Tiled and LDtk files.

#include <map>
#include <string>

#include "base/errors.hpp"
#include "gridwend/io/map_file.hpp"

namespace gridwend::test {

using detail::concat;

inline std::string repeated(std::string_view text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

inline const std::string plain_tileset = "<tileset firstgid='1'/>";

/// With tiles of 16 pixels. `more` holds further attributes.
inline std::string tmx(int width, int height, const std::string& body,
                       const std::string& more = "") {
  return concat("<map width='", width, "' height='", height, "' tilewidth='16' tileheight='16' ",
                more, ">\n", body, "</map>");
}

inline std::string tmx_layer(const std::string& name, int width, int height,
                             const std::string& data,
                             const std::string& encoding = "encoding='csv'") {
  return concat("<layer name='", name, "' width='", width, "' height='", height, "'><data ",
                encoding, '>', data, "</data></layer>");
}

inline std::string tmx_chunk(int x, int y, int width, int height, const std::string& data) {
  return concat("<chunk x='", x, "' y='", y, "' width='", width, "' height='", height, "'>", data,
                "</chunk>");
}

inline std::string tmx_property(const std::string& name, const std::string& value) {
  return concat("<properties><property name='", name, "' value='", value, "'/></properties>");
}

/// A level of 2x1 cells with one layer of walls. `more` holds further members.
inline std::string ldtk_level(const std::string& name, int x, const std::string& values,
                              const std::string& more = "") {
  return concat(R"({"identifier":")", name, R"(","worldX":)", x, R"(,"pxWid":32,"pxHei":16,)", more,
                R"("layerInstances":[{"__identifier":"Collisions","__type":"IntGrid","__cWid":2,)",
                R"("__cHei":1,"__gridSize":16,"layerDefUid":1,"intGridCsv":[)", values, "]}]}");
}

inline std::string ldtk(const std::string& levels, const std::string& layout = "Free") {
  return concat(R"({"jsonVersion":"1.5.3","worldLayout":")", layout,
                R"(","defs":{"layers":[{"__type":"IntGrid","identifier":"Collisions","uid":1,)",
                R"("gridSize":16,"intGridValues":[{"value":2,"identifier":"water"},)",
                R"({"value":1,"identifier":"stone"}]}]},"levels":[)", levels, "]}");
}

/// Reads from these files, and counts the reads.
inline FileReader reader_of(std::map<std::string, std::string> files, int* reads = nullptr) {
  return
      [files = std::move(files), reads](const std::filesystem::path& path) -> Result<std::string> {
        if (reads != nullptr) ++*reads;
        if (const auto file = files.find(path.string()); file != files.end()) return file->second;
        return Error{ErrorCode::file_error, "no " + path.string()};
      };
}

/// A floor's terrain with `/` between rows, or the error.
inline std::string terrain_of(const Result<MapFile>& map, int floor = 0) {
  if (!map) return map.error().message;
  const Rect bounds = map->world.bounds(floor).value();
  std::string rows;
  for (int y = bounds.y; y < bounds.y + bounds.height; ++y) {
    if (y > bounds.y) rows += '/';
    for (int x = bounds.x; x < bounds.x + bounds.width; ++x) {
      const int terrain = int(map->world.terrain({x, y, floor}).value());
      rows += terrain < 10 ? concat("#.23456789"[terrain]) : concat('(', terrain, ')');
    }
  }
  return rows;
}

inline std::string terrain_in(std::string_view text, const MapOptions& options = {}) {
  return terrain_of(read_map(MapBytes{text}, options));
}

}  // namespace gridwend::test
