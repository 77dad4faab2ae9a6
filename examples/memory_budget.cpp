// Gives the library a budget of memory, and goes on after a call has run out of it.
#include <iostream>
#include <new>

#include <gridwend/gridwend.hpp>

namespace gw = gridwend;

// [budget]
void* allocate(std::size_t size, std::size_t alignment, void* user) {
  const std::size_t budget = *static_cast<std::size_t*>(user);
  if (gw::allocated_bytes() + size > budget) return nullptr;
  return operator new(size, std::align_val_t(alignment), std::nothrow);
}

void deallocate(void* memory, std::size_t /*size*/, std::size_t alignment, void* /*user*/) {
  operator delete(memory, std::align_val_t(alignment));
}

int main() {
  static std::size_t budget = 1 << 20;
  gw::set_allocator({allocate, deallocate, &budget}).value();

  gw::World world = gw::World::create(64, 64).value();
  const gw::Result<int> huge = world.add_floor({0, 0, 4096, 4096});
  if (!huge && huge.error().code == gw::ErrorCode::out_of_memory) std::cout << "no room\n";
  std::cout << "floor " << world.add_floor({0, 0, 64, 64}).value() << " fits\n";
}
// [/budget]
