#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include "ui/review/recording.h"

class QDoubleSpinBox;
class QLabel;
class QTabWidget;
class QToolButton;

namespace reins {

class PlotPanel;
class SceneView;
class Timeline;

/// Shows a Recording in the same views as the live arm. Every View in it is shown the Moment at the cursor,
/// whose status names the recording's file.
class Player : public QWidget {
  Q_OBJECT

 public:
  /// The profile only fills the views until there is a recording.
  explicit Player(const Profile& profile);

  /// The overlay may be null. It is shown as a ghost and as faint lines, from its own start.
  void show(std::shared_ptr<Recording> recording, std::shared_ptr<Recording> overlay);
  const Recording* recording() const { return recording_.get(); }

  void seek(double time_s);
  void play(bool playing);
  void togglePlay() { play(!timer_.isActive()); }
  void jumpToStop(bool forward);
  double time() const { return time_s_; }
  const Moment& moment() const { return moment_; }

  /// The marks of the attempt that is shown. Empty for what cannot be trimmed.
  void setTrim(const std::optional<Trim>& trim);

  /// These ask for a trim that begins or ends at the cursor.
  void markIn();
  void markOut();

  SceneView& sceneView() const { return *scene_; }

  /// Beside the plots.
  void addTab(const QString& title, QWidget* tab);

 signals:
  void failed(const QString& why);
  void trimChosen(const reins::Trim& trim);

 protected:
  void hideEvent(QHideEvent* event) override;

 private:
  QLayout* makeTransport();
  QWidget* makeMarks();
  void chooseTrim(const Trim& trim);
  void makeGauges();
  void advance();

  std::shared_ptr<Recording> recording_;
  std::shared_ptr<Recording> overlay_;
  double time_s_ = 0;
  std::optional<Trim> trim_;
  Moment moment_;
  std::optional<Moment> overlay_moment_;
  QTimer timer_;
  QElapsedTimer since_step_;

  SceneView* scene_;
  PlotPanel* plots_;
  QTabWidget* tabs_;
  QWidget* gauges_ = nullptr;
  QToolButton* play_ = nullptr;
  Timeline* slider_ = nullptr;
  QWidget* marks_ = nullptr;
  QLabel* span_ = nullptr;
  QToolButton* whole_ = nullptr;
  QLabel* clock_ = nullptr;
  QDoubleSpinBox* speed_ = nullptr;
};

}  // namespace reins
