#include "ui/setup/port_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QIntValidator>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "ui/setup/port_list.h"
#include "ui/theme/controls.h"
#include "ui/widgets/dialogs.h"

namespace reins {

PortDialog::PortDialog(const PortChoice& current, int profile_baud, QWidget* parent)
    : QDialog(parent), port_(new PortBox({{tr("Built-in simulator"), ""}})), baud_(new QComboBox) {
  setWindowTitle(tr("Connect"));
  setMinimumWidth(60 * kGrid);
  port_->list(QString::fromStdString(current.path));

  baud_->setEditable(true);
  baud_->addItems({"57600", "115200", "230400", "460800", "921600", "1000000", "2000000", "4000000"});
  baud_->setValidator(new QIntValidator(1200, 12'000'000, this));
  baud_->setCurrentText(QString::number(current.baud > 0 ? current.baud : profile_baud));

  const DialogButtons buttons = dialogButtons(*this, tr("Connect"));
  connect(buttons.box->addButton(tr("List again"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
          [this] { port_->list(chosenOrTyped(*port_)); });
  const auto check = [this, accept = buttons.accept] {
    setUnavailable(*accept, port_->currentText().trimmed().isEmpty() ? tr("Choose a port, or type its path.")
                            : baud_->lineEdit()->hasAcceptableInput()
                                ? QString()
                                : tr("The baud rate must be from 1200 to 12000000."));
  };
  connect(port_, &QComboBox::currentTextChanged, this, check);
  connect(baud_, &QComboBox::currentTextChanged, this, check);

  auto* form = new QFormLayout(this);
  form->addRow(tr("&Port"), port_);
  form->addRow(tr("&Baud"), baud_);
  form->addRow(plainLabel(tr("Choose a listed port, or type a path such as /dev/ttyUSB0. A real arm needs a "
                             "hardwired emergency stop within reach."),
                          Tone::Quiet));
  form->addRow(buttons.box);
  port_->lineEdit()->selectAll();
}

PortChoice PortDialog::choice() const {
  const QString path = chosenOrTyped(*port_);
  if (path.isEmpty()) return {};
  return {path.toStdString(), baud_->locale().toInt(baud_->currentText())};
}

}  // namespace reins
