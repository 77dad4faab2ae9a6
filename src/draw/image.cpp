#include "draw/image.hpp"

#include <fstream>

#include <png.h>

#include "io/replace_file.hpp"

namespace gridwend::draw {
namespace {

png_image png_header(const Image& image) {
  static_assert(sizeof(Colour) == 3);
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = image.width();
  header.height = image.height();
  header.format = PNG_FORMAT_RGB;
  header.flags = PNG_IMAGE_FLAG_FAST;
  return header;
}

}  // namespace

Result<void> Image::write_png(const std::string& path) const {
  const Result<std::string> bytes = to_png();
  if (!bytes) return bytes.error();
  const std::filesystem::path file = path;
  if (std::error_code missing; !std::filesystem::is_other(file, missing))
    return detail::replace_file(file, *bytes);
  // A pipe or a device, such as /dev/stdout, has no contents to keep.
  if (std::ofstream(file, std::ios::binary) << *bytes << std::flush) return {};
  return Error{ErrorCode::file_error, "cannot write " + path};
}

Result<std::string> Image::to_png() const {
  png_image header = png_header(*this);
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&header, bytes.data(), &size, 0, pixels_.data(), 0, nullptr) == 0)
    return Error{ErrorCode::too_large, std::string("cannot make a PNG: ") + header.message};
  bytes.resize(size);
  return bytes;
}

}  // namespace gridwend::draw
