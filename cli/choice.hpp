#pragma once

#include <string>
#include <utility>
#include <vector>

#include <CLI/CLI.hpp>

namespace gridwend::cli {

/// Declares an option that takes one of a few names and stores the value that goes with it.
template <class Value>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, Value& value,
                        const std::vector<std::pair<std::string, Value>>& choices,
                        const std::string& help) {
  const auto store = [&value, choices](const std::string& chosen) {
    for (const auto& [name, meaning] : choices) {
      if (name == chosen) value = meaning;
    }
  };
  return command.add_option_function<std::string>(flag, store, help)
      ->type_name("NAME")
      ->transform(CLI::IsMember(choices, CLI::ignore_case));
}

}  // namespace gridwend::cli
