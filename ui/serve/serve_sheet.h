#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "core/serve/serve.h"
#include "ui/theme/theme.h"

namespace reins {

/// A serve's figures, and the checklist of the laws.
class ServeSheet : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(ServeSheet)

 public:
  ServeSheet();
  void setServe(const Serve& serve);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  struct Row {
    QString left, right;
    Tone tone = Tone::Text;
  };

  void addBall(const QString& place, const Ball& ball);

  std::vector<Row> figures_, laws_;
  QString verdict_;
  Tone verdict_tone_ = Tone::Quiet;
};

}  // namespace reins
