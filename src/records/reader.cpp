#include "records/reader.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <utility>

#include <ext/stdio_filebuf.h>

#include "records/record_json.h"
#include "records/scanner.h"

namespace gridsmith::internal {

/// One file, or an argument that is itself a puzzle.
struct ScannedSource {
  ScannedSource(std::unique_ptr<std::streambuf> opened, std::string name, const FormChoice& choice)
      : bytes(std::move(opened)), stream(bytes.get()), scanner(stream, std::move(name), choice) {}

  std::unique_ptr<std::streambuf> bytes;
  std::istream stream;
  Scanner scanner;
};

namespace {

std::unique_ptr<ScannedSource> open_text(std::string text, std::string name,
                                         const FormChoice& choice) {
  return std::make_unique<ScannedSource>(std::make_unique<std::stringbuf>(std::move(text)),
                                         std::move(name), choice);
}

/// For an argument that names no file: whether it is meant as a game ID, a URL or a line of cells.
bool is_inline_puzzle(std::string_view argument) {
  return argument.find_first_of(":#?{<>") != std::string_view::npos ||
         (argument.size() >= 16 &&
          argument.find_first_not_of("0123456789._-*xX") == std::string_view::npos);
}

std::unique_ptr<ScannedSource> open_source(const std::string& argument, size_t number,
                                           const FormChoice& choice) {
  if (argument == "-") {
    // std::cin would hand over a byte at a time.
    auto bytes = std::make_unique<__gnu_cxx::stdio_filebuf<char>>(stdin, std::ios::in);
    return std::make_unique<ScannedSource>(std::move(bytes), "stdin", choice);
  }
  std::error_code ignored;
  if (std::filesystem::is_directory(argument, ignored)) fail("this is a folder, not a file");
  auto file = std::make_unique<std::filebuf>();
  if (file->open(argument, std::ios::in | std::ios::binary) != nullptr) {
    return std::make_unique<ScannedSource>(std::move(file), argument, choice);
  }
  if (!is_inline_puzzle(argument)) fail("cannot open the file: ", std::strerror(errno));
  return open_text(argument, cat("argument ", number), choice);
}

}  // namespace

Record Entry::read() const {
  if (!fault.empty()) fail(fault);
  return json.empty() ? parsed : parse_json_record(json);
}

struct Reader::State {
  std::vector<std::string> sources;
  FormChoice choice;
  size_t opened = 0;
  std::unique_ptr<ScannedSource> current;
};

Reader::Reader(std::vector<std::string> sources, std::string form)
    : state_(new State{std::move(sources), FormChoice(std::move(form))}) {
  if (state_->sources.empty()) state_->sources = {"-"};
}

Reader Reader::of_text(std::string text, std::string name, std::string form) {
  Reader reader({}, std::move(form));
  reader.state_->sources.clear();
  reader.state_->current = open_text(std::move(text), std::move(name), reader.state_->choice);
  return reader;
}

Reader::Reader(Reader&&) noexcept = default;
Reader::~Reader() = default;

std::optional<Entry> Reader::next() {
  State& state = *state_;
  while (true) {
    if (state.current) {
      if (std::optional<Entry> entry = state.current->scanner.next()) return entry;
      state.current.reset();
    }
    if (state.opened == state.sources.size()) return std::nullopt;
    const std::string& argument = state.sources[state.opened++];
    try {
      state.current = open_source(argument, state.opened, state.choice);
    } catch (const Error& error) {
      return Entry{.place = argument, .fault = error.what(), .is_record = false};
    }
  }
}

const std::vector<std::string>& Reader::sources() const { return state_->sources; }

bool Reader::has_buffered() const {
  return state_->current && state_->current->scanner.has_buffered();
}

std::vector<Record> read_records(const std::vector<std::string>& sources, const std::string& form) {
  std::vector<Record> records;
  Reader reader(sources, form);
  while (const std::optional<Entry> entry = reader.next()) {
    try {
      records.push_back(entry->read());
    } catch (const Error& error) {
      fail(entry->place, ": ", error.what());
    }
  }
  return records;
}

}  // namespace gridsmith::internal
