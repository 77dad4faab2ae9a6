#pragma once

#include "world/atlas.hpp"
#include "world/rules.hpp"

namespace gridwend::detail {

/// Puts the rules of fit and pace to one mover and the places of one world.
struct Traveller {
  const Atlas& atlas;
  const Rules& rules;

  /// A crawl if the footprint covers one. The cell is on the map.
  Passage passage_on(Cell cell) const;
  Passage passage_through(const Way& way) const;

  Fit fit_through(const Way& way) const;
  /// The same if its hatch or grate were open.
  bool fits_when_open(Way way) const;

  /// In millimetres a second; 0 if it does not fit. The mover has a body.
  int speed_in(const Passage& passage) const;
  /// In millimetres.
  int length_of(const Way& way) const;
  /// The mover has a body, and fits.
  Milliseconds time_through(const Way& way) const;

  /// The price in plain straight steps; empty if the mover may not take the way.
  std::optional<int> steps_through(const Way& way) const;
};

}  // namespace gridwend::detail
