// Finds an arm's port by seeing it come. Nothing is sent to any port here.

#include <QFileInfo>
#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>

#include "ui/setup/assistant_step.h"
#include "ui/setup/port_list.h"
#include "ui/theme/controls.h"
#include "ui/widgets/background.h"

namespace reins {
namespace {

class PortStep : public AssistantStep {
 public:
  PortStep(Bench& bench, Role role) : AssistantStep(bench, role) {
    path_->setAccessibleName(tr("Port"));
    path_->setPlaceholderText(tr("Or choose a port above, or type its path"));
    list_->setColumnWidth(0, 60 * kGrid);
    addContent(list_, 1);
    addContent(path_);
    connect(path_, &QLineEdit::textChanged, this, [this] { choose(); });
    connect(list_, &QTreeWidget::itemClicked, this,
            [this](const QTreeWidgetItem* item) { path_->setText(item->text(0)); });
  }

  void begin() override {
    ask(role() == Role::Follower
            ? tr("Find the follower: the arm that does the work, with two fingers. Unplug its USB cable from "
                 "the computer, and plug it in again. Switch its power on too.")
            : tr("Find the leader: the arm that you move by hand, with a handle and a trigger. Unplug its "
                 "USB cable from the computer, and plug it in again. Switch its power on too."));
    path_->setText(arm().port);
    look();
  }

 private:
  void look() {
    constexpr int kLookMs = 200;
    inBackground(this, listUsbPorts, [this](const PortList& ports) {
      if (ports != listed_) compare(ports);
      QTimer::singleShot(kLookMs, this, [this] { look(); });
    });
  }

  void compare(const PortList& ports) {
    const PortList before = listed_.value_or(ports);
    listed_ = ports;
    QList<QStringList> rows;
    QStringList come;
    for (const auto& [path, description] : ports.asKeyValueRange()) {
      rows << QStringList{path, isOtherArms(path) ? otherArmsName() : description};
      if (!before.contains(path)) come << path;
    }
    fill(*list_, rows);
    choose();
    if (come.size() == 1) return path_->setText(come.first());
    if (come.size() > 1)
      return say(tr("Several ports came at once. Unplug only this arm, and plug it in again."));
    for (const auto& [path, description] : before.asKeyValueRange()) {
      if (!ports.contains(path)) say(tr("%1 has gone. Now plug it in again.").arg(path));
    }
  }

  bool isOtherArms(const QString& path) const {
    return bench().has_leader &&
           isSamePort(path, bench()[role() == Role::Leader ? Role::Follower : Role::Leader].port);
  }

  QString otherArmsName() const { return role() == Role::Leader ? tr("the follower") : tr("the leader"); }

  void choose() {
    const QString path = path_->text().trimmed();
    const bool usable = QFileInfo::exists(path) && !QFileInfo(path).isDir() && !isOtherArms(path);
    if (usable && path != arm().port) arm().directions_checked = false;
    arm().port = usable ? path : QString();
    if (usable) {
      say((role() == Role::Leader ? tr("The leader is on %1.") : tr("The follower is on %1.")).arg(path));
    } else if (isOtherArms(path)) {
      say(tr("That is %1. Unplug the other arm.").arg(otherArmsName()), Tone::Fault);
    } else {
      say(path.isEmpty() ? tr("Waiting for a port to come…") : tr("There is no such port."), Tone::Quiet);
    }
    emit planChanged();
    emit done(usable);
  }

  QTreeWidget* list_ = table(tr("Ports"), {tr("Port"), QString()});
  QLineEdit* path_ = new QLineEdit;
  std::optional<PortList> listed_;
};

}  // namespace

AssistantStep* makePortStep(Bench& bench, Role role) { return new PortStep(bench, role); }

}  // namespace reins
