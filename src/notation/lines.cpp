#include "notation/lines.h"

#include <functional>
#include <utility>

#include <absl/strings/ascii.h>

namespace gridsmith::internal {
namespace {

constexpr size_t kBlockBytes = size_t{16} << 10;
/// Past this, an overlong line is taken to have no end, and the rest of the input is given up.
constexpr size_t kMaxSkippedBytes = 64 * kMaxLineBytes;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// By their first bytes, the files that are often given in place of text.
constexpr auto kOtherFiles = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"PK\x03\x04", "a spreadsheet or a ZIP archive: save it as CSV, or unpack it"},
     {"\xD0\xCF\x11\xE0", "an Office file: save it as CSV"},
     {"\x1F\x8B", "a gzip archive: unpack it, or pipe it through zcat"},
     {"%PDF-", "a PDF: type its puzzles as text"},
     {"\x89PNG", "a PNG picture: type its puzzle as text"},
     {"\xFF\xD8\xFF", "a JPEG picture: type its puzzle as text"},
     {"SQLite format 3", "an SQLite database: if it is a corpus, pipe it from corpus export"}});

std::string_view other_file(std::string_view first_line) {
  for (const auto& [start, name] : kOtherFiles) {
    if (first_line.starts_with(start)) return name;
  }
  return {};
}

void spoil(Line& line, std::string fault) {
  line.text = std::string(1, '\x7F');
  line.fault = std::move(fault);
}

}  // namespace

const Line* Lines::peek(int ahead) {
  while (static_cast<int>(ahead_.size()) <= ahead) {
    if (!read_line()) return nullptr;
  }
  return &ahead_[ahead];
}

std::vector<Line> Lines::take(int count) {
  std::vector<Line> taken;
  while (static_cast<int>(taken.size()) < count && peek() != nullptr) taken.push_back(take());
  return taken;
}

Line Lines::take() {
  if (peek() == nullptr) fail("the input ends too soon");
  Line line = std::move(ahead_.front());
  ahead_.pop_front();
  taken_ = line.number;
  return line;
}

bool Lines::has_buffered() const {
  return !trimmed(unread_).empty() || (!ahead_.empty() && !trimmed(ahead_.back().text).empty());
}

// Takes only what has arrived, so that a puzzle from a pipe is answered before the next comes.
bool Lines::fill() {
  if (!unread_.empty()) return true;
  block_.resize(kBlockBytes);
  ended_ = ended_ || !in_.get(block_.front());
  if (ended_) return false;
  unread_ = {block_.data(), 1 + static_cast<size_t>(in_.readsome(&block_[1], kBlockBytes - 1))};
  return true;
}

bool Lines::read_line() {
  if (std::exchange(after_return_, false) && fill() && unread_.front() == '\n') {
    unread_.remove_prefix(1);
  }
  if (!fill()) return false;

  Line& line = ahead_.emplace_back(Line{++read_});
  size_t length = 0;
  bool binary = false;
  for (bool whole = false; !whole && !binary && length <= kMaxSkippedBytes && fill();) {
    std::string_view piece = unread_.substr(0, unread_.find('\n'));
    piece = piece.substr(0, piece.find('\r'));
    whole = piece.size() < unread_.size();
    after_return_ = whole && unread_[piece.size()] == '\r';
    binary = piece.find('\0') != std::string_view::npos;
    length += piece.size();
    if (length <= kMaxLineBytes) line.text += piece;
    unread_.remove_prefix(piece.size() + (whole ? 1 : 0));
  }

  if (const std::string_view other = read_ == 1 ? other_file(line.text) : ""; !other.empty()) {
    binary = true;
    spoil(line, cat("this is ", other));
  } else if (binary) {
    spoil(line, "this is not UTF-8 text: it has a zero byte; save the file as UTF-8");
  } else if (length > kMaxLineBytes) {
    spoil(line, cat("the line is longer than the limit of ", kMaxLineBytes >> 20, " MiB"));
  } else if (line.text.starts_with(kByteOrderMark)) {
    line.text.erase(0, kByteOrderMark.size());
  }
  if (binary || length > kMaxSkippedBytes) {
    ended_ = true;
    unread_ = {};
  }
  return true;
}

std::string excerpt(std::string_view text) {
  constexpr size_t kShown = 40;
  std::string shown(text.substr(0, kShown));
  std::replace_if(shown.begin(), shown.end(), std::not_fn(absl::ascii_isprint), '?');
  return cat("'", shown, text.size() > kShown ? "...'" : "'");
}

}  // namespace gridsmith::internal
