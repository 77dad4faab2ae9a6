#pragma once

#include <hwy/targets.h>

namespace gridwend::test {

/// Calls `work(name)` once for each instruction set that this CPU runs, with that one forced.
template <class Work>
void for_each_target(Work&& work) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    work(hwy::TargetName(target));
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace gridwend::test
