#pragma once

#include <cstddef>
#include <utility>

namespace gridwend::detail {

/// Calls `undo` at the end of its scope unless `commit` was called first. The library throws
/// nothing itself, but an allocation or a game's callback may, and the object must survive that.
/// If `undo` throws as well it is cut short, so it should reach a safe state before it allocates.
template <class Undo>
class Rollback {
 public:
  explicit Rollback(Undo undo) : undo_(std::move(undo)) {}
  Rollback(const Rollback&) = delete;
  Rollback& operator=(const Rollback&) = delete;
  ~Rollback() {
    if (is_armed_) run();
  }

  void commit() { is_armed_ = false; }

 private:
  void run() noexcept {
#ifdef __cpp_exceptions
    try {
      undo_();
    } catch (...) {
      return;  // The caller gets the first exception.
    }
#else
    undo_();
#endif
  }

  Undo undo_;
  bool is_armed_ = true;
};

/// Reserves room to append `count` values without allocating. The capacity still grows
/// geometrically.
template <class List>
void reserve_more(List& values, std::size_t count = 1) {
  if (values.capacity() - values.size() < count) values.reserve(2 * values.size() + count);
}

}  // namespace gridwend::detail
