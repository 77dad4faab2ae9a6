#pragma once

#include <limits>
#include <span>

#include "gridwend/turns/options.hpp"

namespace gridwend::detail {

/// What a query asks for beyond its unit and options.
struct Errand {
  std::span<const Cell> goals = {};  ///< They guide the search; the caller stops it.
  int default_turns = std::numeric_limits<int>::max();  ///< Unless the options have a limit.
  bool reports_passing = false;  ///< Also report the tiles where the unit may not stop.
  Side enemy = Side::enemy;      ///< The side that the unit fights.
  bool may_attack = true;        ///< Whether `attack_price` applies.
  bool is_walk = false;          ///< One turn, and no fog, whatever the options say.
};

}  // namespace gridwend::detail
