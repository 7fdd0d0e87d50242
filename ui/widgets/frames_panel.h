#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "core/frames/frame_tree.h"
#include "core/kinematics/joint_edges.h"
#include "core/profile/profile.h"
#include "ui/widgets/view.h"

class QComboBox;
class QLabel;
class QTreeWidgetItem;

namespace reins {

/// The transform tree of a profile, fed with what the ticks observed.
class ObservedFrames {
 public:
  explicit ObservedFrames(const Profile& profile);

  void observe(const Tick& tick);
  const FrameTree& tree() const { return tree_; }
  FrameId tool() const { return tool_; }

 private:
  FrameTree tree_;
  std::optional<JointEdges> edges_;
  std::size_t joints_;
  std::vector<std::pair<std::size_t, FrameId>> moving_;  // An edge, and its child.
  std::optional<FrameId> drawer_;
  FrameId tool_ = 0;
};

/// Each frame under its parent with its edge's rate and age, and the pose of any frame in any other.
class FramesPanel : public QWidget, public View {
  Q_DECLARE_TR_FUNCTIONS(FramesPanel)

 public:
  FramesPanel(const ObservedFrames& frames, Nanos max_age_ns);

  void present(const Moment& moment) override;

 private:
  QString lookUp(const Moment& moment) const;

  const FrameTree& tree_;
  Nanos max_age_ns_;
  Nanos presented_ns_ = 0;
  std::vector<QTreeWidgetItem*> items_;
  QComboBox* source_;
  QComboBox* target_;
  QLabel* answer_;
};

}  // namespace reins
