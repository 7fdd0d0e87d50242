// Sessions. A whole one is too large to mutate, so an input is a job and then a list of edits to a sound one.

#include <filesystem>

#include "app/commands.h"
#include "core/analysis/report.h"
#include "core/analysis/trials.h"
#include "core/analysis/verify.h"
#include "core/export/export.h"
#include "core/session/footage.h"
#include "core/session/frame_table.h"
#include "core/session/tables.h"
#include "core/session/work.h"
#include "core/text/files.h"
#include "core/text/sha256.h"
#include "tests/fuzz/commands.h"
#include "tests/fuzz/target.h"

namespace reins::fuzz {
namespace {

constexpr int kJobs = 4 + kCountOf<ExportFormat>;
constexpr auto kTables = nameList("ticks", "runs", "attempts", "events", "counters", "gaps", "amendments",
                                  "configurations", "joints", "columns", "cameras", "frames");

std::string freshCopy(std::string_view bytes) {
  std::filesystem::remove_all(scratchPath("session"));
  std::filesystem::create_directory(scratchPath("session"));
  return scratchFile("session/s.reins", bytes);
}

/// The session of format 1, with a row in the tables that it leaves empty.
const std::string& soundSession() {
  static const std::string bytes = [] {
    const std::string path = freshCopy(projectFile("tests/core/session/format1/format1.reins"));
    const Session session = must(Session::open(path));
    const Nanos start_ns = session.attempts().at(0).start_ns;
    session.closeFile();
    auto database = must(Database::open(path));
    const auto filled = database->write([&]() -> Result<> {
      REINS_TRY(ensureSchema(*database, tickColumns(session.joints())));
      REINS_TRY(ensureImageTable(*database));
      REINS_TRY(database->execute("INSERT INTO images VALUES (1, 'picture')"));
      const CameraInfo info{.name = "eye", .size = {16, 16}, .rate_hz = 30, .max_age_ns = 10 * kSecond};
      REINS_TRY(RecordTable<StoredCamera>::put(*database, {1, 1, info, 2, 0, 2}));
      for (const int number : {1, 2}) {
        const FrameTimes times{.sequence = number, .received_ns = start_ns + (number - 1) * kMillisecond};
        REINS_TRY(RecordTable<StoredFrame>::put(*database,
                                                {frameId(1, number), 1, times, 0, 1, sha256Hex("picture")}));
      }
      return RecordTable<Gap>::put(*database, {1, 1, session.rows().last, 1000, 1001, 2});
    });
    require(accepted(filled), "the sound session can be made");
    database.reset();
    return must(readFile(path, kMebibyte));
  }();
  return bytes;
}

/// As the review page does.
bool browse(const Session& session) {
  tallyOf(session);
  bool whole = accepted(session.ticks(session.rows(), 7));
  for (const Attempt& attempt : session.attempts()) {
    whole &= accepted(session.rowAt(attempt.end_ns, attempt.rows));
    whole &= accepted(session.configuration(attempt.configuration));
    const auto footage = Footage::read(session, attempt.run, "eye", attempt.start_ns, attempt.end_ns);
    if (accepted(footage)) footage->isFreshThroughout(attempt.start_ns, attempt.end_ns);
  }
  return whole;
}

bool runJob(const std::string& path, std::uint8_t choice) {
  const int job = choice % kJobs;
  if (job == 0) {
    const auto out = runCommand(addInfoCommand, {"info", path, "--json"});
    if (out) requireJson(*out);
    return runCommand(addInfoCommand, {"info", path}) && out;
  }
  if (job >= 4) {
    // The pictures are no JPEGs. Decoding those is FFmpeg's part.
    ExportRequest request{{path}, static_cast<ExportFormat>(job - 4), scratchPath("session/out")};
    request.cameras.emplace();
    request.skip_damaged = choice / kJobs % 2 == 1;
    const bool exported = accepted(exportSessions(request));
    require(std::filesystem::exists(request.out) == exported, "an export is whole or absent");
    return exported;
  }
  const auto session = Session::open(path);
  if (!accepted(session)) return false;
  return job == 1 ? browse(*session) : job == 2 ? accepted(verify(*session)) : accepted(reportOf(*session));
}

/// Damage, as by a disk. An edit is a place and the bytes to put there; with no bytes, the file ends there.
bool readDamaged(std::string_view bytes) {
  Input input(bytes);
  const std::uint8_t job = input.number();
  std::string content = soundSession();
  while (!input.empty() && !content.empty()) {
    const std::size_t at = input.number<std::uint32_t>() % content.size();
    const std::string_view patch = input.bytes(input.number() % 16);
    content.replace(at, patch.empty() ? content.size() : patch.size(), patch);
  }
  return runJob(freshCopy(content), job);
}

Cell nextCell(Input& input, const Cell& before) {
  constexpr std::int64_t kMost = std::numeric_limits<std::int64_t>::max();
  // Those of the type, and the last that core/session/limits.cpp lets through.
  constexpr std::array<std::int64_t, 10> kEdges{
      0, -1, 1'000'000, 1'000'000'000'000, kMost / 8, -kMost / 8, kMost / 2, -kMost / 2, kMost, -kMost - 1};
  const auto* integer = std::get_if<std::int64_t>(&before);
  const int kind = input.number() % 8;
  if (kind == 0) return {};
  if (kind == 1 || std::holds_alternative<std::string_view>(before)) return input.bytes(input.number() % 16);
  if (kind == 2 || std::holds_alternative<double>(before)) return input.number<double>();
  if (kind == 3) return input.number<std::int64_t>();
  if (kind == 4 && integer != nullptr) return *integer ^ input.number();
  return kEdges[input.number() % kEdges.size()];
}

/// An edit is a table, a row, a column and a value. The row gets the right checksum.
Result<> editCell(const Database& database, Input& input) {
  TableLayout layout{std::string(kTables[input.number() % kTables.size()])};
  REINS_ASSIGN(const auto count, database.integer("SELECT count(*) FROM " + layout.name));
  REINS_ASSIGN(Statement row, database.prepare("SELECT * FROM " + layout.name + " LIMIT 1 OFFSET " +
                                               std::to_string(input.number() % count)));
  REINS_TRY(row.step());
  std::vector<Cell> cells;
  for (int column = 0; column < row.columnCount(); ++column) {
    if (row.columnName(column) == "checksum") continue;
    layout.fields.push_back({row.columnName(column)});
    cells.push_back(row.cell(column));
  }
  Cell& cell = cells[input.number() % cells.size()];
  cell = nextCell(input, cell);
  REINS_ASSIGN(RowWriter writer, RowWriter::open(database, layout));
  return writer.put(cells);
}

/// The path of a sound session's copy, after a change to its database.
std::string editedCopy(const std::function<void(Database&)>& edit) {
  std::string path = freshCopy(soundSession());
  const auto database = must(Database::open(path));
  accepted(database->execute("PRAGMA synchronous = OFF"));
  edit(*database);
  return path;
}

/// Wrong values with the right checksums, as another program may write them.
bool readEdited(std::string_view bytes) {
  Input input(bytes);
  const std::uint8_t job = input.number();
  const std::string path = editedCopy([&](Database& database) {
    for (int edits = 0; edits < 8 && !input.empty(); ++edits) accepted(editCell(database, input));
  });
  return runJob(path, job);
}

/// A line's first byte chooses a kind of event or of amendment, and the rest is its text.
Result<> appendRecords(const Database& database, std::string_view lines) {
  for (int count = 0; count < 16 && !lines.empty(); ++count) {
    const std::size_t choice = Input(lines).number() % 32;
    lines.remove_prefix(1);
    const std::string text(lines.substr(0, lines.find('\n')));
    lines.remove_prefix(std::min(text.size() + 1, lines.size()));
    if (choice < kCountOf<EventKind>) {
      REINS_TRY(
          RecordTable<StoredEvent>::append(database, {0, 1, {0, static_cast<EventKind>(choice), text}}));
    } else {
      const auto kind = static_cast<AmendmentKind>((choice - kCountOf<EventKind>) % kCountOf<AmendmentKind>);
      REINS_TRY(RecordTable<Amendment>::append(database, {0, 1, kind, text, 0}));
    }
  }
  return {};
}

/// The texts that a reader parses or shows: a series' events, tasks, notes and trims.
bool readHistory(std::string_view bytes) {
  Input input(bytes);
  const std::uint8_t job = input.number();
  const std::string path = editedCopy([&](Database& database) {
    require(accepted(database.write([&] { return appendRecords(database, input.bytes(bytes.size())); })),
            "any text can be stored");
  });
  const Session session = must(Session::open(path));
  require(session.damage().empty(), "no text counts as damage");
  for (const Series& series : seriesOf(session).value_or(std::vector<Series>())) {
    const QJsonObject json = resultsJson(series);
    require(json["successes"].toInt() + json["assisted"].toInt() <= json["trials"].toInt(),
            "a trial counts once");
    require(resultsHtml(series).find("<script") == std::string::npos, "a report runs no script");
  }
  return runJob(path, job);
}

std::string historySeed() {
  std::string lines;
  const auto event = [&](EventKind kind, const std::string& text) {
    lines.append(1, static_cast<char>(kind)).append(text) += '\n';
  };
  const auto amendment = [&](AmendmentKind kind, const std::string& text) {
    lines.append(1, static_cast<char>(kCountOf<EventKind> + indexOf(kind))).append(text) += '\n';
  };
  event(EventKind::Trial,
        seriesEvent({.plan = {.trials = 1}, .policies = {{"a", "<script>"}, {"b", "b", "c0"}}}));
  for (const std::size_t policy : {1, 0}) {
    event(EventKind::Trial, trialStartEvent({.policy = policy}));
    event(EventKind::Trial,
          trialEndEvent({.policy = policy, .attempt = 1, .end = TrialEnd::Judged, .seconds = 2}));
  }
  event(EventKind::Trial, seriesOverEvent());
  event(EventKind::Task, "Open it");
  amendment(AmendmentKind::Note, "=1+1");
  amendment(AmendmentKind::Trim, "0.01:99");
  return lines;
}

/// Each job, with an edit that does no harm.
std::function<Seeds()> jobsWith(const std::string& edit) {
  return [=] {
    Seeds seeds;
    for (int job = 0; job < kJobs; ++job) seeds.push_back(bytesOf({job}) + edit);
    return seeds;
  };
}

}  // namespace

Targets sessionTargets() {
  return {{"session_damaged", {readDamaged, jobsWith(bytesOf({0, 0, 0, 0, 1, 'S'}))}},
          {"session_edited", {readEdited, jobsWith(bytesOf({4, 0, 3, 4, 1}))}},
          {"session_history", {readHistory, jobsWith(historySeed())}}};
}

}  // namespace reins::fuzz
