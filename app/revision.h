#pragma once

namespace reins {

const char* programVersion();

/// The commit that was built, with "-dirty" if files differed from it, or "unknown" outside a checkout.
const char* sourceRevision();

}  // namespace reins
