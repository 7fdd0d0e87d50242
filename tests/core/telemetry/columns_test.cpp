#include "core/telemetry/columns.h"

#include <set>

#include "tests/support/checks.h"

using namespace reins;

namespace {

std::vector<Column> columns() { return tickColumns({{"shoulder"}, {"fingers", true, true}}); }

Column column(std::string_view name) {
  const std::vector<Column> all = columns();
  return *std::find_if(all.begin(), all.end(), [&](const Column& c) { return c.declaration().name == name; });
}

}  // namespace

class ColumnsTest : public QObject {
  Q_OBJECT
 private slots:
  void everyColumnIsDeclaredOnce() {
    std::set<std::string> names;
    for (const Column& each : columns()) {
      const Declaration& declared = each.declaration();
      QVERIFY2(names.insert(declared.name).second, declared.name.c_str());
      QVERIFY(!declared.meaning.empty() && !declared.description.empty());
      if (declared.meaning != "label") QVERIFY2(!declared.unit.empty(), declared.name.c_str());
    }
    CHECK_TEXT(column("sent_vx").declaration().limiting, "after");
    CHECK_TEXT(column("sent_gripper").declaration().unit, "m/s");
  }

  void whatWasNotObservedIsMissing() {
    std::string scratch;
    for (const char* name :
         {"force_n", "tool_x", "tool_qw", "object_q", "sent_vx", "ack_ns", "attempt", "contact"}) {
      QVERIFY2(column(name).read(Tick{}, scratch) == Cell{}, name);
    }
  }

  void aTickSurvivesItsColumns() {
    Tick tick{.seq = 7, .attempt = 2, .faults = {Fault::Jam, Fault::Noise}, .reason = Reason::BackingOff};
    tick.intent.keys = {Key::Enable, Key::XPlus, Key::Slow};
    tick.observation.state.position[1] = 0.25;
    tick.observation.state.force_sensor = ShortText("wrist cell");
    Tick copy;
    std::string scratch;
    std::string other;
    for (const Column& each : columns()) QVERIFY(each.write(copy, each.read(tick, scratch)));
    for (const Column& each : columns()) QVERIFY(each.read(copy, other) == each.read(tick, scratch));
    QVERIFY(column("keys").read(copy, scratch) == Cell("W shift"));
    QVERIFY(copy.intent.keys == tick.intent.keys);
  }

  void aCellOfTheWrongKindIsRefused() {
    Tick tick;
    QVERIFY(!column("reason").write(tick, "FINE"));
    QVERIFY(!column("focus").write(tick, std::int64_t{2}));
    QVERIFY(!column("seq").write(tick, Cell{}));
    QVERIFY(!column("force_n").write(tick, "2"));
  }
};

QTEST_APPLESS_MAIN(ColumnsTest)
#include "columns_test.moc"
