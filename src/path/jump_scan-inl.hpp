// This file makes eight straight scans of a jump search at once. Highway includes it for each
// target.

#if defined(GRIDWEND_JUMP_SCAN_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDWEND_JUMP_SCAN_INL
#undef GRIDWEND_JUMP_SCAN_INL
#else
#define GRIDWEND_JUMP_SCAN_INL
#endif

#include <variant>

#include "world/floor_summary.hpp"
#include "world/row-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwend::detail::HWY_NAMESPACE {

constexpr int scan_lanes = 8;
using Words = Row<std::uint64_t, scan_lanes, scan_lanes>;

/// Element `i` has bit `i` and all above it set. The second half is the first, reversed, so one
/// load gives a staircase of masks that runs either way.
constexpr auto bits_from = [] {
  std::array<std::uint64_t, 128> words{};
  for (int i = 0; i < 64; ++i) words[i] = words[127 - i] = ~std::uint64_t{0} << i;
  return words;
}();

/// Reads the same lines in one strip after another.
template <bool IsTiled>
class Strips {
 public:
  Strips() = default;
  HWY_INLINE Strips(const BitLines& lines, int strip, int line)
      : first_(lines.word<IsTiled>(strip, line)), step_(IsTiled ? strip : lines.pitch()) {
    if constexpr (IsTiled) tiled_ = {&lines, line};
  }

  HWY_INLINE const Word* first() const { return first_; }
  HWY_INLINE const Word* operator[](int ahead) const {
    if constexpr (IsTiled) {
      return tiled_.first->template word<true>(step_ + ahead, tiled_.second);
    } else {
      return first_ + std::ptrdiff_t{ahead} * step_;
    }
  }

 private:
  const Word* first_;
  int step_;  ///< This is the pitch of the lines, or if they are tiled the first strip.
  std::conditional_t<IsTiled, std::pair<const BitLines*, int>, std::monostate> tiled_;
};

/// Scans along one axis from each of eight steps of a diagonal. Each lane holds one line of the map
/// as a word, with a bit set for each open cell, and low bits behind:
///
///     line - 1   . . . # . . . . . .      d  a step of the diagonal
///     lane 0     d - - - J . . . . .      -  a cell that the lane has scanned
///     lane 1     . d - - - - # . . .      J  a jump point: beside it a cell is open, and the
///     lane 2     . . d - - - - J . .         one before that cell is not
///     lane 3     . . . d - - - - - -
///
/// A lane stops at its first wall or jump point. A word holds one strip of the line, and lanes that
/// are still running go on with the next strip. Lanes are in the order of the lines in memory, so
/// they run against the steps when the diagonal goes back across the lines.
template <bool IsTiled>
class JumpScan {
 public:
  /// The diagonal starts at the cell `along` of `line`. `goes_back` is 1 if it heads for lower
  /// lines.
  HWY_INLINE JumpScan(const BitLines& lines, int along, int line, int goes_back)
      : words_(lines, int(unsigned(along) / BitLines::strip_step),
               line - goes_back * (scan_lanes - 1)),
        start_(int(unsigned(along) % BitLines::strip_step)),
        goes_back_(goes_back) {}

  /// Returns how many of the diagonal's next eight steps can be made. Each needs an open 2x2
  /// square.
  HWY_INLINE int clear_steps() const {
    const Words sides = from_each_step(0) ^ from_each_step(2);
    const Words open =
        Words::load(words_.first()) & Words::load(words_.first() + 1 - 2 * goes_back_);
    const unsigned barred = equal_lanes(open & sides, sides) ^ 0xFF;
    const int forwards = std::countr_zero(barred | 0x100);
    const int backwards = std::countl_zero(barred << 24 | 0x800000);
    return forwards ^ ((forwards ^ backwards) & -goes_back_);
  }

  /// Returns a bit for the lane of each of the first `count` steps.
  HWY_INLINE unsigned lanes_of(int count) const {
    return ((1U << count) - 1) << ((scan_lanes - count) & -goes_back_);
  }

  /// Scans the first two strips, since the diagonal may start near the end of one.
  HWY_INLINE void begin() {
    scan(words_.first(), from_each_step(1));
    go_on();
  }

  HWY_INLINE void go_on() {
    scan(words_[++last_strip_], Words::all(~std::uint64_t{0} << (64 - BitLines::strip_step)));
  }

  /// Returns the lanes that have met neither a wall nor a jump point yet.
  HWY_INLINE unsigned running() const { return equal_lanes(running_, Words::all(0)) ^ 0xFF; }

  struct Findings {
    std::uint64_t turns[scan_lanes];   ///< The lowest bit of each is its jump point.
    std::uint64_t strips[scan_lanes];  ///< Each lane passed this many strips before it.
    Strips<IsTiled> words;
    int start;
  };

  /// Returns the lanes that found a jump point.
  HWY_INLINE unsigned finish(Findings& findings) const {
    turns_.store(findings.turns);
    strips_.store(findings.strips);
    findings.words = words_;
    findings.start = start_;
    return equal_lanes(turns_, Words::all(0)) ^ 0xFF;
  }

 private:
  /// Returns, in each lane, the bits from `ahead` cells past its step of the diagonal.
  HWY_INLINE Words from_each_step(int ahead) const {
    // Going back, the same masks are read in reverse from the table's second half.
    const int first = start_ + ahead;
    return Words::load(bits_from.data() +
                       ((first ^ -goes_back_) + ((129 - scan_lanes) & -goes_back_)));
  }

  /// Scans the `unseen` bits of one strip. `openings` marks the cells beside the line that are open
  /// after one that is not, where a route may have to turn. `run` is the unbroken stretch of open
  /// cells from bit 0, which adding 1 finds, with the cells already seen counted as open.
  /// `running_` is all ones, or -1, in a lane that goes on, so subtracting it counts a strip.
  HWY_INLINE void scan(const std::uint64_t* words, const Words& unseen) {
    const Words all = Words::all(~std::uint64_t{0});
    const Words before = Words::load(words - 1);
    const Words after = Words::load(words + 1);
    const Words openings = without(before, before + before) | without(after, after + after);
    const Words open = Words::load(words) | without(all, unseen);
    const Words run = without(open, open - all);
    const Words turns = openings & unseen & run & running_;
    turns_ = turns_ | turns;
    running_ = running_ & equal(run ^ turns, all);
    strips_ = strips_ - running_;
  }

  Strips<IsTiled> words_;
  int start_;
  int goes_back_;
  int last_strip_ = 0;
  Words running_ = Words::all(~std::uint64_t{0});
  Words turns_ = Words::all(0);
  Words strips_ = Words::all(0);
};

}  // namespace gridwend::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
