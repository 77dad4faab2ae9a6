#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <random>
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
  Scratch() {
    std::random_device random;
    do {
      const std::string name = "gridwend-" + std::to_string(random());
      folder_ = (std::filesystem::temp_directory_path() / name).generic_string();
    } while (!std::filesystem::create_directory(folder_));
  }
  Scratch(const Scratch&) = delete;
  ~Scratch() { std::filesystem::remove_all(folder_); }

  std::string path(const std::string& name) const { return folder_ + "/" + name; }

  /// A plain string becomes a path by the system's code page, which on Windows is not UTF-8.
  std::filesystem::path utf8_path(const std::string& name) const {
    return std::filesystem::path(folder_) / std::u8string(name.begin(), name.end());
  }

  /// Returns the file's path.
  std::string write(const std::string& name, const std::string& bytes) const {
    std::ofstream(utf8_path(name), std::ios::binary) << bytes;
    return path(name);
  }

 private:
  std::string folder_;
};

}  // namespace gridwend::test
