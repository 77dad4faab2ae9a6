#pragma once

#include "io/map_load.hpp"
#include "io/rulebook.hpp"

namespace gridwend::detail {

/// What the Tiled and LDtk readers share: a world to fill, and the rules to fill it by.
class EditorWorld {
 public:
  /// `own` is the layout that the file asks for. Empty after an error.
  static std::optional<EditorWorld> start(MapLoad& load, std::string format, Layout own);

  MapFile& file() { return file_; }
  Rulebook& rules() { return rules_; }

  Verdict judge(const Node& place, const Subject& subject);
  /// Empty after an error.
  std::optional<Rect> bounds_of(const Extent& extent);
  /// Fails unless something has said what a wall is.
  bool settle_rule();

 private:
  EditorWorld(MapLoad& load, MapFile file, Rulebook rules)
      : load_(load), file_(std::move(file)), rules_(std::move(rules)) {}

  MapLoad& load_;
  MapFile file_;
  Rulebook rules_;
};

}  // namespace gridwend::detail
