#include <iomanip>
#include <iostream>

#include "tests/determinism/workload.hpp"

int main() {
  std::cout << std::hex << std::setw(16) << std::setfill('0') << gridwend::test::hash_of_workload()
            << '\n';
}
