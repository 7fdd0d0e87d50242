#include "core/session/database.h"

#include <chrono>
#include <thread>

#include <sqlite3.h>

#include "core/text/files.h"
#include "core/text/text.h"

namespace reins {
namespace {

constexpr int kBusyTimeoutMs = 5000;

std::string uriOf(const std::string& path, Database::Access access) {
  const std::string escaped = replaceAll(replaceAll(replaceAll(path, "%", "%25"), "?", "%3f"), "#", "%23");
  // Without "./", SQLite would take the name ":memory:" for an in-memory database.
  return (path.starts_with('/') ? "file://" : "file:./") + escaped +
         (access == Database::Access::Frozen ? "?immutable=1" : "");
}

/// A writer follows its file to a new name within a fraction of a second.
Result<> awaitWriter(const SessionFile& file, const std::string& path) {
  for (int tries = 0; file.isWrittenUnderAnotherName(path); ++tries) {
    if (tries == 100) return failed(path + ": is being recorded under another name. Use that one");
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return {};
}

}  // namespace

Statement::Statement(const Database& database, sqlite3_stmt* statement)
    : database_(&database), statement_(statement, sqlite3_finalize) {}

void Statement::bind(int parameter, const Cell& cell) {
  sqlite3_stmt* statement = statement_.get();
  if (const auto* real = std::get_if<double>(&cell)) {
    sqlite3_bind_double(statement, parameter + 1, *real);
  } else if (const auto* integer = std::get_if<std::int64_t>(&cell)) {
    sqlite3_bind_int64(statement, parameter + 1, *integer);
  } else if (const auto* text = std::get_if<std::string_view>(&cell)) {
    sqlite3_bind_text64(statement, parameter + 1, text->empty() ? "" : text->data(), text->size(),
                        SQLITE_STATIC, SQLITE_UTF8);
  } else {
    sqlite3_bind_null(statement, parameter + 1);
  }
}

void Statement::bindBytes(int parameter, std::string_view bytes) {
  sqlite3_bind_blob64(statement_.get(), parameter + 1, bytes.empty() ? "" : bytes.data(), bytes.size(),
                      SQLITE_STATIC);
}

Result<bool> Statement::step() {
  const int code = sqlite3_step(statement_.get());
  if (code == SQLITE_ROW || code == SQLITE_DONE) return code == SQLITE_ROW;
  return database_->failure();
}

Result<> Statement::run() {
  const auto stepped = step();
  reset();
  REINS_TRY(stepped);
  return {};
}

void Statement::reset() { sqlite3_reset(statement_.get()); }

int Statement::columnCount() const { return sqlite3_column_count(statement_.get()); }

std::string Statement::columnName(int column) const { return sqlite3_column_name(statement_.get(), column); }

Cell Statement::cell(int column) const {
  sqlite3_value* value = sqlite3_column_value(statement_.get(), column);
  switch (sqlite3_value_type(value)) {
    case SQLITE_FLOAT:
      return sqlite3_value_double(value);
    case SQLITE_INTEGER:
      return static_cast<std::int64_t>(sqlite3_value_int64(value));
    case SQLITE_NULL:
      return {};
    default:
      const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
      return std::string_view(bytes != nullptr ? bytes : "",
                              static_cast<std::size_t>(sqlite3_value_bytes(value)));
  }
}

Database::Database(std::string path, std::unique_ptr<SessionFile> file, sqlite3* handle)
    : path_(std::move(path)), file_(std::move(file)), handle_(handle, sqlite3_close_v2) {}

Result<std::unique_ptr<Database>> Database::open(const std::string& path, Access access) {
  REINS_ASSIGN(auto file, SessionFile::open(path));
  REINS_TRY(awaitWriter(*file, path));
  // Readers ask for write access too: only then does the last one to leave fold the log into the file.
  const int mode = access == Access::Shared ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY;
  sqlite3* handle = nullptr;
  const int code =
      sqlite3_open_v2(uriOf(path, access).c_str(), &handle, mode | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX,
                      access == Access::FrozenWithLog ? "unix-none" : nullptr);
  std::unique_ptr<Database> database(new Database(path, std::move(file), handle));
  if (code != SQLITE_OK) return database->failure();
  sqlite3_busy_timeout(handle, kBusyTimeoutMs);
  // A session file is untrusted, so SQL code in its schema must not run.
  sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
  sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
  if (access == Access::FrozenWithLog) {
    sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    // In this mode SQLite keeps the log's index in memory, and needs no file for it.
    REINS_TRY(database->execute("PRAGMA locking_mode = EXCLUSIVE"));
  }
  return database;
}

Result<> Database::execute(const std::string& sql) const {
  if (sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) return failure();
  return {};
}

Result<Statement> Database::prepare(const std::string& sql) const {
  sqlite3_stmt* statement = nullptr;
  if (sqlite3_prepare_v2(handle_.get(), sql.c_str(), -1, &statement, nullptr) != SQLITE_OK) return failure();
  return Statement(*this, statement);
}

Result<std::int64_t> Database::integer(const std::string& sql) const {
  REINS_ASSIGN(Statement statement, prepare(sql));
  REINS_ASSIGN(const bool found, statement.step());
  const Cell cell = found ? statement.cell(0) : Cell();
  const auto* value = std::get_if<std::int64_t>(&cell);
  return value != nullptr ? *value : 0;
}

Result<> Database::write(const std::function<Result<>()>& changes) const {
  REINS_TRY(execute("BEGIN IMMEDIATE"));
  Result<> done = changes().and_then([&] { return execute("COMMIT"); });
  if (sqlite3_get_autocommit(handle_.get()) == 0) (void)execute("ROLLBACK");
  return done;
}

Result<> Database::copyTo(const Database& other) const {
  sqlite3_backup* backup = sqlite3_backup_init(other.handle_.get(), "main", handle_.get(), "main");
  if (backup == nullptr) return other.failure();
  const int code = sqlite3_backup_step(backup, -1);
  if (sqlite3_backup_finish(backup) != SQLITE_OK || code != SQLITE_DONE) return other.failure();
  return {};
}

bool Database::foundDamage() const {
  const int code = sqlite3_errcode(handle_.get());
  return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
}

Failure Database::failure() const {
  const std::string words = sqlite3_errmsg(handle_.get());
  switch (sqlite3_errcode(handle_.get())) {
    case SQLITE_FULL:
      return failed(path_ + ": the disk is full. Free some space on it");
    case SQLITE_IOERR: {
      const int number = sqlite3_system_errno(handle_.get());  // SQLite does not always keep it.
      return failed(path_ + ": " + words + (number == 0 ? "" : " (" + systemMessage(number) + ")") +
                    ". Check that the disk is connected and has room");
    }
    case SQLITE_BUSY:
      return failed(path_ + ": is locked by another program. Close that one");
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
      return badInput(path_ + ": " + words + ". Check the permissions of the file and its folder");
    case SQLITE_NOTADB:
      return badInput(path_ + ": is not a Reins session, or its beginning is damaged");
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:  // Our SQL is valid, so this error means that a table or column is missing.
      return badInput(path_ + ": is damaged (" + words + ")");
    default:
      return failed(path_ + ": " + words);
  }
}

}  // namespace reins
