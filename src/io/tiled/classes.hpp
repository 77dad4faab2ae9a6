#pragma once

#include "io/map_load.hpp"
#include "io/pick.hpp"

namespace gridwend::detail {

/// Reads properties in the spelling of any version, with the defaults of a project's classes.
class TiledClasses {
 public:
  /// Reads the options' project, if they name one.
  explicit TiledClasses(MapLoad& load);

  /// Each of these leaves alone what is already there, so the nearest source comes first.
  void add_own(const Node& owner, Properties& properties);
  void add_members(const Node& record, const std::string& prefix, Properties& properties);
  void add_defaults(const Node& place, Traits& traits);
  void add_inherited(const Node& place, const Traits& from, Traits& traits);

 private:
  void add_listed(const Node& owner, const std::string& prefix, Properties& properties);
  void add_property(const Node& property, const std::string& prefix, Properties& properties);
  void add_class(const Node& place, std::string_view name, const std::string& prefix,
                 Properties& properties);
  void add_value(const Node& value, std::string name, Properties& properties);

  MapLoad& load_;
  std::map<std::string_view, std::vector<const Node*>> members_;
  std::vector<std::string_view> open_classes_;
};

/// Of a tile or an object.
std::string_view class_of(const Node& node);

}  // namespace gridwend::detail
