#include "cli/help.hpp"

#include <sstream>
#include <utility>

namespace gridwend::cli {
namespace {

constexpr std::size_t help_width = 80;

/// `term`, and then `meaning` wrapped in a column that starts at `indent`.
std::string help_entry(const std::string& term, const std::string& meaning, std::size_t indent) {
  std::string entry;
  std::string line = "  " + term;
  std::istringstream words(meaning);
  bool is_first = true;
  for (std::string word; words >> word; is_first = false) {
    const bool is_full =
        is_first ? line.size() + 2 > indent : line.size() + 1 + word.size() > help_width;
    if (is_full) entry += std::exchange(line, "") + '\n';
    line.resize(std::max(indent, line.size() + 1), ' ');
    line += word;
  }
  return entry + line + '\n';
}

}  // namespace

HelpLayout::HelpLayout() {
  label("SUBCOMMAND", "COMMAND");
  label("Positionals", "Arguments");
}

std::string HelpLayout::make_option(const CLI::Option* option, bool is_positional) const {
  std::string term = make_option_name(option, is_positional);
  std::string meaning = option->get_description();
  std::string type = option->get_type_name();

  // CLI11 appends what its checks accept: "NAME:{a,b}" or "N:INT in [1 - 16]".
  if (const std::size_t choices = type.find(":{"); choices != std::string::npos) {
    const std::string names = type.substr(choices + 2, type.size() - choices - 3);
    meaning += ". One of: " + CLI::detail::find_and_replace(names, ",", ", ");
    type.resize(choices);
  } else if (const std::size_t range = type.find(" in ["); range != std::string::npos) {
    meaning += type.substr(range + 3);
    type.resize(type.find(':'));
  }
  if (!is_positional && option->get_type_size() != 0) term += ' ' + type;
  if (!is_positional && option->get_required()) meaning += " (required)";
  if (!option->get_default_str().empty())
    meaning += " (default: " + option->get_default_str() + ")";
  return help_entry(term, meaning, 28);
}

std::string HelpLayout::make_subcommand(const CLI::App* command) const {
  return help_entry(command->get_name(), command->get_description(), 10);
}

}  // namespace gridwend::cli
