// Feeds expat's events to `Documents`.

#include <algorithm>
#include <memory>

#include <expat.h>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "io/document.hpp"

namespace gridwend::detail {
namespace {

constexpr XML_Memory_Handling_Suite expat_memory{allocate_block, resize_block, free_block};

class XmlEvents {
 public:
  XmlEvents(std::string_view text, Documents& documents) : text_(text), documents_(documents) {}

  void read() {
    if (!parser_) return run_short();
    XML_SetUserData(parser(), this);
    XML_SetElementHandler(parser(), forward<&XmlEvents::start>, forward<&XmlEvents::end>);
    XML_SetCharacterDataHandler(parser(), forward<&XmlEvents::characters>);
    XML_SetStartDoctypeDeclHandler(parser(), forward<&XmlEvents::doctype>);
    // The text goes in pieces, since expat copies what it is given.
    std::string_view text = text_;
    do {
      const std::string_view piece = text.substr(0, 1 << 18);
      text.remove_prefix(piece.size());
      if (XML_Parse(parser(), piece.data(), int(piece.size()), text.empty()) == XML_STATUS_OK)
        continue;
      const XML_Error problem = XML_GetErrorCode(parser());
      if (is_short_of_memory_ || problem == XML_ERROR_NO_MEMORY) return run_short();
      return refuse(concat("bad XML: ", XML_ErrorString(problem)));
    } while (!text.empty());
  }

 private:
  struct Element {
    std::string text;
    bool holds_cells = false;
    bool is_cell = false;
  };

  template <auto Handler, class... Arguments>
  static void forward(void* self, Arguments... arguments) {
    XmlEvents& events = *static_cast<XmlEvents*>(self);
    const auto handle = [&]() -> Result<void> {
      if (!events.stopped_) (events.*Handler)(arguments...);
      return {};
    };
    // No exception may pass through expat, which is C.
    if (!or_out_of_memory("the XML", handle)) events.stopped_ = events.is_short_of_memory_ = true;
    if (events.stopped_) XML_StopParser(events.parser(), XML_FALSE);
  }

  XML_Parser parser() const { return parser_.get(); }
#if XML_MAJOR_VERSION * 100 + XML_MINOR_VERSION >= 209
  std::size_t line() const { return std::size_t(XML_GetCurrentLineNumber64(parser())); }
  std::size_t offset() const { return std::size_t(XML_GetCurrentByteIndex64(parser())); }
#else
  std::size_t line() const { return XML_GetCurrentLineNumber(parser()); }
  std::size_t offset() const { return XML_GetCurrentByteIndex(parser()); }
#endif

  void run_short() { documents_.stop(out_of_memory("the XML"), parser_ ? line() : 1); }

  void refuse(std::string why) {
    stopped_ = !documents_.stop({ErrorCode::bad_format, std::move(why)}, line());
  }

  void start(const char* tag, const char** attributes) {
    const std::string_view name = tag;
    if (name == "tile" && !open_.empty() && open_.back().holds_cells) return add_cell(attributes);
    const std::size_t here = line();
    stopped_ = !documents_.allows_depth(open_.size() + 1, here) ||
               !documents_.open(documents_.keep(tag), here);
    for (; *attributes != nullptr && !stopped_; attributes += 2) {
      stopped_ =
          !documents_.add(documents_.keep(attributes[0]), documents_.keep(attributes[1]), here);
    }
    open_.push_back({.holds_cells = name == "data" || name == "chunk"});
    if (!open_.back().holds_cells) return;
    // Growing would copy a large layer several times.
    const std::string_view rest = text_.substr(offset() + 1);
    open_.back().text.reserve(std::min(rest.find('<'), rest.size()));
  }

  /// An element for each cell becomes the text that Tiled's CSV encoding would have.
  void add_cell(const char** attributes) {
    std::string_view gid = "0";
    for (; *attributes != nullptr; attributes += 2) {
      if (std::string_view(attributes[0]) == "gid") gid = attributes[1];
    }
    if (gid.find(',') != std::string_view::npos) return refuse("a gid has a comma in it");
    open_.back().text.append(gid) += ',';
    open_.push_back({.is_cell = true});
  }

  void end(const char* /*tag*/) {
    if (!open_.back().is_cell) documents_.close(std::move(open_.back().text));
    open_.pop_back();
  }

  void characters(const char* text, int size) { open_.back().text.append(text, size); }

  void doctype(const char* /*name*/, const char* /*system*/, const char* /*id*/, int has_subset) {
    if (has_subset != 0) refuse("the DOCTYPE declares entities or defaults, which are not read");
  }

  std::string_view text_;
  Documents& documents_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{
      XML_ParserCreate_MM("UTF-8", &expat_memory, nullptr), XML_ParserFree};
  std::vector<Element> open_;
  bool stopped_ = false;
  bool is_short_of_memory_ = false;
};

}  // namespace

void parse_xml(std::string_view text, Documents& documents) { XmlEvents(text, documents).read(); }

}  // namespace gridwend::detail
