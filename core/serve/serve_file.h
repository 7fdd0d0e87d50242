#pragma once

// One JSON format holds both a search's result and a library. docs/serves.md describes it.

#include <functional>

#include "core/serve/library.h"
#include "core/serve/search.h"

namespace reins {

inline constexpr int kServeFormat = 1;
inline constexpr std::size_t kMostKeptServes = 1000;

std::string formatSearch(const SearchSettings& settings, const SearchResult& result);
std::string formatLibrary(const ServeLibrary& library);

Result<ServeLibrary> parseLibrary(const std::string& text, const std::string& file);
Result<ServeLibrary> readLibrary(const std::string& path);

std::string defaultLibraryPath();

/// Reads, changes and replaces a library under a lock, so that two programs lose nothing of each other's. A
/// missing file is an empty library. If the change fails, the file stays as it was.
Result<ServeLibrary> changeLibrary(const std::string& path,
                                   const std::function<Result<>(ServeLibrary&)>& change);

}  // namespace reins
