#pragma once

#include <QMainWindow>
#include <QTimer>

#include "ui/console/live_data.h"
#include "ui/setup/console_host.h"
#include "ui/setup/first_jog.h"
#include "ui/widgets/page_context.h"
#include "ui/widgets/status_strip.h"

class QLabel;
class QLineEdit;
class QStackedWidget;
class QTabBar;
class QTabWidget;

namespace reins {

class ControlPad;
class ReviewPage;
class SceneView;
class SessionsPage;
class SessionTally;
class SetupPage;
class TaskBar;
class StepHint;

/// The console: the strip and STOP on top, the control pad at the left, and one of several pages beside it.
/// Every widget in it that is a View is shown the latest Moment. addPages() adds the pages, tabs and their
/// menu entries. They get a PageContext or less, and never the window.
class ConsoleWindow : public QMainWindow {
  Q_OBJECT

 public:
  enum class Menu { Session, Robot, Simulator, View, Help };

  ConsoleWindow(Feed& feed, Commands& commands, const Profile& profile, ConsoleHost host = {});
  ~ConsoleWindow() override;

  Feed& feed() const { return feed_; }
  const Profile& profile() const { return profile_; }
  const Moment& moment() const { return live_.moment(); }
  ControlPad& pad() const { return *pad_; }

  /// The 3D view of the Drive page.
  SceneView& sceneView() const { return *scene_; }

  ReviewPage& review() const { return *review_; }

  void showPage(QWidget* page);
  QMenu& menu(Menu which) const { return *menus_[indexOf(which)]; }

  /// Puts other settings in force, or says why not and returns false. Another robot or link starts a new
  /// session in a new window. Widgets are replaced only after the caller has returned.
  bool adopt(const Profile& profile, const PortChoice& port);

  /// In the strip for some seconds, and in the event log.
  void say(const QString& text, Tone tone = Tone::Text);

  /// Draws once off the screen. The first drawing loads fonts, and would stall the heartbeat under the first
  /// key.
  void warmUp();

  /// Takes in what the core has for the window, and shows it. A timer calls this.
  void refresh();

 signals:
  /// After each poll of the feed.
  void polled();

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

 private:
  using WidgetFactory = std::function<QWidget*()>;

  /// Creates every widget but the pad: at the start, and for another language.
  void build();
  void rebuildSoon();

  /// For a widget that takes the profile in its constructor. It must be put in a layout, where another from
  /// `make` replaces it when a profile is applied.
  QWidget* perProfile(WidgetFactory make);
  void showAppliedProfile();

  /// A page of the Driving mode has the control pad beside it. On any other, the arm cannot move.
  void addPage(const QString& title, QWidget* page, StatusStrip::Mode mode);

  /// Beside the plots of the Drive page.
  void addTab(const QString& title, QWidget* tab);
  void addPages();
  void addPlanTab();
  void addPolicyTab();
  void addServePage();
  void addReviewPage();
  void addSetupPage();
  void addHelpPage();
  QWidget* makeSide();
  QWidget* makeDrivePage();
  StepHint* makeHint();
  void switchToPage(int index);
  void returnToPad();
  void presentAll();

  // In console_sessions.cpp.
  void addSessionsPage();
  QWidget* makeStartBanner();

  /// Large cameras take the room of `below`.
  QWidget* makeSceneWithCameras(QWidget* scene, QWidget* below);

  // In console_menus.cpp.
  void addMenus();
  void addSessionMenu();
  void addSimulatorMenu();
  void addViewMenu();
  void choosePort();
  void exportSession();

  Feed& feed_;
  Commands& commands_;
  Profile profile_;
  ConsoleHost host_;
  LiveData live_;
  PageContext context_;
  FirstJog first_jog_{&commands_};
  QTimer frame_timer_;
  Nanos presented_ns_ = 0;
  std::optional<std::int64_t> scene_seed_;

  ControlPad* pad_;  // Never recreated, since its heartbeat must go on.
  SessionTally* tally_;
  StatusStrip* strip_ = nullptr;
  QWidget* side_ = nullptr;
  QLineEdit* note_ = nullptr;
  QTabBar* page_bar_ = nullptr;
  QStackedWidget* pages_ = nullptr;
  QTabWidget* tabs_ = nullptr;
  SceneView* scene_ = nullptr;
  ReviewPage* review_ = nullptr;
  SessionsPage* sessions_ = nullptr;
  TaskBar* task_bar_ = nullptr;
  SetupPage* setup_ = nullptr;
  QWidget* help_ = nullptr;
  StepHint* hint_ = nullptr;
  QLabel* session_name_ = nullptr;
  std::vector<std::pair<QWidget*, WidgetFactory>> per_profile_;
  std::vector<StatusStrip::Mode> page_modes_;
  std::array<QMenu*, 5> menus_{};
};

}  // namespace reins
