#include "gridwend/io/level_check.hpp"

#include <set>

#include "base/memory.hpp"
#include "io/text.hpp"
#include "world/level_check.hpp"

namespace gridwend {

using namespace detail;

Result<std::vector<Finding>> check_level(const MapFile& map, std::span<const Cell> from,
                                         const CheckOptions& options) {
  return or_out_of_memory("the check", [&]() -> Result<std::vector<Finding>> {
    std::set<std::string> ignored;
    for (const std::string& name : options.ignore) ignored.insert(lower_case(name));
    ignored.erase("");
    std::vector<NamedCell> wanted;
    for (const Place& place : map.places) {
      if (!ignored.contains(lower_case(place.name)) &&
          !ignored.contains(lower_case(place.class_name)))
        wanted.push_back({place.cell, place.name});
    }
    return check_world(map.world, options.mover, from, wanted, options.min_area);
  });
}

}  // namespace gridwend
