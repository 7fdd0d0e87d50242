#pragma once

// The part of Parquet that a table with no missing values needs: plain encoding, and lists.

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/export/output.h"

namespace reins {

/// The values of one column, until they are written.
class ParquetColumn {
 public:
  enum class Type { Boolean = 0, Int64 = 2, Float = 4, Double = 5, Text = 6 };  // Parquet's own numbers.

  ParquetColumn(std::string name, Type type, int list_depth = 0)
      : name_(std::move(name)), type_(type), list_depth_(list_depth) {}

  /// In a column of lists, this comes before each row's values. `sizes` has the length at each depth.
  void beginList(std::initializer_list<std::size_t> sizes);

  void add(bool value);
  void add(std::int64_t value);
  void add(float value);
  void add(double value);
  void add(std::string_view value);

 private:
  friend class ParquetFile;
  void addLevels(std::span<const std::size_t> sizes, int depth, int first_level);
  std::string takePage();

  std::string name_;
  Type type_;
  int list_depth_;
  std::string values_;
  std::string repetitions_;
  std::int64_t count_ = 0;
};

class ParquetFile {
 public:
  using Metadata = std::vector<std::pair<std::string, std::string>>;

  static Result<ParquetFile> create(const std::string& path, std::vector<ParquetColumn> columns);

  ParquetColumn& column(std::size_t index) { return columns_[index]; }

  /// After every column has got its value.
  Result<> endRow();
  Result<> close(const Metadata& metadata = {});

  std::uint64_t bytesWritten() const { return file_->size(); }

 private:
  ParquetFile() = default;
  Result<> writeRowGroup();

  std::unique_ptr<OutputFile> file_;
  std::vector<ParquetColumn> columns_;
  std::vector<std::string> row_groups_;  // Their descriptions, for the footer.
  std::int64_t rows_ = 0;
  std::int64_t group_rows_ = 0;
};

}  // namespace reins
