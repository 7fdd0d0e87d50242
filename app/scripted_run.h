#pragma once

#include <functional>
#include <memory>

#include "core/script/scripted_operator.h"

namespace reins {

/// Starts a backend, has a scripted operator do a job on it, and returns it finished. A signal interrupts the
/// job. If the job fails before any motion or trial, a session that was made for it is removed
/// again. It needs a QCoreApplication.
using ScriptedJob = std::function<Result<>(Backend& backend, ScriptedOperator& person)>;
Result<std::unique_ptr<Backend>> runScripted(const BackendOptions& options, bool virtual_time,
                                             const ScriptedJob& job);

}  // namespace reins
