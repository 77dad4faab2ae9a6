#pragma once

#include "io/tiled/screen.hpp"
#include "io/tiled/tilesets.hpp"

namespace gridwend::detail {

/// An object, with what it takes from its template and its tile.
struct TiledObject {
  std::string_view name;
  Traits traits;
  std::optional<TileRef> tile;
  std::int64_t gid = -1;  ///< Only if it is one of the map's own.
  Pixel position;
  Pixel size;
  double rotation = 0;
  const Node* polygon = nullptr;  ///< The object that holds its points.
  bool is_ellipse = false;
};

class TiledObjects {
 public:
  TiledObjects(MapLoad& load, TiledClasses& classes, Tilesets& tilesets, const Screen& screen)
      : load_(load), classes_(classes), tilesets_(tilesets), screen_(screen) {}

  TiledObject read(const Node& node, const TileIndex& tiles);
  /// `offset` is that of its layer.
  Figure figure_of(const TiledObject& object, Pixel offset);

 private:
  TiledObject read_with_template(const Node& node, const TileIndex& tiles);
  const TiledObject* template_of(const Node& node);
  Figure polygon_of(const Node& node);
  Figure box_of(const TiledObject& object) const;
  Figure picture_of(const TiledObject& object) const;

  MapLoad& load_;
  TiledClasses& classes_;
  Tilesets& tilesets_;
  const Screen& screen_;
  std::map<const Node*, TiledObject> templates_;
};

}  // namespace gridwend::detail
