#include <QDir>

#include "core/text/files.h"
#include "tests/core/kinematics/test_robots.h"
#include "tests/support/checks.h"
#include "tests/support/json.h"
#include "tests/support/program.h"

using namespace reins;
using namespace reins::test;

namespace {

std::string written(const QJsonObject& object) { return QJsonDocument(object).toJson().toStdString(); }

/// The largest difference from any number in `expected`. Infinite if one is absent.
double largestError(const QJsonValue& expected, const QJsonValue& actual, double sign = 1) {
  if (expected.type() != actual.type() || expected.toArray().size() != actual.toArray().size())
    return kUnlimited;
  double largest = std::abs(expected.toDouble() - sign * actual.toDouble());
  for (qsizetype i = 0; i < expected.toArray().size(); ++i)
    largest = std::max(largest, largestError(expected[i], actual[i], sign));
  for (const QString& key : expected.toObject().keys())
    largest = std::max(largest, largestError(expected[key], actual[key]));
  return largest;
}

double poseError(const QJsonValue& expected, const QJsonValue& actual) {
  const QJsonValue q = expected["quaternion_xyzw"];
  return std::max(
      largestError(expected["position"], actual["position"]),
      std::min(largestError(q, actual["quaternion_xyzw"]), largestError(q, actual["quaternion_xyzw"], -1)));
}

}  // namespace

class RobotCommandsTest : public QObject {
  Q_OBJECT
 private slots:
  void matchesTheReferences_data() {
    SKIP_WITHOUT_REFERENCE_DATA();
    QTest::addColumn<QString>("stem");
    for (const QFileInfo& file : QDir((referenceFolder() + "/urdf").c_str()).entryInfoList({"*.json"})) {
      QTest::newRow(qPrintable(file.baseName())) << file.path() + "/" + file.baseName();
    }
  }

  void matchesTheReferences() {
    QFETCH(const QString, stem);
    const std::string urdf = stem.toStdString() + ".urdf";
    const std::string json = stem.toStdString() + ".json";
    const QJsonObject reference = jsonIn(*readFile(json, kMebibyte));
    const auto evaluate = [&](const char* tip, const std::string& cases) {
      return jsonIn(
          runReins({"model", urdf, "--tip", reference[tip].toString().toStdString(), "--eval", cases}).out);
    };
    const QJsonObject ours = evaluate("tip", json);
    const QJsonObject behind_mimic = evaluate(reference.contains("mimic_tip") ? "mimic_tip" : "tip", json);
    const Finished ik =
        runReins({"ik", urdf, "--tip", reference["tip"].toString().toStdString(), "--targets", json});
    const QJsonObject reached = evaluate("tip", scratch_.write("solved.json", ik.out));
    QCOMPARE(ours["joints"], reference["joints"]);
    QVERIFY(!reference["cases"].toArray().isEmpty());
    for (qsizetype i = 0; i < reference["cases"].toArray().size(); ++i) {
      const QJsonValue expected = reference["cases"][i];
      CHECK_NEAR(poseError(expected, ours["cases"][i]), 0, 1e-9);
      for (const char* key : {"jacobian", "torque", "torque_folded"}) {
        if (!expected[key].isUndefined())
          CHECK_NEAR(largestError(expected[key], ours["cases"][i][key]), 0, 1e-9);
      }
      if (const QJsonValue mimic = expected["mimic_tip"]; mimic.isObject()) {
        CHECK_NEAR(poseError(mimic, behind_mimic["cases"][i]), 0, 1e-9);
        CHECK_NEAR(largestError(mimic["jacobian"], behind_mimic["cases"][i]["jacobian"]), 0, 1e-9);
      }
      QVERIFY(std::as_const(reached)["cases"][i].isObject());
      CHECK_NEAR(poseError(expected, reached["cases"][i]), 0, 1e-5);
    }
  }

  void describesARobot() {
    const Finished run = runReins({"model", urdf_});
    QCOMPARE(run.status, 0);
    CHECK_CONTAINS(run.out, "5 links, 4 joints, 3 degrees of freedom, 3 kg");
    CHECK_CONTAINS(run.out, "\n    l2  (j2: revolute, axis 0 1 0, -2.3 to 2.3 rad, 2 rad/s)\n");
    CHECK_CONTAINS(run.out, "likely tip tool is moved by j1, j2, j3");
  }

