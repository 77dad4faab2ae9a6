#pragma once

#include <exception>
#include <string>
#include <utility>

#include "capi/binding.hpp"

namespace gridwend::python {

using namespace binding;

/// Becomes one of the classes of `gridwend.errors`. It can be thrown without the GIL.
struct Refusal : std::exception {
  Refusal(const char* python_class, std::string text)
      : type(python_class), message(std::move(text)) {}
  Refusal(ErrorCode code, std::string text);

  const char* what() const noexcept override { return message.c_str(); }

  const char* type;
  std::string message;
};

void translate_refusals();

[[noreturn]] void refuse(const Error& error);

template <class T>
T take(Result<T> result) {
  if (!result.ok()) refuse(result.error());
  return std::move(result).value();
}

/// The value of a call, whether or not it can fail. A reference stays one.
template <class T>
T settled(T&& value) {
  return std::forward<T>(value);
}
template <class T>
T settled(Result<T>&& result) {
  return take(std::move(result));
}

/// Makes a call that has no value, whether or not it can fail.
template <class Work>
void perform(Work&& work) {
  if constexpr (std::is_void_v<decltype(work())>) {
    work();
  } else {
    take(work());
  }
}

inline Cell accepted(const Geometry& geometry, Cell cell) {
  return take(checked_cell(geometry, cell));
}

inline void check_mover(const World& world, std::optional<MoverId> mover) {
  if (mover) take(checked_mover(world, *mover));
}

inline void check_pairs(std::size_t starts, std::size_t others, const char* name) {
  take(check_paired(starts, others, name));
}

}  // namespace gridwend::python
