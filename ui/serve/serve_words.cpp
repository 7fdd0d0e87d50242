#include "ui/serve/serve_words.h"

#include "ui/theme/painting.h"

namespace reins {
namespace {

template <class Enum, std::size_t Count>
QString pick(Enum value, const std::array<QString, Count>& words) {
  static_assert(Count == kCountOf<Enum>);
  return words[indexOf(value)];
}

}  // namespace

QString ServeWords::kind(ServeKind kind) {
  return pick(kind, std::array{tr("Topspin"), tr("Backspin"), tr("Sidespin"), tr("Speed"), tr("Placement")});
}

QString ServeWords::group(SpinGroup group) {
  return pick(group, std::array{tr("Flat"), tr("Top"), tr("Back"), tr("Left"), tr("Right")});
}

QString ServeWords::result(ServeResult result) {
  return pick(result, std::array{tr("Ace"), tr("Won"), tr("Lost"), tr("Fault")});
}

QString ServeWords::demand(ServeFault fault) {
  return pick(fault, std::array{tr("Starts at rest"), tr("Tossed near vertically"), tr("Tossed without spin"),
                                tr("Rises 16 cm"), tr("Touches nothing"), tr("Is hit"), tr("Hit as it falls"),
                                tr("Stays above the table"), tr("Stays behind the end line"),
                                tr("Stays in view"), tr("Hit once"), tr("Bounces on the table"),
                                tr("First on the server's side"), tr("In the server's right half"),
                                tr("Passes the net"), tr("Then on the far side"), tr("Lands on the table"),
                                tr("In the receiver's right half"), tr("Does not touch the net")});
}

QString ServeWords::place(const Ball& ball) {
  return quantityText(ball.position.x, 2, "") + ", " + quantityText(ball.position.y, 2, "m");
}

QString ServeWords::speedAndSpin(const Ball& ball) {
  return QString("%1, %2").arg(quantityText(norm(ball.velocity), 1, "m/s"),
                               quantityText(norm(ball.spin), 0, "rad/s"));
}

}  // namespace reins
