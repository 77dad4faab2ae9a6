#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

namespace gridwend::test {

/// The folder of public maps that GRIDWEND_DATA names, if it is set.
inline std::optional<std::filesystem::path> data_folder() {
  const char* folder = std::getenv("GRIDWEND_DATA");
  if (folder == nullptr || *folder == '\0') return std::nullopt;
  return folder;
}

/// A new folder that is removed with this object.
class Scratch {
 public:
  Scratch() : folder_((std::filesystem::temp_directory_path() / "gridwend-XXXXXX").string()) {
    if (mkdtemp(folder_.data()) == nullptr) std::abort();
  }
  Scratch(const Scratch&) = delete;
  ~Scratch() { std::filesystem::remove_all(folder_); }

  std::string path(const std::string& name) const { return folder_ + "/" + name; }

  /// Returns the file's path.
  std::string write(const std::string& name, const std::string& bytes) const {
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
  }

 private:
  std::string folder_;
};

}  // namespace gridwend::test
