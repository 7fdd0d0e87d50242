#pragma once

namespace reins {

/// Lets the calling thread run ahead of all ordinary ones, if the user may do that (`ulimit -r`). Returns
/// whether it does. It is for one thread of a process, which becomes ordinary again if it ever computes for
/// half a second without a rest. What it starts is ordinary.
bool runThisThreadFirst();

/// Lets the calling thread give way to the rest of its process. QThread's priorities do nothing on Linux.
void runThisThreadLast();

}  // namespace reins
