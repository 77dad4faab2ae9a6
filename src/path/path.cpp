#include "gridwend/path/path.hpp"

namespace gridwend {

std::string_view to_string(PathStatus status) {
  static constexpr std::string_view names[] = {"found", "closest", "unreachable", "budget_spent"};
  return names[int(status)];
}

std::string_view to_string(PathReason reason) {
  static constexpr std::string_view words[] = {"",
                                               "the goal is blocked",
                                               "no route leads to the goal",
                                               "no route is within the cost limit",
                                               "the budget ran out",
                                               "land that is not loaded cuts the goal off"};
  return words[int(reason)];
}

}  // namespace gridwend
