#include "refusal.hpp"

#include "access.hpp"
#include "cell_tuples.hpp"
#include "convert.hpp"

namespace gridwend::python {
namespace {

const char* class_for(ErrorCode code) {
  switch (code) {
    case ErrorCode::out_of_bounds: return "OutOfBoundsError";
    case ErrorCode::stale_id: return "StaleIdError";
    case ErrorCode::too_large: return "TooLargeError";
    case ErrorCode::overflow: return "CostOverflowError";
    case ErrorCode::invalid_argument: return "InvalidArgumentError";
    case ErrorCode::bad_format: return "FormatError";
    case ErrorCode::file_error: return "FileError";
    case ErrorCode::out_of_memory: return "OutOfMemoryError";
  }
  return "Error";
}

}  // namespace

Refusal::Refusal(ErrorCode code, std::string text) : Refusal(class_for(code), std::move(text)) {}

void translate_refusals() {
  nb::register_exception_translator([](const std::exception_ptr& thrown, void*) {
    // Python ended this thread while the call ran Python code, which is no C++ exception.
    if (!thrown) park_thread();
    given_spelling = Spelling::unknown;  // The call that it was meant for may not have begun.
    try {
      std::rethrow_exception(thrown);
    } catch (const Refusal& refusal) {
      const nb::object type = import_from("gridwend.errors", refusal.type);
      PyErr_SetObject(type.ptr(), to_python(refusal.message).ptr());
    }
  });
}

void refuse(const Error& error) { throw Refusal(error.code, error.message); }

}  // namespace gridwend::python
