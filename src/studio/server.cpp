// Who may call, and how bytes come and go.

#include <random>
#include <thread>
#include <utility>

#include <absl/strings/str_cat.h>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>

#include "studio/call.h"
#include "studio/studio.h"

namespace gridsmith::studio {

/// The files of the page by their paths under src/. The build writes it.
const std::map<std::string_view, std::string_view>& page_files();

namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;

/// Holds the largest file that the page sends, in Base64.
constexpr uint64_t kMostBodyBytes = 12 << 20;
constexpr uint32_t kMostHeaderBytes = 32 << 10;

constexpr const char* kCommonHeaders =
    "Connection: close\r\n"
    "Cache-Control: no-store\r\n"
    "Referrer-Policy: same-origin\r\n"
    "X-Content-Type-Options: nosniff\r\n"
    "Cross-Origin-Resource-Policy: same-origin\r\n"
    "Content-Security-Policy: default-src 'self'; img-src 'self' data: blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n";

struct Site {
  std::filesystem::path folder;
  int port = 0;
  /// "/TOKEN/", under which all else lies. Unlike a cookie, it goes to no other port.
  std::string root;
  Actions actions;
};

/// A request that gets no answer but this.
struct TurnedAway {
  http::status status;
  std::string why;
};

std::string new_token() {
  std::random_device entropy;
  std::string token;
  for (int part = 0; part < 4; ++part)
    absl::StrAppend(&token, absl::Hex(entropy(), absl::kZeroPad8));
  return token;
}

/// Takes as long wherever the first difference is.
bool starts_with_secret(std::string_view text, std::string_view secret) {
  if (text.size() < secret.size()) return false;
  int differences = 0;
  for (size_t i = 0; i < secret.size(); ++i) differences |= text[i] ^ secret[i];
  return differences == 0;
}

/// Gives the path below the root.
std::string admit(const Site& site, const http::request_header<>& request) {
  const std::string host(request[http::field::host]);
  const auto is_named = [&](const char* name) {
    return host == absl::StrCat(name, ":", site.port) || (site.port == 80 && host == name);
  };
  if (request.count(http::field::host) != 1 || !(is_named("127.0.0.1") || is_named("localhost")))
    throw TurnedAway{http::status::forbidden, "The studio answers only as 127.0.0.1 or localhost."};
  if (request.count(http::field::origin) > 0 && request[http::field::origin] != "http://" + host)
    throw TurnedAway{http::status::forbidden, "The studio answers only its own page."};
  const std::string target(request.target());
  if (!starts_with_secret(target, site.root))
    throw TurnedAway{http::status::forbidden,
                     "Open the whole address that `gridsmith studio` printed."};
  return target.substr(site.root.size(), target.find('?') - site.root.size());
}

/// It serves one request.
class Connection {
 public:
  Connection(const Site& site, tcp::socket socket) : site_(site), socket_(std::move(socket)) {
    parser_.header_limit(kMostHeaderBytes);
    parser_.body_limit(kMostBodyBytes);
  }

  void serve() {
    try {
      respond();
    } catch (const TurnedAway& refusal) {
      write_whole(refusal.status, "text/plain", refusal.why + "\n");
    }
    // Closing on unread bytes would reset the connection, and the answer could be lost.
    socket_.shutdown(tcp::socket::shutdown_send, fault_);
    std::array<char, 1 << 16> unread{};
    for (uint64_t bytes = 0; !fault_ && bytes < 8 * kMostBodyBytes;)
      bytes += socket_.read_some(asio::buffer(unread), fault_);
  }

 private:
  void respond() {
    http::read_header(socket_, buffer_, parser_, fault_);
    require_readable();
    const std::string path = admit(site_, parser_.get());
    const http::verb method = parser_.get().method();
    const auto file = page_files().find(path.empty() ? "studio/page/index.html" : path);
    const auto action = site_.actions.find(path.starts_with("api/") ? path.substr(4) : "");
    if (method == http::verb::get && file != page_files().end()) {
      write_whole(http::status::ok, type_of(file->first), file->second);
    } else if (method == http::verb::post && action != site_.actions.end()) {
      answer(action->second);
    } else {
      throw TurnedAway{http::status::not_found, "There is no such page."};
    }
  }

  void answer(const Actions::mapped_type& action) {
    http::read(socket_, buffer_, parser_, fault_);
    require_readable();
    Json arguments = Json::parse(parser_.get().body(), nullptr, /*allow_exceptions=*/false);
    if (!arguments.is_object())
      throw TurnedAway{http::status::bad_request, "A call takes a JSON object."};
    write_head(http::status::ok, "application/x-ndjson");
    Call(site_.folder, std::move(arguments), [this](std::string_view line) {
      return write(line);
    }).answer(action);
  }

  void require_readable() const {
    if (fault_ == http::error::body_limit) {
      throw TurnedAway{http::status::payload_too_large,
                       absl::StrCat("A request may have at most ", kMostBodyBytes >> 20, " MB.")};
    }
    if (fault_) throw TurnedAway{http::status::bad_request, fault_.message()};
  }

  static const char* type_of(std::string_view name) {
    if (name.ends_with(".js")) return "text/javascript";
    if (name.ends_with(".svg")) return "image/svg+xml";
    return name.ends_with(".css") ? "text/css" : "text/html";
  }

  void write_whole(http::status status, const char* type, std::string_view body) {
    write_head(status, type, absl::StrCat("Content-Length: ", body.size(), "\r\n"));
    write(body);
  }

  void write_head(http::status status, const char* type, const std::string& more = "") {
    write(absl::StrCat("HTTP/1.1 ", static_cast<int>(status), " ",
                       std::string(obsolete_reason(status)), "\r\nContent-Type: ", type,
                       "; charset=utf-8\r\n", kCommonHeaders, more, "\r\n"));
  }

  bool write(std::string_view bytes) {
    asio::write(socket_, asio::buffer(bytes.data(), bytes.size()), fault_);
    return !fault_;
  }

  const Site& site_;
  tcp::socket socket_;
  boost::beast::flat_buffer buffer_;
  http::request_parser<http::string_body> parser_;
  boost::system::error_code fault_;
};

tcp::acceptor listen_on(asio::io_context& context, std::optional<int> port) try {
  const auto number = static_cast<uint16_t>(port.value_or(kUsualPort));
  return {context, tcp::endpoint(asio::ip::address_v4::loopback(), number)};
} catch (const boost::system::system_error& error) {
  if (!port) return listen_on(context, 0);
  throw Error(absl::StrCat("cannot listen on port ", *port, ": ", error.code().message()));
}

}  // namespace

void serve(const std::filesystem::path& folder, std::optional<int> port, const TextSink& announce) {
  if (std::error_code ignored; !is_directory(folder, ignored))
    throw Error(folder.native() + " is not a folder");
  asio::io_context context;
  tcp::acceptor acceptor = listen_on(context, port);
  Site site = {canonical(folder), acceptor.local_endpoint().port(), "/" + new_token() + "/"};
  for (const auto add : {add_puzzle_actions, add_play_actions, add_recipe_actions, add_book_actions,
                         add_corpus_actions})
    add(site.actions);
  announce(absl::StrCat("http://127.0.0.1:", site.port, site.root));
  while (true) {
    try {
      tcp::socket socket = acceptor.accept();
      socket.set_option(tcp::no_delay(true));
      std::thread([&site, socket = std::move(socket)]() mutable {
        Connection(site, std::move(socket)).serve();
      }).detach();
    } catch (const std::runtime_error&) {
      // Out of sockets or threads, until some connection ends.
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
  }
}

}  // namespace gridsmith::studio
