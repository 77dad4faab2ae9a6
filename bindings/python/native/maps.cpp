#include "bound.hpp"
#include "gridwend/io/map_file.hpp"

namespace gridwend::python {
void bind_maps(nb::module_& module) {
  module.def(
      "load_map",
      [](const std::filesystem::path& file) { return BoundWorld(take(load_map(file))); }, "path"_a,
      "Read a map file.");
}
}  // namespace gridwend::python