  void ikAnswersEachTargetHonestly() {
    const QJsonArray upright{0, 0, 0, 1};
    const QJsonArray cases{QJsonObject{{"position", QJsonArray{0, 0, 0.7}},
                                       {"quaternion_xyzw", upright},
                                       {"seed", QJsonObject{{"j2", -1}}}},
                           QJsonObject{{"position", QJsonArray{0, 0, 1}}, {"quaternion_xyzw", upright}}};
    const Finished run = runReins({"ik", urdf_, "--tip", "tool", "--solutions", "4", "--targets",
                                   scratch_.write("t.json", written({{"cases", cases}}))});
    QCOMPARE(run.status, 0);
    const QJsonValue answers = jsonIn(run.out).value("cases");
    QVERIFY(answers[0]["solved"].toBool() && answers[0]["q"]["j2"].toDouble() < 0);
    QCOMPARE(answers[0]["solutions"].toArray().size(), 2);
    QCOMPARE(answers[1]["solved"], QJsonValue(false));
    CHECK_NEAR(answers[1]["residual"]["position_m"].toDouble(), 0.2, 1e-6);
    CHECK_CONTAINS(run.err, "No solution for 1 of 2");
  }

  void namesTheLineOfABadCase() {
    const auto refusal = [&](const std::string& command, const std::string& option,
                             const std::string& cases) {
      const Finished run =
          runReins({command, urdf_, "--tip", "tool", option,
                    scratch_.write("c.json", "{\"note\": \"[{\",\n\"cases\": [\n" + cases + "]}")});
      return run.status == 2 && run.out.empty() ? run.err : "";
    };
    CHECK_CONTAINS(
        refusal("model", "--eval", "{\"q\": {\"j1\": 0, \"j2\": 0, \"j3\": 0}},\n{\"q\": {\"j9\": 0}}"),
        "c.json:4: the robot has no joint");
    CHECK_CONTAINS(refusal("model", "--eval", "{\"q\": {\"j1\": 0}}"), "c.json:3: \"q\" lacks joint");
    CHECK_CONTAINS(refusal("model", "--eval", "{\"q\": {\"j1\": 0,5}}"), "c.json:3: broken JSON");
    CHECK_CONTAINS(refusal("ik", "--targets", "{\"position\": [0, 0]}"), "c.json:3: this case needs");
    CHECK_CONTAINS(refusal("ik", "--targets", "{\"position\": [0, 0, 0], \"quaternion_xyzw\": [0, 0, 0, 0]}"),
                   "invalid quaternion");
  }

  void looksUpFrames() {
    const std::string table = scratch_.write("t.csv",
                                             "stamp_ms,parent,child,x,y,z,qx,qy,qz,qw\n0,a,b,0,0,0,0,0,0,"
                                             "1\n100,a,b,2,0,0,0,0,0,1\n9100,a,b,2,0,0,0,0,0,1\n");
    const auto lookup = [&](const std::string& time_ms) {
      return runReins({"frames", "lookup", table, "--target", "b", "--source", "a", "--time-ms", time_ms});
    };
    CHECK_TEXT(lookup("25").out, "{\"position\": [-0.5, 0, 0], \"quaternion_xyzw\": [0, 0, 0, 1]}\n");
    QCOMPARE(lookup("-1").status, 1);
    CHECK_CONTAINS(lookup("5000").err, "a gap");
    QCOMPARE(lookup("soon").status, 2);
    CHECK_CONTAINS(runReins({"frames", "show", table, "--dot"}).out, "digraph");
    const std::string drawer = runReins({"frames", "show", "--robot", "drawer"}).out;
    QVERIFY(drawer.starts_with("world\n"));
    CHECK_CONTAINS(drawer.c_str(), "\n  rail  (static)");
  }

 private:
  ScratchFolder scratch_;
  std::string urdf_ = scratch_.write("arm.urdf", uprightArmUrdf("yyy"));
};

QTEST_GUILESS_MAIN(RobotCommandsTest)
#include "robot_commands_test.moc"
