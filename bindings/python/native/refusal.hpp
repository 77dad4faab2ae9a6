#pragma once

#include <exception>
#include <string>
#include <utility>

#include "gridwend/base/result.hpp"

namespace gridwend::python {

/// Becomes one of the classes of `gridwend.errors`. It can be thrown without the GIL.
struct Refusal : std::exception {
  Refusal(const char* python_class, std::string text)
      : type(python_class), message(std::move(text)) {}
  Refusal(ErrorCode code, std::string text);

  const char* what() const noexcept override { return message.c_str(); }

  const char* type;
  std::string message;
};

[[noreturn]] void refuse(const Error& error);

template <class T>
T take(Result<T> result) {
  if (!result.ok()) refuse(result.error());
  return std::move(result).value();
}

void translate_refusals();

}  // namespace gridwend::python
