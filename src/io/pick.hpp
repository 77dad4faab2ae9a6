#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "gridwend/base/result.hpp"

namespace gridwend::detail {

struct Property {
  std::string_view text;
  std::string_view names = {};  ///< What the number of an enum stands for.
  double distance = 0;          ///< It grows with each step by which the property was inherited.

  std::string_view words() const { return names.empty() ? text : names; }
};

/// By name; the members of a class are `Outer.inner`.
using Properties = std::map<std::string, Property>;

/// What a layer, a tile or an object says about itself.
struct Traits {
  std::string_view class_name;
  Properties properties;
  std::set<std::string_view> terrains;  ///< Those that cover at least half of a tile.
  std::set<std::string_view> tags;      ///< LDtk's tags, and the group of an IntGrid value.
  bool has_shapes = false;              ///< That block.
  bool has_markers = false;  ///< Objects in its collision editor, whether or not they block.
};

/// Something that a rule may pick.
struct Subject {
  enum class Kind { layer, int_grid, tile, object, value };  ///< An IntGrid is a layer of values.

  Kind kind;
  const Traits& traits;
  std::string_view name = {};   ///< Of a layer, with its groups, or of an IntGrid value.
  std::string_view owner = {};  ///< The tileset of a tile, or the layer of a value.
  std::int64_t number = -1;     ///< A tile's id in its tileset, or the value.
  std::int64_t gid = -1;

  bool is_layer() const { return kind <= Kind::int_grid; }
};

/// True, false, or neither.
std::optional<bool> truth_of(std::string_view value);

/// The items of a list between commas, without the quotes of JSON.
std::vector<std::string_view> items_in(std::string_view list);

/// The `pick` of a `MapRule`.
class Pick {
 public:
  static Result<Pick> parse(std::string_view text);

  bool matches(const Subject& subject) const;
  /// Whether the subject has what this asks about, even if the answer is no.
  bool concerns(const Subject& subject) const;
  bool may_match_tiles() const { return by_ != By::layer && by_ < By::value; }
  bool is_of_shapes() const { return by_ == By::shapes; }
  bool is_of_empty_cells() const { return by_ == By::empty; }

 private:
  enum class By { layer, property, without, class_name, terrain, tag, tile, value, shapes, empty };

  bool has_property(const Traits& traits) const;
  bool has_number(std::int64_t number) const { return number >= least_ && number <= most_; }

  By by_ = By::empty;
  std::string_view name_;
  std::string_view owner_;
  std::optional<std::string_view> value_;
  std::int64_t least_ = 0, most_ = -1;
};

}  // namespace gridwend::detail
