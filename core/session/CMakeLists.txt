find_package(SQLite3 3.33 REQUIRED)
reins_library(session PUBLIC reins::telemetry PRIVATE SQLite::SQLite3 Threads::Threads)
