#pragma once

#include <cstddef>
#include <new>

namespace gridwend::test {

/// How often this thread has called operator new.
std::size_t allocation_count();

/// Whether one allocation fails, or all from that one on.
enum class Shortage { brief, lasting };

/// Makes the allocation with this number, counted as above, fail; 0 for none. Until then,
/// `value()` on an `out_of_memory` error throws `std::bad_alloc`, as a call with no `Result` does.
void fail_allocation(std::size_t number, Shortage shortage = Shortage::brief);

/// Runs `work` with its `nth` allocation failing, from 1. Returns false if it made fewer.
template <class Work>
bool fails_at_allocation(std::size_t nth, Work&& work) {
  fail_allocation(allocation_count() + nth);
  bool has_failed = false;
  try {
    work();
  } catch (const std::bad_alloc&) {
    has_failed = true;
  }
  fail_allocation(0);
  return has_failed;
}

template <class Work>
std::size_t allocations_in(Work&& work) {
  const std::size_t before = allocation_count();
  work();
  return allocation_count() - before;
}

}  // namespace gridwend::test
