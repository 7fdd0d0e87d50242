#pragma once

// Frames and their pictures on the disk. Private to core/session.

#include "core/session/database.h"
#include "core/session/frame_ledger.h"

namespace reins {

Result<> ensureImageTable(const Database& database);

/// For use inside the transaction of the ticks that go with them.
Result<> putFrames(const Database& database, const FrameLedger& ledger);

/// None, in a session that has no such table.
std::vector<StoredCamera> readCameras(const Database& database, std::vector<std::string>& damage);

}  // namespace reins
