#include "book/markdown.h"

#include <filesystem>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <cmark.h>

#include "core/text.h"
#include "notation/links.h"

namespace gridsmith::internal::book {
namespace {

double share_of_width(const std::string& title) {
  double percent = 0;
  if (!absl::SimpleAtod(title.substr(0, title.size() - 1), &percent) ||
      !(percent >= 1 && percent <= 100)) {
    fail("a picture's width must be from 1% to 100%, not ", title);
  }
  return percent / 100;
}

std::string_view without_start(std::string_view text, std::string_view start) {
  return text.substr(text.starts_with(start) ? start.size() : 0);
}

/// An address without what a reader need not type.
std::string_view bare_address(std::string_view address) {
  for (const char* start : {"mailto:", "https://", "http://", "www."}) {
    address = without_start(address, start);
  }
  return address.substr(0, address.find_last_not_of('/') + 1);
}

/// No preview shows a comment, so its writer does not expect it in print.
std::string without_comments(std::string html) {
  for (size_t open = html.find("<!--"); open != std::string::npos; open = html.find("<!--", open)) {
    const size_t close = html.find("-->", open);
    if (close == std::string::npos) break;
    html.erase(open, close + 3 - open);
  }
  return html;
}

bool is_line_break(std::string_view tag) {
  const std::string name = lower_case(tag);
  return name == "<br>" || name == "<br/>" || name == "<br />";
}

/// Flattens cmark's tree into blocks.
class MarkdownReader {
 public:
  MarkdownReader(const std::string& file, int first_line, const Fence& fence)
      : fence_(fence), first_line_(first_line), read_{file} {}

  Markdown read(cmark_node* root) {
    const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(root),
                                                                  cmark_iter_free);
    for (auto event = cmark_iter_next(walk.get()); event != CMARK_EVENT_DONE;
         event = cmark_iter_next(walk.get())) {
      cmark_node* node = cmark_iter_get_node(walk.get());
      if (cmark_node_get_type(node) == CMARK_NODE_IMAGE) {
        add_picture(node);
        // Its description is for those who cannot see it.
        cmark_iter_reset(walk.get(), node, CMARK_EVENT_EXIT);
      } else if (cmark_node_get_type(node) <= CMARK_NODE_LAST_BLOCK) {
        visit_block(node, event == CMARK_EVENT_ENTER);
      } else {
        visit_inline(node, event == CMARK_EVENT_ENTER);
      }
    }
    return std::move(read_);
  }

 private:
  void visit_block(cmark_node* node, bool entering) {
    end_block();
    if (entering)
      open_.place = cat(read_.file, ":", first_line_ - 1 + cmark_node_get_start_line(node));
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_HEADING:
        open_.sort = entering ? Block::Sort::kHeading : Block::Sort::kParagraph;
        open_.rank = cmark_node_get_heading_level(node);
        break;
      case CMARK_NODE_LIST:
        entering ? numbers_.push_back(cmark_node_get_list_start(node)) : numbers_.pop_back();
        break;
      case CMARK_NODE_ITEM:
        open_.depth += entering ? 1 : -1;
        open_.marker = entering ? marker_of(node) : "";
        break;
      case CMARK_NODE_BLOCK_QUOTE:
        open_.depth += entering ? 1 : -1;
        italic_ += entering ? 1 : -1;
        break;
      case CMARK_NODE_THEMATIC_BREAK:
        read_.blocks.push_back({Block::Sort::kDivider, open_.place});
        break;
      case CMARK_NODE_CODE_BLOCK:
        add_text(std::string(absl::StripTrailingAsciiWhitespace(cmark_node_get_literal(node))));
        break;
      case CMARK_NODE_HTML_BLOCK:
        add_html(cmark_node_get_literal(node));
        break;
      default:
        break;
    }
  }

  void visit_inline(cmark_node* node, bool entering) {
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_EMPH:
        italic_ += entering ? 1 : -1;
        break;
      case CMARK_NODE_STRONG:
        bold_ += entering ? 1 : -1;
        break;
      case CMARK_NODE_SOFTBREAK:
        return add_text(" ");
      case CMARK_NODE_LINEBREAK:
        return add_text("\n");
      case CMARK_NODE_HTML_INLINE:
        return add_html(cmark_node_get_literal(node));
      case CMARK_NODE_LINK:
        if (!entering) add_address(cmark_node_get_url(node));
        link_words_.clear();
        break;
      default:
        if (const char* text = cmark_node_get_literal(node)) add_text(text);
    }
  }

  std::string marker_of(cmark_node* item) {
    const bool is_numbered =
        cmark_node_get_list_type(cmark_node_parent(item)) == CMARK_ORDERED_LIST;
    return is_numbered ? cat(numbers_.back()++, ".") : "•";
  }

  /// Paper cannot be clicked, so a link's address is printed unless its words are the address.
  void add_address(std::string_view address) {
    if (address.empty() || address.starts_with('#')) return;
    if (lower_case(bare_address(address)) == lower_case(bare_address(link_words_))) return;
    add_text(cat(" (", without_start(address, "mailto:"), ")"));
  }

  void add_html(const std::string& html) {
    const std::string shown(absl::StripAsciiWhitespace(without_comments(html)));
    add_text(is_line_break(shown) ? "\n" : shown);
  }

  void add_text(std::string text) {
    link_words_ += text;
    if (open_.spans.empty() && absl::StripAsciiWhitespace(text).empty()) return;
    open_.spans.push_back({std::move(text), bold_ > 0, italic_ % 2 == 1});
  }

  void add_picture(cmark_node* node) {
    end_block();
    Block block = {Block::Sort::kPicture, open_.place};
    const std::string address = cmark_node_get_url(node);
    const std::string title = cmark_node_get_title(node);
    try {
      if (address.find("://") != std::string::npos) {
        fail("a picture must be a file, and ", address, " is not fetched");
      }
      block.picture = print::read_artwork(
          fence_.admit(std::filesystem::path(read_.file).parent_path() / percent_decoded(address)));
      if (title.ends_with('%')) block.width = share_of_width(title);
    } catch (const Error& error) {
      fail(block.place, ": ", error.what());
    }
    read_.blocks.push_back(std::move(block));
  }

  void end_block() {
    if (open_.spans.empty()) return;
    read_.blocks.push_back(open_);
    open_.spans.clear();
    open_.marker.clear();
  }

  const Fence& fence_;
  int first_line_;
  Markdown read_;
  Block open_;
  /// What has been written since a link last began or ended.
  std::string link_words_;
  int bold_ = 0;
  int italic_ = 0;
  /// The next number of each list that is open.
  std::vector<int> numbers_;
};

}  // namespace

std::string Block::plain_text() const {
  std::string text;
  for (const print::Span& span : spans) text += span.text;
  return text;
}

Markdown parse_markdown(std::string_view text, const std::string& file, int first_line,
                        const Fence& fence) {
  const std::unique_ptr<cmark_node, void (*)(cmark_node*)> root(
      cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  return MarkdownReader(file, first_line, fence).read(root.get());
}

}  // namespace gridsmith::internal::book
