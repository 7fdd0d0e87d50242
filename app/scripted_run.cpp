#include "app/scripted_run.h"

#include <filesystem>

#include "app/termination.h"

namespace reins {

Result<std::unique_ptr<Backend>> runScripted(const BackendOptions& options, bool virtual_time,
                                             const ScriptedJob& job) {
  terminationFd();
  std::error_code ignored;
  const bool is_new = !std::filesystem::exists(options.session.path, ignored);
  REINS_ASSIGN(auto backend, virtual_time ? startVirtual(options) : startLive(options));
  ScriptedOperator person(*backend, terminationRequested);
  const Result<> done = job(*backend, person);
  REINS_TRY(backend->finish());
  if (done) return backend;
  const auto series = backend->policies().series;
  const bool moved = backend->snapshot().counters[Reason::Ok].ticks > 0;
  const bool began = moved || (series && !series->trials.empty());
  // The file would only keep the same command from being tried again.
  if (is_new && !began) std::filesystem::remove(backend->status().session_path, ignored);
  return Failure(done.error());
}

}  // namespace reins
