#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include "ui/theme/control_style.h"

// Nothing else refers to the resources, so the linker would leave them out. The macro needs the global scope.
static void linkResources() { Q_INIT_RESOURCE(theme); }

namespace reins {
namespace {

ThemeKind current_kind = ThemeKind::Dark;

class SvgIcon : public QIconEngine {
 public:
  explicit SvgIcon(QByteArray svg) : svg_(std::move(svg)) {}

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
    const QColor colour = mode == QIcon::Disabled ? theme().tint(Tone::Quiet, 0.5F) : theme()[Tone::Text];
    QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap result(size);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    paint(&painter, result.rect(), mode, state);
    return result;
  }

  QIconEngine* clone() const override { return new SvgIcon(svg_); }

 private:
  QByteArray svg_;
};

QFont sized(QFont font, TypeSize size, QFont::Weight weight) {
  constexpr std::array kPixels{11, 13, 20};
  font.setPixelSize(kPixels[indexOf(size)]);
  font.setWeight(weight);
  return font;
}

QPalette paletteOf(const Theme& colours) {
  QPalette palette(colours.tint(Tone::Text, 0.06F), colours.window);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, colours[Tone::Text]);
    palette.setColor(QPalette::Disabled, role, colours.tint(Tone::Quiet, 0.65F));
  }
  palette.setColor(QPalette::Base, colours.well);
  palette.setColor(QPalette::AlternateBase, colours.panel);
  palette.setColor(QPalette::ToolTipBase, colours.panel);
  palette.setColor(QPalette::PlaceholderText, colours[Tone::Quiet]);
  palette.setColor(QPalette::Highlight, colours[Tone::Intent]);
  palette.setColor(QPalette::HighlightedText, colours.well);
  palette.setColor(QPalette::Link, colours[Tone::Intent]);
  return palette;
}

QString styleSheetOf(const Theme& colours) {
  return QString(
             "QFrame#card, QTabWidget::pane { background: %1; border: none; border-radius: 6px; }"
             "QTabBar::tab { color: %3; background: none; padding: 4px 12px; border: none;"
             "  border-bottom: 2px solid transparent; }"
             "QTabBar::tab:hover, QTabBar::tab:focus { color: %2; background: %1; }"
             "QTabBar::tab:selected { color: %2; border-bottom-color: %2; }"
             "QPushButton, QToolButton[worded=true] { background: %7; border: 1px solid %9; border-radius: "
             "4px; }"
             "QPushButton { padding: 4px 12px; } QToolButton[worded=true] { padding: 2px 3px; }"
             "QPushButton:hover, QPushButton:pressed, QToolButton[worded=true]:hover { background: %4; }"
             "QToolButton[worded=true]:checked { color: %8; background: %4; }"
             "QToolButton[worded=true]:focus { border-color: %8; }"
             "QPushButton:disabled, QToolButton[worded=true]:disabled { background: none; border-color: %4; }"
             "QPushButton::menu-indicator, QToolButton[worded=true]::menu-indicator {"
             "  subcontrol-position: right center; subcontrol-origin: padding; left: -4px; }"
             "QLineEdit { border: 1px solid %4; border-radius: 4px; padding: 3px 4px; }"
             "QAbstractSpinBox > QLineEdit, QComboBox > QLineEdit { border: none; padding: 0; }"
             "QPushButton:focus, QPushButton:default:enabled, QLineEdit:focus { border-color: %8; }"
             "QMenuBar { background: %5; border: none; }"
             "QSplitter::handle { background: %5; }"
             "QTreeView, QTextBrowser { background: %1; border: none; }"
             "QHeaderView::section { background: %1; color: %3; border: none; padding: 2px 4px;"
             "  border-bottom: 1px solid %4; }"
             "QLabel[tone=quiet] { color: %3; } QLabel[tone=fault] { color: %6; }"
             "QToolTip { color: %2; background: %1; border: 1px solid %4; padding: 4px; }")
      .arg(colours.panel.name(), colours[Tone::Text].name(), colours[Tone::Quiet].name(), colours.line.name(),
           colours.window.name(), colours[Tone::Fault].name(), colours.tint(Tone::Text, 0.06F).name(),
           colours[Tone::Intent].name(), colours.tint(Tone::Quiet, 0.45F).name());
}

}  // namespace

QColor Theme::tint(Tone tone, float share) const {
  const QColor colour = (*this)[tone];
  return QColor::fromRgbF(std::lerp(panel.redF(), colour.redF(), share),
                          std::lerp(panel.greenF(), colour.greenF(), share),
                          std::lerp(panel.blueF(), colour.blueF(), share));
}

const Theme& themeOf(ThemeKind kind) {
  static const Theme dark{
      ThemeKind::Dark, 0x1C1F24, 0x262A30,
      0x181B1F,        0x3A4049, {0xE6E8EB, 0xA3AAB4, 0x5AA9F0, 0xF2B134, 0xFF7066, 0xC79BF2, 0x6FCF97}};
  static const Theme light{
      ThemeKind::Light, 0xDDE0E4, 0xEEF0F2,
      0xFFFFFF,         0xC3C8CF, {0x1B1F24, 0x545C66, 0x1560A8, 0x8A5A00, 0xB3261E, 0x7440A8, 0x1B6B3A}};
  return kind == ThemeKind::Dark ? dark : light;
}

const Theme& theme() { return themeOf(current_kind); }

void applyTheme(ThemeKind kind) {
  current_kind = kind;
  if (qApp->styleSheet().isEmpty()) QApplication::setStyle(makeControlStyle());
  QApplication::setFont(textFont());
  QApplication::setPalette(paletteOf(theme()));
  qApp->setStyleSheet(styleSheetOf(theme()));
}

// The family is fixed, so that what fits the window here fits it everywhere.
QFont textFont(TypeSize size, QFont::Weight weight) { return sized(QFont("DejaVu Sans"), size, weight); }

QFont digitFont(TypeSize size, QFont::Weight weight) {
  QFont font("DejaVu Sans Mono");
  font.setStyleHint(QFont::Monospace);
  return sized(font, size, weight);
}

QByteArray resourceFile(const QString& name) {
  linkResources();
  QFile file(":/reins/" + name);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QIcon themedIcon(const QString& name) { return QIcon(new SvgIcon(resourceFile(name + ".svg"))); }

QIcon applicationIcon() {
  const QIcon drawn = themedIcon("reins");
  QIcon icon;
  for (const int size : {16, 32, 64, 128}) icon.addPixmap(drawn.pixmap(size));
  return icon;
}

}  // namespace reins
