#include <QDir>
#include <QRegularExpression>
#include <cstdlib>

#include "core/text/table.h"
#include "tests/support/checks.h"
#include "tests/support/json.h"
#include "tests/support/program.h"

using namespace reins;
using test::jsonIn;
using test::runReins;

namespace {

std::string casesFolder() { return test::sourceFolder() + "/tests/cases"; }

/// The first example in that language on a page of the manual.
std::string exampleIn(const std::string& page, const std::string& language) {
  const std::string text = readFile(test::sourceFolder() + "/docs/" + page, kMebibyte).value();
  const std::size_t start = text.find('\n', text.find("```" + language)) + 1;
  return text.substr(start, text.find("```", start) - start);
}

constexpr const char* kScript =
    "time_s,action,value\n0.1,press,enable\n0.2,press,W\n0.7,fault,noise\n1.2,release,w\n1.5,press,stop\n2,"
    "end,\n";

}  // namespace

class CommandsTest : public QObject {
  Q_OBJECT
 private slots:
  void theGateAnswersEveryCase() {
    const test::Finished run = runReins({"gate", casesFolder() + "/gate.csv"});
    QCOMPARE(run.status, 0);
    const Table cases = Table::read(casesFolder() + "/gate.csv", {"case"}).value();
    std::string expected = "case,velocity,reason\n";
    for (const TableRow& row : cases.rows()) {
      for (const char* column : {"case", "expected_velocity", "expected_reason"})
        expected.append(cases.text(row, column)) += ',';
      expected.back() = '\n';
    }
    QVERIFY(cases.rows().size() > 70);
    QCOMPARE(QString::fromStdString(run.out).split('\n'), QString::fromStdString(expected).split('\n'));
  }

  void theGateCasesAreThoseOfTheReference() {
    SKIP_WITHOUT_REFERENCE_DATA();
    CHECK_TEXT(readTextFile(casesFolder() + "/gate.csv", kMebibyte).value(),
               readTextFile(test::referenceFolder() + "/cases/gate.csv", kMebibyte).value());
  }

  void theJudgeAnswersEveryCase() {
    const QFileInfoList files =
        QDir(QString::fromStdString(casesFolder() + "/judge")).entryInfoList(QDir::Files);
    QCOMPARE(files.size(), 8);
    for (const QFileInfo& file : files) {
      const QJsonObject answer = jsonIn(runReins({"judge", file.filePath().toStdString()}).out);
      QCOMPARE(answer["outcome"].toString(), file.baseName().section('-', 0, 0));
      const int confirmed_ms = file.baseName() == "success-at-every-bound" ? 1200
                               : file.baseName().startsWith("success")     ? 1360
                                                                           : -1;
      QCOMPARE(answer["confirmed_at_ms"].toInt(-1), confirmed_ms);
    }
  }

