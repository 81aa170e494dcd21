#pragma once

#include <filesystem>
#include <optional>

#include "gridsmith/run.h"

// The studio is a page, and a server that turns its calls into calls of the public interface.
namespace gridsmith::studio {

/// Browsers keep a player's progress by port, so it is worth having the same one again.
inline constexpr int kUsualPort = 8417;

/// Serves until the process ends, and first tells `announce` the page's address. Port 0 is any free
/// one, as is the usual one if it is taken. Throws an Error if the folder or port cannot be had.
[[noreturn]] void serve(const std::filesystem::path& folder, std::optional<int> port,
                        const TextSink& announce);

}  // namespace gridsmith::studio
