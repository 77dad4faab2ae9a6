#pragma once

#include <cstdint>
#include <string_view>

namespace gridwend {

/// An idle car stands with its doors open.
enum class CarPhase : std::uint8_t { open, closing, moving, opening };

std::string_view to_string(CarPhase phase);

/// The car of a `Lift`.
struct Car {
  CarPhase phase = CarPhase::open;
  int floor = 0;      ///< The stop where it stands, or that it last left.
  int bound_for = 0;  ///< `floor`, if it has not been sent.
  int height = 0;     ///< On the scale of `World::elevation`.
  int door_left = 0;  ///< Milliseconds until the doors have closed, or opened.
  bool holds_party = false;
  bool stopped = false;  ///< By a body in the shaft.

  bool operator==(const Car&) const = default;
};

}  // namespace gridwend
