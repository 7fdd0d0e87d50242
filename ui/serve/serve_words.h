#pragma once

#include <QCoreApplication>

#include "core/serve/library.h"

namespace reins {

class ServeWords {
  Q_DECLARE_TR_FUNCTIONS(ServeWords)

 public:
  static QString kind(ServeKind kind);
  static QString group(SpinGroup group);
  static QString result(ServeResult result);

  /// What the law asks for, as a line of a checklist.
  static QString demand(ServeFault fault);
  static QString speedAndSpin(const Ball& ball);
  static QString place(const Ball& ball);
};

}  // namespace reins
