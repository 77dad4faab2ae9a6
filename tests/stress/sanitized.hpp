#pragma once

namespace gridwend::test {

/// Under the sanitizers the big cases shrink, and memory cannot be capped.
inline constexpr bool is_sanitized =
#ifdef NDEBUG
    false;
#else
    true;
#endif

}  // namespace gridwend::test
