#pragma once

#include "bound.hpp"

namespace gridwend::python {

using BoundField = Bound<Field>;

/// A floor's costs in steps, as `[y, x]`.
Array<double> distances_of(const Home& home, const Field& field, int floor);

void bind_next(Class<BoundField>& type);
void bind_hunts(nb::module_& module);
void bind_scout(nb::module_& module);

}  // namespace gridwend::python
