#pragma once

#include <nlohmann/json.hpp>

namespace gridwend::detail {

/// Owns a JSON value. The value's own destructor allocates a stack unless every list and object is
/// empty, and would end the program if memory had run out. So build values in place under this.
class JsonTree {
 public:
  JsonTree() = default;
  JsonTree(const JsonTree&) = delete;
  JsonTree& operator=(const JsonTree&) = delete;
  ~JsonTree() { take_apart(root); }

  nlohmann::json root;

 private:
  static void take_apart(nlohmann::json& value) {
    if (!value.is_structured()) return;
    for (nlohmann::json& part : value) take_apart(part);
    value.clear();
  }
};

/// Assigning a string marks the value as one before it allocates, which a failure leaves broken.
inline void write_text(nlohmann::json& value, std::string text) {
  value = nlohmann::json::value_t::string;
  value.get_ref<std::string&>() = std::move(text);
}

}  // namespace gridwend::detail
