#pragma once

namespace reins {

/// From the first call on, SIGTERM, SIGINT and SIGHUP no longer kill the program, but make this file
/// descriptor readable, so that it can send a last zero and close its session.
int terminationFd();

bool terminationRequested();

}  // namespace reins