  void aVirtualRunIsTheSameEveryTime() {
    const std::string script = folder_.write("script.csv", kScript);
    std::vector<std::string> exports;
    for (const std::string name : {"a", "b"}) {
      QCOMPARE(runReins({"run", script, "--virtual-time", "--session", folder_.path(name)}).status, 0);
      QCOMPARE(
          runReins({"export", folder_.path(name), "--format", "csv", "--out", folder_.path(name + ".csv")})
              .status,
          0);
      exports.push_back(readFile(folder_.path(name + ".csv"), kMaxTableBytes).value());
    }
    QVERIFY(exports[0].size() > 100'000 && exports[0] == exports[1]);

    const QJsonObject info = jsonIn(runReins({"info", folder_.path("a"), "--json"}).out);
    QCOMPARE(info["attempts"].toArray().first().toObject()["outcome"].toString(), "aborted");
    QCOMPARE(info["reasons"].toObject()["OPERATOR_STOP"].toObject()["entries"].toInt(), 1);
  }

  void badInputGetsOneMessageAndLosesNothing() {
    const std::string script = folder_.write("good.csv", kScript);
    const std::string session = folder_.path("new");
    const std::string precious = folder_.write("precious", "mine");
    const std::pair<std::vector<std::string>, const char*> cases[] = {
        {{"gate", folder_.write("g.csv", "case,now_ms\n")}, "g.csv:1: the header lacks"},
        {{"judge", folder_.path("absent.csv")}, "absent.csv"},
        {{"run", folder_.write("s.csv", "time_s,action,value\n0,press,F13\n"), "--session", session},
         "s.csv:2: \"F13\" is not a key"},
        {{"run", script, "--session", precious}, "--continue"},
        {{"run", script, "--session", session, "--port", folder_.path("ttyX")}, "no such port"},
        {{"run", script, "--session", session, "--port", "/dev/null"}, "no deadman"},
        {{"run", script, "--session", session, "--baud", "57600"}, "80 %"},
        {{"run", script, "--session", session, "--robot", folder_.write("r.urdf", "<robot>\n<link")},
         "r.urdf:2"},
        {{"--robot", "so101", "run", script, "--virtual-time", "--session", session},
         "--robot before a command"},
        {{"sim", "--link", precious}, "link cannot be made"},
        {{"exprot", precious}, "\"exprot\" is not one of the commands: run, demonstrate, evaluate"},
        {{"serve", "library"}, "`reins serve library` needs one of: list, add"},
        {{"info", "a", "b", "c"}, "does not take \"b\". See `reins info --help`"},
        {{"run", script, "--sesion", session}, "does not take \"--sesion\""},
        {{"export", precious, "--format", "lerobot", "--fps", "29.97"}, "\"29.97\" is not a whole number"},
        {{"serve", "toss", "--tosses", "9999999999"}, "out of range"},
        {{"serve", "toss", "--tosses", "0501", "--tracks-out", session}, "from 1 to 500"},
        {{"run", script, "--session", session, "--port", ""}, "--port: the value is empty"},
        {{"run", script, "--port=", "--session", session}, "--port: the value is empty"},
        {{"run", script, "--session", session, "--baud", ""}, "--baud: the value is empty"},
        {{"run", script, "--session", session, "--baud", "0"}, "from 9600"},
        {{"run", "", "--session", session}, "SCRIPT: the value is empty"},
        {{"export", precious, "--format", "csv", "--attempts", " , "}, "--attempts: the value is empty"},
        {{"serve", "toss", "--seed", "1"}, "--seed has no effect without --tracks-out"},
        {{"--continue"}, "--continue has no effect without --session"},
        {{"export", precious, "--format", "lerobot", "--no-cameras", "--codec", "av1"},
         "no effect with --no-cameras"},
        {{"run", script, "--session", session, "--robot", "koch", "--vary-scene", "1"}, "nothing that moves"},
        {{"run", script, "--session", session, "--xacro-arg", "a:=b"}, "uses no xacro"},
        {{"serve", "toss", "--spread-m", "1cm"}, "--spread-m: \"1cm\" is not a number"},
        {{"serve", "toss", "--toss", "medium"}, "synthetic-medium"},
        {{"serve", "library", "record", "last", "won"}, "no serve has been chosen"},
        {{"serve", "library", "next", "--library", session}, "No such file"},
        {{"serve", "library", "prune", "--library", session}, "No such file"},
    };
    for (const auto& [arguments, words] : cases) {
      const test::Finished run = runReins(arguments);
      CHECK_CONTAINS(run.err, words);
      QCOMPARE(std::count(run.err.begin(), run.err.end(), '\n'), 1);
      QCOMPARE(run.status, 2);
      QVERIFY(run.out.empty() && !QFile::exists(QString::fromStdString(session)));
    }
    CHECK_TEXT(readFile(precious, kMebibyte).value(), "mine");
    QCOMPARE(runReins({"gate"}).status, 2);
  }

  void noCommandReplacesASession() {
    const std::string fixture =
        readFile(test::sourceFolder() + "/tests/core/session/format1/format1.reins", 64 * kMebibyte).value();
    const std::string session = folder_.write("monday.reins", fixture);
    const std::string tracks = folder_.path("tracks.csv");
    QCOMPARE(runReins({"serve", "toss", "--tracks-out", tracks}).status, 0);
    const std::vector<std::string> commands[] = {
        {"calibrate", "--robot", "so101", "--import", "my_follower", "--out", session},
        {"serve", "toss", "--tracks-out", session, "--overwrite"},
        {"serve", "tracks", tracks, "--out", session, "--overwrite"},
        {"serve", "search", "--goal", "speed", "--candidates", "60", "--out", session, "--overwrite"}};
    for (const auto& arguments : commands) {
      const test::Finished run = runReins(arguments);
      CHECK_CONTAINS(run.err, "is a session");
      QCOMPARE(run.status, 2);
      QVERIFY(readFile(session, 64 * kMebibyte).value() == fixture);
    }
  }

  void noServeCommandReplacesAFileUnasked() {
    const std::string tracks = folder_.path("measured.csv");
    const std::string found = folder_.path("found.json");
    const std::string library = folder_.path("library.json");
    const auto search = [](const std::string& out) -> std::vector<std::string> {
      return {"serve",   "search",       "--goal", "speed", "--method",
              "genetic", "--candidates", "40",     "--out", out};
    };
    QCOMPARE(runReins({"serve", "toss", "--tracks-out", tracks}).status, 0);
    for (int time = 0; time < 2; ++time) QCOMPARE(runReins(search(found)).status, 0);
    QCOMPARE(runReins({"serve", "library", "add", found, "--library", library}).status, 0);

    const std::vector<std::string> commands[] = {{"serve", "toss", "--seed", "1", "--tracks-out", tracks},
                                                 {"serve", "tracks", tracks, "--out", tracks},
                                                 search(tracks),
                                                 search(library)};
    for (std::vector<std::string> arguments : commands) {
      const std::string out = arguments.back();
      const std::string before = readFile(out, kMebibyte).value();
      CHECK_CONTAINS(runReins(arguments).err, "--overwrite");
      QVERIFY(readFile(out, kMebibyte).value() == before);
      arguments.emplace_back("--overwrite");
      QCOMPARE(runReins(arguments).status, 0);
      QVERIFY(readFile(out, kMebibyte).value() != before);
    }
  }

  void theManualsScriptsDoWhatItSays() {
    const auto run = [&](const std::string& page, const std::string& robot, const std::string& session) {
      return runReins({"run", folder_.write("manual.csv", exampleIn(page, "csv")), "--robot", robot,
                       "--virtual-time", "--session", folder_.path(session)})
          .err;
    };
    CHECK_CONTAINS(run("simulator.md", "drawer", "open.reins"), "successes 1, trainable 1");

    const std::string free = folder_.write("free.toml", exampleIn("planning.md", "toml"));
    CHECK_CONTAINS(run("planning.md", free, "moves.reins"), "attempts 1");
    const std::string record = runReins({"info", folder_.path("moves.reins"), "--json"}).out;
    CHECK_CONTAINS(record, R"(done \"tool)");
    CHECK_CONTAINS(record, R"(done \"home)");
    CHECK_CONTAINS(run("planning.md", "drawer", "held.reins"), "the gate closed with CONTACT_LIMIT");
  }

  void theManPageHasEveryCommandAndOption() {
    const std::string page =
        readFile(test::sourceFolder() + "/resources/packaging/reins.1", kMebibyte).value();
    const QString plain = QString::fromStdString(page).remove('\\');
    const QRegularExpression entry("\n  (?:-h,)?([a-z-]+)");
    QStringList names;
    for (const auto& match : entry.globalMatch(QString::fromStdString(runReins({"--help"}).out)))
      names << match.captured(1);
    QVERIFY(names.contains("--vary-scene") && names.contains("serve"));
    for (const QString& name : names)
      QVERIFY2(plain.contains(QRegularExpression("\n\\.TP\n\\.B[IR]? " + name + "\\s")), qPrintable(name));
  }

  void aRunThatNoControllerAnswersLeavesNoNewSession() {
    const test::ScratchFolder folder;
    QFile silent("/dev/ptmx");
    QVERIFY(silent.open(QIODevice::ReadWrite) && unlockpt(silent.handle()) == 0);
    const std::string script = folder.write("keys.csv", "time_s,action\n0,end\n");
    QCOMPARE(runReins({"run", script, "--virtual-time", "--session", folder.path("old")}).status, 0);
    for (const std::string name : {"new", "old"}) {
      const test::Finished run = runReins(
          {"run", script, "--port", ptsname(silent.handle()), "--session", folder.path(name), "--continue"});
      CHECK_CONTAINS(run.err, "no controller answers");
    }
    QCOMPARE(QDir(folder.path("").c_str()).entryList(QDir::Files), QStringList({"keys.csv", "old"}));
  }

 private:
  test::ScratchFolder folder_;
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
