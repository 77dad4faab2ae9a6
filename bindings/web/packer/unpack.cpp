// The half that is shipped, and that src/packing.ts runs.
#include "buffers.hpp"
#include "range.hpp"

namespace packer {
namespace {

struct Reader {
  Range range;
  Word window = 0;  ///< The four bytes of the code that `range` is about.
  Word next = 0;

  void shift() { window = window << 8 | packed[next++]; }

  /// An engine swaps in its optimised code only between calls, so this is one.
  [[gnu::noinline]] void read_byte(Word place) {
    model.spell(plain, place, [&](Word chance) {
      const Word middle = range.middle(chance);
      const bool choice = window <= middle;
      range.narrow(middle, choice, [&](Byte) { shift(); });
      return choice;
    });
  }
};

}  // namespace

/// Fills the first `size` bytes of `plain` from `packed`.
PACKER_EXPORT(unpack)(Word size) {
  Reader reader;
  for (int i = 0; i < 4; ++i) reader.shift();
  model.start(scores, size);
  for (Word place = 0; place < size; ++place) reader.read_byte(place);
}

}  // namespace packer
