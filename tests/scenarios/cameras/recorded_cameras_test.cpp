// Cameras through the whole product: the gate, the session and the exports.

#include <QProcess>
#include <filesystem>

#include <sqlite3.h>

#include "core/analysis/verify.h"
#include "core/capture/camera_mounts.h"
#include "core/control/attempts.h"
#include "core/control/complete_profile.h"
#include "core/export/export.h"
#include "core/kinematics/link_poses.h"
#include "core/profile/cameras.h"
#include "core/profile/profile_file.h"
#include "core/session/footage.h"
#include "tests/core/camera/film.h"
#include "tests/readers/outside_readers.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

using namespace reins;
using namespace reins::test;

namespace {

constexpr Nanos kVirtualStartNs = 1000 * kSecond;
constexpr const char* kShortScript =
    "time_s,action,value\n0,press,enable\n0,press,W\n0.5,release,W\n1,end,\n";

std::string profileWith(const std::string& camera) {
  return "extends = 'drawer'\n[drawer]\nopening_m = 0.2\n[[cameras]]\nname = 'wrist'\n" + camera + "\n";
}

Footage wholeFootage(const Session& session, std::int64_t run = 1, const std::string& name = "wrist") {
  return Footage::read(session, run, name, 0, std::numeric_limits<Nanos>::max()).value();
}

bool edit(const std::string& path, const char* sql) {
  sqlite3* database = nullptr;
  const bool done = sqlite3_open(path.c_str(), &database) == SQLITE_OK &&
                    sqlite3_exec(database, sql, nullptr, nullptr, nullptr) == SQLITE_OK;
  sqlite3_close(database);
  return done;
}

void succeed(Rig& rig) {
  rig.hold({Key::XPlus}, 2.5);
  rig.wait(0.6);
  rig.act(ScriptAction::Next);
  rig.wait(0.2);
}

}  // namespace

class RecordedCamerasTest : public QObject {
  Q_OBJECT

  ScratchFolder folder_;
  std::string film_ = folder_.write("film.y4m", film(200));
  std::string script_ = folder_.write("script.csv", kShortScript);

  Finished run(const std::string& session, std::vector<std::string> options) {
    options.insert(options.begin(), {"run", script_, "--virtual-time", "--session", folder_.path(session)});
    return runReins(options);
  }

 private slots:
  void framesAreKeptWhereTicksAre() {
    Rig rig(profileWith("source = '" + film_ + "'"));
    rig.wait(3);
    rig.hold({Key::XPlus}, 0.5);
    CHECK_OK(rig.backend().finish());
    const Session session = Session::open(rig.sessionPath()).value();
    const Footage footage = wholeFootage(session);
    const Attempt& attempt = session.attempts().at(0);
    QVERIFY(footage.isFreshThroughout(attempt.start_ns, attempt.end_ns));
    QVERIFY(!footage.isFreshThroughout(attempt.start_ns - kSecond, attempt.end_ns));
    QVERIFY(session.cameras()[0].received > 100 && session.cameras()[0].stored < 30);
    const std::vector<Tick> ticks = session.ticks(attempt.rows).value();
    QVERIFY(ticks.size() >= 50);
    for (const Tick& tick : ticks) {
      QCOMPARE(numberIn(session.jpeg(footage.newestAt(tick.now_ns)->frame).value()),
               (tick.now_ns - kVirtualStartNs) * 30 / kSecond);
    }
    QVERIFY(verify(session).value().clean());
  }

  void aRequiredCameraClosesTheGateAndNothingResumesByItself() {
    const std::string path = folder_.write("short.y4m", film(15));
    Rig rig(profileWith("required = true\nsource = '" + path + "'"));
    rig.press({Key::Enable, Key::XPlus});
    rig.wait(0.1);
    std::filesystem::remove(path);
    QVERIFY(rig.waitFor(Reason::CameraLost, 0.5));
    QCOMPARE(rig.tick().action.jog.v_WT_T, Twist{});
    CHECK_CONTAINS(rig.backend().status().cameras.at(0).problem, "short.y4m");
    folder_.write("short.y4m", film(15));
    QVERIFY(rig.waitFor(Reason::RearmRequired, 1.5));
    rig.release({Key::Enable, Key::XPlus});
    rig.press({Key::Enable, Key::XPlus});
    QCOMPARE(rig.tick().reason, Reason::Ok);
    CHECK_OK(rig.backend().finish());
    const Session session = Session::open(rig.sessionPath()).value();
    QVERIFY(session.attempts().at(0).invalid.has(Reason::CameraLost));
    QCOMPARE(std::ranges::count(session.events(), EventKind::Camera,
                                [](const StoredEvent& each) { return each.event.kind; }),
             3);
    QVERIFY(verify(session).value().clean());
  }

