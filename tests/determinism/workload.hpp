#pragma once

#include <cstdint>

namespace gridwend::test {

std::uint64_t hash_of_workload();

}  // namespace gridwend::test
