#include "core/profile/profile_file.h"
#include "core/scene/scene_report.h"
#include "core/text/text.h"
#include "tests/support/checks.h"

using namespace reins;

namespace {

constexpr Nanos kNowNs = kSecond;

Result<Profile> pickWith(const std::string& text) {
  return parseProfile("extends = 'so101-pick'\n" + text, "p");
}

/// The cube lies in the bowl, whose middle is at (0.2, -0.08).
TaskObservation done() {
  TaskObservation seen{kNowNs, kNowNs, 0, pickWith("").value().scene().startState()};
  seen.scene.stamp_ns = kNowNs;
  seen.scene.tracked[0] = {{{0.2, -0.08, 0.0165}, {}}, {}, Contact::Released};
  seen.scene.tracked[1].contact = Contact::Released;
  return seen;
}

}  // namespace

class SceneTest : public QObject {
  Q_OBJECT

 private slots:
  void eachConditionFailsOnItsOwn() {
    const auto criteria = pickWith("").value().criteria();
    const auto failing = [&](const std::function<void(BodyState&)>& change) {
      TaskObservation seen = done();
      change(seen.scene.tracked[0]);
      std::string marks;
      for (const Criterion& each : criteria->all) marks += "?xo"[indexOf(criteria->check(each, seen))];
      return marks;
    };
    CHECK_TEXT(failing([](BodyState&) {}), "oooo");
    CHECK_TEXT(failing([](BodyState& cube) { cube.X_WB.position.x += 0.051; }), "oooo");
    CHECK_TEXT(failing([](BodyState& cube) { cube.X_WB.position.x += 0.0511; }), "xooo");
    CHECK_TEXT(failing([](BodyState& cube) { cube.X_WB.position.z = 0.0281; }), "xooo");
    CHECK_TEXT(failing([](BodyState& cube) { cube.X_WB.position.z = -0.1; }), "xooo");
    CHECK_TEXT(failing([](BodyState& cube) { cube.v_WB_W.linear.y = 0.011; }), "oxoo");
    CHECK_TEXT(failing([](BodyState& cube) { cube.v_WB_W.angular.z = 0.21; }), "oxoo");
    CHECK_TEXT(failing([](BodyState& cube) { cube.contact = Contact::Held; }), "ooxo");
    CHECK_TEXT(failing([](BodyState& cube) { cube = {}; }), "???o");
  }

  void nearFollowsTheOtherBody() {
    const auto criteria = pickWith(
                              "[[goal.conditions]]\nkind = 'near'\nbody = 'cube'\nother = 'bowl'\n"
                              "position_m = [0, 0, 0.02]\ntolerance_m = 0.005")
                              .value()
                              .criteria();
    TaskObservation seen = done();
    QCOMPARE(criteria->evidence(seen).position, Condition::Met);
    seen.scene.tracked[1].X_WB.position.y += 0.004;
    QCOMPARE(criteria->evidence(seen).position, Condition::Failing);
  }

  void bothChannelsMustBeFresh() {
    const auto criteria = pickWith("").value().criteria();
    const auto stampWith = [&](std::optional<Nanos> state_ns, Nanos scene_ns) {
      TaskObservation seen = done();
      seen.state_stamp_ns = state_ns;
      seen.scene.stamp_ns = scene_ns;
      return criteria->evidence(seen).stamp_ns;
    };
    QCOMPARE(stampWith(kNowNs, kNowNs - 50 * kMillisecond), kNowNs - 50 * kMillisecond);
    QCOMPARE(stampWith(kNowNs - 7, kNowNs), kNowNs - 7);
    QVERIFY(!stampWith(kNowNs, kNowNs - 50 * kMillisecond - 1));
    QVERIFY(!stampWith(kNowNs, kNowNs + 1));
    QVERIFY(!stampWith(std::nullopt, kNowNs));
  }

  void aReportComesThroughInPiecesAndADamagedOneDoesNot() {
    const Scene scene = pickWith("").value().scene();
    const std::string line = formatSceneReport(scene, done().scene);
    SceneReportReader reader(scene);
    for (std::size_t cut = 0; cut + 1 < line.size(); ++cut) {
      reader.receive(line.substr(0, cut) + "\n");
      if (cut > 0) reader.receive(line.substr(0, cut) + line);
    }
    reader.receive(replaceAll(line, "0.0165000", "nan") + std::string(100'000, 'x') + "\n");
    reader.receive("scene1 5 body cube held 0 0 0 0 0 0 0 0 0 0 0 0 0 end\n");  // That is no rotation.
    QVERIFY(!reader.combinedWith({}, {}).stamp_ns);

    for (const char c : line) reader.receive({&c, 1});
    const SceneState seen = reader.combinedWith({}, kNowNs);
    QCOMPARE(seen.stamp_ns, kNowNs);
    QVERIFY(seen.tracked[0].X_WB == done().scene.tracked[0].X_WB);
    QCOMPARE(seen.contact(), Contact::Released);
    QVERIFY(!reader.combinedWith({}, kNowNs + 1).showsAnything());
  }

  void aSceneOrGoalThatMakesNoSenseIsRefused() {
    const std::string body = "goal = false\n[[bodies]]\nname = 'a'\n";
    const std::string sphere = "shape = 'sphere'\nradius_m = 0.01\n";
    CHECK_REFUSED(pickWith(body + "shape = 'cone'"), "box, sphere, cylinder, container, table");
    CHECK_REFUSED(pickWith(body + "shape = 'container'"), "size_m, or radius_m and length_m");
    CHECK_REFUSED(pickWith(body + "shape = 'container'\nsize_m = [0.1, 0.1, 0.004]"), "no room");
    CHECK_REFUSED(pickWith(body + sphere + "mass_kg = 0"), "p:7: mass_kg");
    CHECK_REFUSED(pickWith(body + sphere + "[[bodies]]\nname = 'a'\n" + sphere), "is taken");
    CHECK_REFUSED(pickWith("[[bodies]]\nname = 'a b'\n" + sphere), "needs a name");
    std::string many = "goal = false\n";
    for (int i = 0; i < 9; ++i) many += "[[bodies]]\nname = 'b" + std::to_string(i) + "'\n" + sphere;
    CHECK_REFUSED(pickWith(many), "at most 8 bodies");

    const std::string condition = "[[goal.conditions]]\nkind = ";
    CHECK_REFUSED(pickWith("bodies = []"), "let the operator judge");
    CHECK_REFUSED(pickWith(condition + "'inside'\nbody = 'cube'\ncontainer = 'table'"), "no container");
    CHECK_REFUSED(pickWith(condition + "'near'\nbody = 'bowl'"), "that can move");
    CHECK_REFUSED(pickWith(condition + "'opening'"), "no drawer");
    CHECK_REFUSED(pickWith(condition + "'released'\nbody = 'cube'"), "where something must be");
  }
};

QTEST_APPLESS_MAIN(SceneTest)
#include "scene_test.moc"
