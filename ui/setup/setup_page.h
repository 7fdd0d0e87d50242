#pragma once

#include <QWidget>

#include "ui/setup/console_host.h"
#include "ui/theme/theme.h"
#include "ui/widgets/view.h"

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QTabWidget;

namespace reins {

class CellEditor;
class DraftText;
class FloorOffer;
class GuessPanel;
class SceneView;

/// Edits a draft of the profile beside a 3D preview. Nothing changes for the arm until the draft is applied.
class SetupPage : public QWidget, public View {
  Q_OBJECT

 public:
  SetupPage(const Profile& profile, const PortChoice& port, ConsoleHost host);

  void present(const Moment& moment) override;

  /// A bundled profile's name, a profile file or a URDF file.
  void openRobot(const QString& source);
  void askForRobot();
  const Profile& draft() const { return draft_; }

  /// The tab that is shown.
  int section() const;
  void showSection(int section);

 signals:
  void applied(const Profile& profile, const PortChoice& port);
  void said(const QString& text, Tone tone);
  void deviceTestWanted(const std::optional<std::vector<std::string>>& pedal_paths);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  /// How a number is shown: `scale` turns the profile's unit into the field's, in which the bounds are.
  struct NumberFormat {
    QString unit;
    double scale = 1;
    double least = 0;
    double most = 0;
    int decimals = 1;
  };

  // In setup_sections.cpp.
  QWidget* makeRobotSection();
  QWidget* makeMotionSection();
  QWidget* makeSceneSection();
  QWidget* makeCellSection();
  QWidget* makeKeySection();
  QWidget* makeDeviceSection();
  void addRobotChoice(QFormLayout& form);
  void addToolFields(QFormLayout& form);
  void addDrawerChoice(QFormLayout& form);
  QComboBox* comboBox(const QString& name,
                      std::function<std::pair<QStringList, QString>()> choices_and_current,
                      const std::function<void(const QString&)>& choose);

  /// `read` gives NaN while the draft has no such setting, and the field is then disabled.
  QDoubleSpinBox* numberField(const QString& name, const NumberFormat& shown, std::function<double()> read,
                              const std::function<void(double)>& write);

  void showDraft();
  void check();
  void showVerdict(const QString& problem, const QString& remark);

  /// Replaces the draft with what a slow change makes of it. A refusal leaves it as it was.
  void changeDraftOnWorker(std::function<Result<Profile>(Profile)> change);
  void save();

  const Profile in_force_;
  PortChoice port_in_force_;
  ConsoleHost host_;
  Profile draft_;
  PortChoice port_;
  Drawer spare_drawer_;  // Keeps the drawer's settings while the draft has no drawer.
  std::int64_t revision_ = 0;
  std::vector<std::function<void()>> field_updaters_;  // Each sets a field from the draft.

  GuessPanel* guesses_ = nullptr;
  QTabWidget* sections_;
  DraftText* draft_text_;
  SceneView* preview_;
  CellEditor* cell_ = nullptr;
  FloorOffer* floor_offer_ = nullptr;
  QLabel* problem_;
  QLabel* remark_;
  QPushButton* apply_;
  QPushButton* save_;
};

}  // namespace reins
