#pragma once

// Rows that carry a checksum, since SQLite itself would hand back a flipped bit as data.
// Private to core/session.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/session/database.h"

namespace reins {

struct TableLayout {
  struct Field {
    std::string name;
    ColumnType type = ColumnType::Integer;
  };
  std::string name;
  std::vector<Field> fields;  // The first is `id`. The checksum is not among them.
};

/// Creates the table, or adds the columns that an earlier version did not have.
Result<> ensureTable(const Database& database, const TableLayout& layout);

class RowWriter {
 public:
  static Result<RowWriter> open(const Database& database, const TableLayout& layout);

  /// Replaces a row of the same id. In text, NUL and what is not UTF-8 become U+FFFD.
  Result<> put(std::span<const Cell> cells);

 private:
  RowWriter(Statement statement, const TableLayout& layout);

  Statement statement_;
  std::vector<std::uint64_t> keys_;
  std::vector<std::string> repaired_;
};

/// Reads whatever columns the table has.
class RowReader {
 public:
  static Result<RowReader> open(const Database& database, const std::string& table);

  /// Starts again, with the rows of these ids.
  void seek(std::int64_t first, std::int64_t last);
  Result<bool> next();

  /// Lets a writer reuse its log.
  void release() { statement_.reset(); }

  std::optional<std::size_t> find(std::string_view column) const;
  std::span<const Cell> cells() const { return cells_; }
  std::int64_t id() const;
  bool intact() const;

 private:
  explicit RowReader(Statement statement);

  Statement statement_;
  std::vector<std::string> names_;
  std::vector<std::uint64_t> keys_;
  std::vector<Cell> cells_;
  std::optional<std::size_t> checksum_;
};

}  // namespace reins