  void aFrameThatIsTooOldIsAGap() {
    const std::string path = folder_.write("lost.y4m", film(15));
    Rig rig(profileWith("source = '" + path + "'"));
    rig.press({Key::Enable, Key::XPlus});
    std::filesystem::remove(path);
    rig.wait(1);
    folder_.write("lost.y4m", film(15));
    rig.hold({Key::XPlus}, 1.5);
    rig.wait(0.6);
    QCOMPARE(rig.entries(Reason::CameraLost), 0);
    CHECK_OK(rig.backend().finish());

    ExportRequest request{
        .sessions = {rig.sessionPath()}, .format = ExportFormat::LeRobot, .out = folder_.path("split")};
    QCOMPARE(previewExport(request).value().episodes, 0);
    request.gaps = GapChoice::Split;
    const ExportSummary split = exportSessions(request).value();
    QCOMPARE(split.episodes, 2);
    CHECK_CONTAINS(split.warnings.at(0), "no recent frame of the camera wrist");
    request.rate_hz = 30;
    request.gaps = GapChoice::Exclude;
    QCOMPARE(previewExport(request).value().episodes, 0);
    request.cameras.emplace();
    const ExportSummary whole = previewExport(request).value();
    QCOMPARE(whole.episodes, 1);
    // The last frame came at 0.467 s and served for 0.2 s. The next came at 1.5 s.
    CHECK_NEAR(static_cast<double>(whole.rows - split.rows) / 30, 1.5 - 0.667, 0.05);
    request.cameras = {{"top"}};
    CHECK_REFUSED(previewExport(request), "There are: wrist");
  }

  void aGapOfAnyCameraSpoilsTheCountOfTrainableAttempts() {
    const std::string path = folder_.write("flaky.y4m", film(15));
    Rig rig(profileWith("source = '" + path + "'"));
    succeed(rig);
    // Lost for a whole attempt, and back in the middle of the next.
    std::filesystem::remove(path);
    succeed(rig);
    rig.hold({Key::Slow, Key::XPlus}, 0.05);
    folder_.write("flaky.y4m", film(15));
    succeed(rig);
    // Lost between two attempts, which spoils neither.
    std::filesystem::remove(path);
    rig.wait(1);
    folder_.write("flaky.y4m", film(15));
    rig.wait(1.5);
    succeed(rig);
    const AttemptTally live = rig.backend().snapshot().tally;
    QCOMPARE(live.successes, 4);
    QCOMPARE(live.trainable, 2);
    QCOMPARE(live.causes, ReasonSet{Reason::CameraLost});
    CHECK_OK(rig.backend().finish());

    const ExportRequest whole{
        .sessions = {rig.sessionPath()}, .format = ExportFormat::LeRobot, .gaps = GapChoice::Exclude};
    QCOMPARE(previewExport(whole).value().selected, 2);
    const std::string info = runReins({"info", rig.sessionPath()}).out;
    CHECK_CONTAINS(info, "successes: 4, trainable: 2");
    CHECK_CONTAINS(info, "no, gap: no recent frame of the camera wrist");
    CHECK_CONTAINS(
        runReins({"run", script_, "--virtual-time", "--session", rig.sessionPath(), "--continue"}).err,
        "successes 4, trainable 2");
  }

