#pragma once

// Reads the table of ticks. Private to core/session.

#include <memory>
#include <vector>

#include "core/session/checked_rows.h"
#include "core/session/session.h"

namespace reins {

class TickTable {
 public:
  static Result<std::unique_ptr<TickTable>> open(const Database& database,
                                                 const std::vector<Declaration>& declared,
                                                 const std::vector<DrivenJoint>& joints);

  Result<> forEachRow(RowRange range, const Session::CellVisitor& visit);
  Result<> forEachTick(RowRange range, const Session::TickVisitor& visit);

 private:
  struct Place {
    std::size_t index;  // In the table.
    ColumnType type;
    std::int64_t largest;
  };

  TickTable(const Database& database, RowReader reader) : database_(database), reader_(std::move(reader)) {}
  Result<> readPart(RowRange part, const Session::CellVisitor& visit);
  bool takeCells();
  Failure damagedAt(std::int64_t row) const;

  const Database& database_;
  RowReader reader_;
  std::vector<Place> places_;  // Of each declared column.
  std::vector<Cell> cells_;
  std::vector<std::pair<std::size_t, Column>> known_;  // The declared columns that this version knows.
};

}  // namespace reins
