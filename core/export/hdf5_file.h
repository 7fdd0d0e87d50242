#pragma once

// HDF5's C interface, as far as we need it.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/base/result.h"

namespace reins {

/// Keeps the first failure and carries on harmlessly, so that callers check now and then.
/// Objects are named by their full paths, and groups are made as they are needed.
class Hdf5File {
 public:
  enum class Type { Float64, Int64, UInt8 };

  explicit Hdf5File(std::string path);
  ~Hdf5File();
  Hdf5File(const Hdf5File&) = delete;
  Hdf5File& operator=(const Hdf5File&) = delete;

  void createArray(const std::string& name, Type type, const std::vector<std::uint64_t>& shape);

  /// Whole rows, of the array's own type.
  void writeRows(const std::string& name, std::uint64_t first, std::uint64_t count, const void* values);

  void writeText(const std::string& name, const std::string& text);

  /// An array of byte strings of one length.
  void writeNames(const std::string& name, const std::vector<std::string>& names);

  void setAttribute(const std::string& object, const char* name, std::int64_t value);
  void setAttribute(const std::string& object, const char* name, const std::string& text);
  void setAttribute(const std::string& object, const char* name, const std::vector<double>& values);

  const Result<>& status() const { return status_; }
  Result<> close();

 private:
  class Handle;
  std::int64_t checked(std::int64_t result);
  Handle create(const std::string& name, std::int64_t type, std::int64_t space);
  void attach(const std::string& object, const char* name, std::int64_t type, std::int64_t space,
              const void* value);

  std::string path_;
  Result<> status_;
  std::int64_t file_ = -1;
};

}  // namespace reins