  void aFrameThatCameInTimeAndWasSlowToEncodeIsNoGap() {
    for (const Nanos received_ms : {190, 210}) {
      CameraWatch watch;
      const auto entry = std::make_shared<CameraWatch::Entry>();
      watch.watch({entry});
      const auto hand_over = [&](Nanos ms) {
        const CameraFrame frame{.times = {.received_ns = ms * kMillisecond}};
        watch.note(*entry, {.info = {.max_age_ns = 200 * kMillisecond},
                            .latest = std::make_shared<const CameraFrame>(frame)});
      };
      hand_over(0);
      Attempts attempts({}, {});
      for (Nanos ms = 10; ms <= 300; ms += 10) {
        if (ms == 250) hand_over(received_ms);
        Tick tick{.now_ns = ms * kMillisecond, .reason = Reason::Ok};
        tick.motion = Motion::Gamepad;
        tick.intent.presses.set(Press::VerdictYes, ms == 300);
        attempts.update(tick, false);
        attempts.noteFootage(tick, watch.freshSinceNs(tick.now_ns));
      }
      QCOMPARE(attempts.tally().successes, 1);
      QCOMPARE(attempts.tally().trainable, received_ms < 200 ? 1 : 0);
    }
  }

  void aCameraCanChangeWithinARun() {
    Rig rig(profileWith("source = ''"));
    succeed(rig);
    Profile profile = rig.backend().profile();
    profile.cameras[0].source = film_;
    for (const int width : {64, 128}) {
      profile.cameras[0].width = width;
      profile.cameras[0].height = 32;
      CHECK_OK(rig.backend().applyProfile(formatProfile(profile)));
      rig.wait(0.1);
      succeed(rig);
    }
    CHECK_OK(rig.backend().finish());
    ExportRequest request{.sessions = {rig.sessionPath()},
                          .format = ExportFormat::Robomimic,
                          .out = folder_.path("changed.hdf5")};
    CHECK_REFUSED(previewExport(request), "both 64x32 and 128x32. Choose one with --image-size");
    request.image_size = ImageSize{32, 16};
    const ExportSummary summary = exportSessions(request).value();
    QCOMPARE(summary.episodes, 2);
    CHECK_CONTAINS(summary.entries.at(0).left_out, "no recent frame of the camera wrist");
  }

  void damageToAFrameIsFoundAndSpoilsOneAttempt() {
    for (const char* sql : {"UPDATE images SET jpeg = (SELECT jpeg FROM images WHERE id = 31) WHERE id = 30",
                            "UPDATE frames SET received_ns = received_ns - 1 WHERE image = 30",
                            "DELETE FROM frames WHERE image = 50"}) {
      Rig rig(profileWith("source = '" + film_ + "'"));
      succeed(rig);
      succeed(rig);
      CHECK_OK(rig.backend().finish());
      QVERIFY(edit(rig.sessionPath(), sql));
      QCOMPARE(verify(Session::open(rig.sessionPath()).value()).value().counts[indexOf(FindingKind::Damage)],
               1);
      for (const ExportFormat format : {ExportFormat::LeRobot, ExportFormat::Mcap}) {
        const ScratchFolder out;
        ExportRequest request{.sessions = {rig.sessionPath()}, .format = format, .out = out.path("export")};
        CHECK_REFUSED(exportSessions(request), "--skip-damaged");
        request.skip_damaged = true;
        QCOMPARE(exportSessions(request).value().selected, 1);
      }
    }
  }

  void simulatedCamerasAreMarkedRepeatableAndInTheTree() {
    const std::string robot =
        folder_.write("small.toml", profileWith("source = 'sim'\nwidth = 96\nheight = 64"));
    for (const char* option : {"--camera=front=sim", "--continue"}) {
      const Finished finished = run("simulated", {"--robot", robot, option});
      QVERIFY2(finished.status == 0, finished.err.c_str());
    }
    const Session session = Session::open(folder_.path("simulated")).value();
    QCOMPARE(session.cameras().size(), 3U);
    const Footage first = wholeFootage(session, 1);
    const Footage second = wholeFootage(session, 2);
    const CameraInfo& info = first.infoOf(first.shots().at(0));
    QCOMPARE(info.kind, CameraKind::Simulated);
    CHECK_CONTAINS(session.configuration(1).value().profile,
                   "name = \"" + info.frame + "\"\nparent = \"tool\"");
    QVERIFY(first.shots().at(14).frame.sha256 != first.shots().at(0).frame.sha256);
    QVERIFY(first.shots().at(14).frame.sha256 == second.shots().at(14).frame.sha256);
    QVERIFY(first.shots().at(14).frame.times.acquired_ns < first.shots().at(14).frame.times.received_ns);
  }

