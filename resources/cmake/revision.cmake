# Writes OUTPUT, a source file that names the commit being built. Sessions record it.
set(revision "")
if(EXISTS ${SOURCE_DIR}/.git)
  execute_process(COMMAND git describe --always --dirty --abbrev=40 --exclude=*
    WORKING_DIRECTORY ${SOURCE_DIR} OUTPUT_VARIABLE revision OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT revision)
  set(revision unknown)
endif()
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT [[
#include "app/revision.h"
const char* reins::programVersion() { return "@VERSION@"; }
const char* reins::sourceRevision() { return "@revision@"; }
]] @ONLY)
