#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/bits.hpp"
#include "turns/label_queue.hpp"

namespace gridwend::detail {

/// No search holds more labels, whatever `max_labels` says.
inline constexpr int most_labels = 1 << 30;

/// Where a unit is in time.
struct Clock {
  int turn = 0;         ///< Counts from 0, and advances only when the unit leaves its tile.
  int in_hand = 0;      ///< The fragments left; 0 once the turn is spent.
  int spare_turns = 0;  ///< The turns of fuel after this one.
};

/// A label that is yet to be made, in the search by time. Its bucket gives it its clock.
struct Arrival {
  std::int64_t extra_cost;
  std::uint32_t node;
  LabelId parent;  ///< `no_label` if the full rules have made the label; `node` is then its id.
};

/// One way of arriving on a tile.
struct Label {
  static Label make(std::uint32_t node, Clock clock, std::int64_t extra_cost, LabelId parent,
                    bool may_wait) {
    return {extra_cost,
            node,
            parent,
            no_label,
            clock.turn,
            std::uint16_t(clock.in_hand),
            std::uint16_t(clock.spare_turns),
            may_wait,
            false,
            false,
            false};
  }
  /// Takes its first members from the arrival and the rest from `like`, in two vector moves.
  void fill(const Arrival& arrival, const Label& like) {
    static_assert(offsetof(Label, earlier) == sizeof(Arrival));
    char* const bytes = reinterpret_cast<char*>(this);
    std::memcpy(bytes, &arrival, sizeof arrival);
    std::memcpy(bytes + sizeof arrival, reinterpret_cast<const char*>(&like) + sizeof arrival,
                sizeof like - sizeof arrival);
  }
  Clock clock() const { return {turn, in_hand, spare_turns}; }
  /// The clock as one word, so that two can be compared at once.
  std::uint64_t clock_bits() const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, reinterpret_cast<const char*>(this) + offsetof(Label, turn), sizeof bits);
    return bits;
  }

  std::int64_t extra_cost;
  std::uint32_t
      node;  ///< `LabelBlock::number` and the index in that block, packed like a `CellId`.
  LabelId parent;
  LabelId earlier;  ///< The label that its tile kept before it.
  int turn;
  std::uint16_t in_hand;
  std::uint16_t spare_turns;
  bool may_wait;  ///< The unit may end a turn here.
  bool is_best;   ///< Its tile has kept no cheaper label. Only the search by time sets it.
  bool is_reported;
  /// Diagonals alternate, and the next one of this turn costs double. A spent turn is never odd.
  bool is_odd;
};

/// Time, extra cost and fuel burnt, in fields with a guard bit above each, so that one
/// subtraction compares all three. A unit that may wait dominates any that beats it in none.
class Score {
 public:
  /// Stands for no score, or for one too large for the fields. Every other score beats it.
  static constexpr Score none() { return Score(~guards); }

  /// Any time from this on gives `none`.
  static constexpr int too_late = 1 << 22;

  Score() = default;
  Score(std::uint64_t time, std::uint64_t extra_cost, std::uint64_t burnt)
      : fields_(((time + 1) >> 22 | extra_cost >> 24 | burnt >> 15) == 0
                    ? time << 41 | extra_cost << 16 | burnt
                    : ~guards) {}

  bool is_none() const { return fields_ == ~guards; }
  /// Whether it is lower in any field.
  bool beats(Score other) const { return lower_fields(other) != 0; }
  /// Whether it is lower in extra cost or in fuel burnt, and higher in neither.
  bool uses_less_than(Score other) const {
    return (int(lower_fields(other) << 1 != 0) & int(other.lower_fields(*this) << 1 == 0)) != 0;
  }

  /// `choose ? a : b`, with no branch.
  static Score pick(bool choose, Score a, Score b) {
    return Score(b.fields_ ^ ((a.fields_ ^ b.fields_) & mask_if<std::uint64_t>(choose)));
  }

 private:
  static constexpr std::uint64_t guards = 1ULL << 63 | 1ULL << 40 | 1ULL << 15;
  explicit constexpr Score(std::uint64_t fields) : fields_(fields) {}
  /// A borrow may also set the guards above the lowest one that is right.
  std::uint64_t lower_fields(Score other) const { return (fields_ - other.fields_) & guards; }

  std::uint64_t fields_;
};

}  // namespace gridwend::detail