  void aSimulatedWristCameraSeesBothJaws() {
    Profile profile = loadProfile("so101").and_then(completeProfile).value();
    CHECK_OK(setCameraSource(profile, "wrist", "sim"));
    const Vec3 eye_T = mountSimulatedCameras(profile).value().frames.back().X_PF.position;
    LinkPoses poses = LinkPoses::make(*profile.robot, profile.drivenJointNames()).value();
    const auto X_WL = poses.update(profile.drivenStart());
    const Pose X_WT = X_WL[*profile.robot->findLink(profile.tip)] * profile.X_LT;
    const Joint& jaw = profile.robot->joints[profile.drivenJoints().back()];
    // Well out of the plane in which the jaw swings.
    QVERIFY(std::abs(dot(X_WT.rotation * eye_T, X_WL[jaw.child].rotation * jaw.axis)) > 0.7 * norm(eye_T));
  }

  void aBadCameraIsRefusedAndLeavesNoSession() {
    const auto robot = [&](const std::string& camera) {
      return folder_.write(std::to_string(qHash(camera)) + ".toml", profileWith(camera));
    };
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"--camera", "wrist"}, "is not NAME=SOURCE"},
        {{"--camera", "../up=sim"}, "cannot name a camera"},
        {{"--camera", "a=sim", "--camera", "a=sim"}, "twice"},
        {{"--camera", "wrist=/dev/video-of-a-test"},
         "camera wrist: /dev/video-of-a-test: there is no such camera"},
        {{"--camera", "wrist=" + script_}, "it is no video"},
        {{"--robot", robot("required = true")}, "--camera wrist=SOURCE"},
        {{"--robot", robot("frame = 'nowhere'")}, ".toml:6: there is no link or frame"},
        {{"--robot", robot("width = 640")}, "both width and height"}};
    for (const auto& [options, message] : cases) {
      const Finished finished = run("refused", options);
      CHECK_CONTAINS(finished.err, message);
      QCOMPARE(finished.status, 2);
      QVERIFY(!std::filesystem::exists(folder_.path("refused")));
    }
  }

  void aKilledProgramKeepsTheFramesOfItsTicks() {
    isolateUserFolders();
    const std::string path = folder_.path("killed");
    const std::string script =
        folder_.write("long.csv", "time_s,action,value\n0,press,enable\n0,press,W\n1,release,W\n3000,end,\n");
    QProcess process;
    process.start(programPath().c_str(), {"run", script.c_str(), "--virtual-time", "--session", path.c_str(),
                                          "--camera", ("wrist=" + film_).c_str()});
    const auto hasTicks = [&] {
      return Session::open(path)
          .map([](const Session& session) { return session.rows().size() > 500; })
          .value_or(false);
    };
    QVERIFY(QTest::qWaitFor(hasTicks, 120'000));
    process.kill();
    process.waitForFinished();
    const Session session = Session::open(path).value();
    const Attempt& attempt = session.attempts().at(0);
    QCOMPARE(attempt.outcome, Outcome::Interrupted);
    const Footage footage = wholeFootage(session);
    QVERIFY(footage.isFreshThroughout(attempt.start_ns, attempt.end_ns));
    QCOMPARE(numberIn(session.jpeg(footage.newestAt(attempt.end_ns)->frame).value()),
             (attempt.end_ns - kVirtualStartNs) * 30 / kSecond % 200);
    QVERIFY(verify(session).value().clean());
  }

  void everyExportedRowOfFiftyEpisodesHasItsFrame() {
    SKIP_WITHOUT_READERS();
    checkWithScript("read_cameras.py");
  }
};

QTEST_GUILESS_MAIN(RecordedCamerasTest)
#include "recorded_cameras_test.moc"
