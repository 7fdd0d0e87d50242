#include <QFileInfo>

#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace reins;
using test::runProgram;

#define CHECK_RUNS(...)                                     \
  do {                                                      \
    const test::Finished run = runProgram(__VA_ARGS__);     \
    QVERIFY2(run.status == 0, (run.out + run.err).c_str()); \
  } while (false)

class InstallTest : public QObject {
  Q_OBJECT
 private slots:
  void initTestCase() {
    test::isolateUserFolders();
    const QString build = QFileInfo(QString::fromStdString(test::programPath())).path() + "/..";
    CHECK_RUNS("cmake", {"--install", build.toStdString(), "--prefix", folder_.path("usr")});
  }

  void theInstalledProgramOpensTheDrawer() {
    const std::string script = folder_.write(
        "open.csv", "time_s,action,value\n0,press,enable\n0,press,w\n12.55,release,w\n13.5,end,\n");
    const test::Finished run = runProgram(folder_.path("usr/bin/reins"),
                                          {"run", script, "--virtual-time", "--session", folder_.path("s")});
    CHECK_CONTAINS(run.err, "successes 1");
  }

  void theShellCompletesCommandsAndOptions() {
    const auto complete = [&](const std::string& words, int at) {
      return runProgram("bash", {"-c",
                                 "source $0/share/bash-completion/completions/reins; COMP_WORDS=(reins " +
                                     words + "); COMP_CWORD=" + std::to_string(at) +
                                     "; _reins $0/bin/reins; echo ${COMPREPLY[*]}",
                                 folder_.path("usr")})
          .out;
    };
    CHECK_TEXT(complete("jud", 1), "judge\n");
    CHECK_TEXT(complete("frames lookup --tar", 3), "--target\n");
  }

  void anOutsideProjectBuildsAgainstTheLibraries() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    QSKIP("these libraries need the sanitizer's runtime");
#endif
    CHECK_RUNS("cmake", {"-G", "Ninja", "-S", test::sourceFolder() + "/tests/app/outside_project", "-B",
                         folder_.path("build"), "-DCMAKE_PREFIX_PATH=" + folder_.path("usr")});
    CHECK_RUNS("cmake", {"--build", folder_.path("build")});
    CHECK_TEXT(
        runProgram(folder_.path("build/outside"), {test::sourceFolder() + "/resources/robots/arm7.urdf"}).out,
        "1.32 LINK_LOST\n");
  }

 private:
  test::ScratchFolder folder_;
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
