// The only file that uses NumPy's C interface.

#include "convert.hpp"

#define NPY_TARGET_VERSION NPY_1_24_API_VERSION
#define NPY_NO_DEPRECATED_API NPY_TARGET_VERSION
#include <numpy/arrayobject.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gridwend::python {
namespace {

PyArrayObject* as_array(nb::handle array) { return reinterpret_cast<PyArrayObject*>(array.ptr()); }

nb::object numpy_type(ElementType type) {
  return own(reinterpret_cast<PyObject*>(PyArray_DescrFromType(type)));
}

nb::object checker(const char* name) {
  static const nb::handle checks = nb::module_::import_("gridwend._arrays").release();
  return checks.attr(name);
}

}  // namespace

void import_numpy() {
  if (PyArray_ImportNumPyAPI() < 0) nb::raise_python_error();
}

// NumPy does the same for its own arrays. Without it, page faults take longer than filling them.
void ask_for_huge_pages([[maybe_unused]] void* data, [[maybe_unused]] std::size_t size) {
#ifdef __linux__
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  if (size > 2 * huge_page && std::align(huge_page, huge_page, data, size) != nullptr)
    madvise(data, size, MADV_HUGEPAGE);
#endif
}

nb::object wrap_array(std::shared_ptr<void> data, const Shape& shape, ElementType type) {
  using Kept = std::shared_ptr<void>;
  nb::object array = own(PyArray_SimpleNewFromData(
      int(shape.size()), reinterpret_cast<const npy_intp*>(shape.begin()), type, data.get()));
  nb::capsule owner(new Kept(std::move(data)),
                    [](void* kept) noexcept { delete static_cast<Kept*>(kept); });
  if (PyArray_SetBaseObject(as_array(array), owner.release().ptr()) < 0) nb::raise_python_error();
  return array;
}

RawCopy::RawCopy(const char* reader, nb::handle source, ElementType type)
    : array_(checker(reader)(source, numpy_type(type))) {}

const void* RawCopy::data() const { return PyArray_DATA(as_array(array_)); }

std::size_t RawCopy::side(int axis) const { return PyArray_DIM(as_array(array_), axis); }

std::size_t RawCopy::size() const { return PyArray_SIZE(as_array(array_)); }

Flags::Flags(nb::handle source) {
  PyArrayObject* const array = PyArray_CheckExact(source.ptr()) ? as_array(source) : nullptr;
  const bool is_ready = array != nullptr && PyArray_NDIM(array) == 2 &&
                        PyArray_IS_C_CONTIGUOUS(array) &&
                        (PyArray_TYPE(array) == NPY_BOOL || PyArray_TYPE(array) == NPY_UINT8);
  array_ = is_ready ? nb::borrow(source) : checker("flags")(source);
}

Rect Flags::at(Offset origin) const {
  // A side that is too long for an int is too long for every floor as well.
  const auto side = [&](int axis) {
    const bool has_axis = axis < PyArray_NDIM(as_array(array_));
    return has_axis ? int(std::min<npy_intp>(PyArray_DIM(as_array(array_), axis), INT_MAX)) : 0;
  };
  return {origin.x, origin.y, side(1), side(0)};
}

std::span<const std::uint8_t> Flags::span() const {
  return {static_cast<const std::uint8_t*>(PyArray_DATA(as_array(array_))),
          std::size_t(PyArray_SIZE(as_array(array_)))};
}

bool is_numpy_array(nb::handle value) {
  return PyArray_Check(value.ptr()) ||
         (!PyList_CheckExact(value.ptr()) && !PyTuple_CheckExact(value.ptr()) &&
          nb::hasattr(value, "__array__"));
}

Flags Convert<Flags>::from(nb::handle source) { return Flags(source); }

Sheet Convert<Sheet>::from(nb::handle source) {
  const nb::object view = checker("sheet_view")(source);
  const auto [height, width] = from_python<std::pair<int, int>>(view.attr("shape"));
  return {view, width, height};
}

}  // namespace gridwend::python
