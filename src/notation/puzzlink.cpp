#include "notation/puzzlink.h"

#include <algorithm>
#include <charconv>

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "notation/percent.h"

namespace gridsmith::internal::puzzlink {
namespace {

constexpr int kLongestRun = 20;

/// What follows the "?", split at slashes, with the kind bare. Empty if `line` is not a link.
std::vector<std::string> segments(std::string_view line) {
  const size_t query = line.find('?');
  if (query == std::string_view::npos || line.starts_with('#') ||
      line.find_first_of(" \t") != std::string_view::npos) {
    return {};
  }
  std::vector<std::string> parts = absl::StrSplit(percent_decoded(line.substr(query + 1)), '/');
  std::string& kind = parts.front();
  kind.erase(0, kind.rfind('&') + 1);
  if (kind.ends_with("_edit") || kind.ends_with("_play")) kind.resize(kind.rfind('_'));
  return parts;
}

int url_side(const std::string& text, int max_side) {
  const std::optional<int> side = parse_int(text);
  if (!side || *side < 1 || *side > max_side) {
    fail("the URL has a side of '", text.substr(0, 20), "', where the limits are 1 to ", max_side);
  }
  return *side;
}

int hex_number(std::string_view digits, size_t length) {
  unsigned number = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != length || std::from_chars(digits.data(), end, number, 16).ptr != end) {
    fail("the URL has '", digits, "' where a number is needed");
  }
  return static_cast<int>(number);
}

}  // namespace

std::optional<Url> take_url(Lines& lines, std::initializer_list<std::string_view> kinds,
                            int max_side) {
  const Line* line = lines.peek();
  if (line == nullptr) return std::nullopt;
  const std::vector<std::string> parts = segments(trimmed(line->text));
  if (parts.empty() || std::find(kinds.begin(), kinds.end(), parts.front()) == kinds.end()) {
    return std::nullopt;
  }
  lines.take();

  auto part = parts.begin() + 1;
  if (part != parts.end() && part->starts_with("v:")) {
    fail("the URL asks for variant rules, which are not supported");
  }
  // A flag, which only changes how the board is shown.
  if (part != parts.end() && !part->empty() && absl::ascii_isalpha(part->front())) ++part;
  if (parts.end() - part < 2) fail("the URL has no size: it should go on /COLUMNS/ROWS/");
  const int cols = url_side(part[0], max_side);
  const int rows = url_side(part[1], max_side);
  std::string body = absl::StrJoin(part + 2, parts.end(), "/");
  if (body.ends_with('/')) body.pop_back();
  return Url{{rows, cols}, std::move(body)};
}

std::string write_url(std::string_view kind, const Url& url) {
  // The slash keeps a last dot or dash inside the link when it is pasted into a message.
  const bool guard = !url.body.empty() && !absl::ascii_isalnum(url.body.back());
  return cat("https://puzz.link/p?", kind, "/", url.size.cols, "/", url.size.rows, "/", url.body,
             guard ? "/\n" : "\n");
}

std::vector<int> read_numbers(const Url& url) {
  const size_t area = url.size.area();
  const std::string_view body = url.body;
  std::vector<int> cells;
  for (size_t i = 0; i < body.size(); ++i) {
    if (body[i] >= 'g' && body[i] <= 'z') {
      cells.insert(cells.end(), body[i] - 'f', kEmpty);
    } else if (body[i] == '.') {
      cells.push_back(kUnknown);
    } else if (body[i] == '-') {
      cells.push_back(hex_number(body.substr(i + 1, 2), 2));
      i += 2;
    } else if (absl::ascii_isupper(body[i])) {
      fail("the URL has '", body[i], "', but its letters must be lower case");
    } else {
      cells.push_back(hex_number(body.substr(i, 1), 1));
    }
    if (cells.size() > area) fail("the URL has more than the ", area, " cells of its grid");
  }
  cells.resize(area, kEmpty);
  return cells;
}

std::string write_numbers(std::span<const int> cells) {
  std::string body;
  int run = 0;
  for (const int cell : cells) {
    run = cell == kEmpty ? run % kLongestRun + 1 : 0;
    if (run > 1) {
      ++body.back();
    } else if (run == 1) {
      body += 'g';
    } else if (cell == kUnknown) {
      body += '.';
    } else {
      absl::StrAppendFormat(&body, "%s%x", cell > 15 ? "-" : "", cell);
    }
  }
  return body;
}

}  // namespace gridsmith::internal::puzzlink
