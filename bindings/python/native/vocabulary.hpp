#pragma once

// The values whose Python form is not that of their C++ type.

#include "gridwend/io.hpp"
#include "records.hpp"

namespace gridwend::python {

using Points = std::vector<Point>;

/// A limit, which Python gives as None when there is none.
template <class T, T None>
struct Limit {
  Limit(T limit) : value(limit) {}
  operator T() const { return value; }

  T value;
};
using Budget = Limit<Work, no_budget>;
using Radius = Limit<int, any_radius>;

template <class T, T None>
struct Convert<Limit<T, None>> {
  static constexpr auto annotation = Convert<std::optional<T>>::annotation;
  static Limit<T, None> from(nb::handle source) {
    return source.is_none() ? None : from_python<T>(source);
  }
  static nb::object to(T value, bool) { return value == None ? nb::none() : to_python(value); }
};

GW_CONVERT(Terrain, const_name("int"));
GW_CONVERT(Neighbourhood, const_name("typing.Literal[4, 8]"));
GW_CONVERT(Grid, io_name("gridwend.records.GridLike", "gridwend.records.Grid"));
GW_CONVERT(Points, io_name("numpy.typing.ArrayLike", "numpy.typing.NDArray[numpy.float32]"));

template <>
struct Convert<std::vector<TerrainCost>> : ConvertMapping<TerrainCost, Terrain, int> {};

template <>
struct Convert<std::vector<LayerWeight>> : ConvertMapping<LayerWeight, CostLayerId, int> {
  static constexpr auto annotation =
      io_name("collections.abc.Mapping[CostLayer, int] | collections.abc.Mapping[int, int]",
              "dict[int, int]");
};

template <>
struct Convert<std::vector<Surcharge>> : ConvertMapping<Surcharge, Cell, int> {
  static nb::object to(const std::vector<Surcharge>& surcharges, bool has_floors);
};

}  // namespace gridwend::python

GW_CASTER(Terrain);
