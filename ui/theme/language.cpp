#include "ui/theme/language.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <QXmlStreamReader>

#include "ui/theme/theme.h"

namespace reins {
namespace {

/// Reads Linguist's file as it is. Compiling it would make every build need Qt's tools, and LLVM with them.
class Translator : public QTranslator {
 public:
  Translator(const QString& code, QObject* parent)
      : QTranslator(parent), texts_(readTranslations(resourceFile("reins_" + code + ".ts"))) {
    // For Qt's own dialogs, where the system has it.
    std::ignore = load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
  }

  QString translate(const char* context, const char* source, const char* disambiguation,
                    int n) const override {
    const QString text = texts_.value(QString::fromUtf8(source));
    return text.isEmpty() ? QTranslator::translate(context, source, disambiguation, n) : text;
  }

  bool isEmpty() const override { return texts_.isEmpty(); }

 private:
  QHash<QString, QString> texts_;
};

}  // namespace

QHash<QString, QString> readTranslations(const QByteArray& ts_file) {
  QHash<QString, QString> texts;
  QString source;
  for (QXmlStreamReader xml(ts_file); !xml.atEnd();) {
    if (xml.readNext() != QXmlStreamReader::StartElement) continue;
    if (xml.name() == u"source") {
      source = xml.readElementText();
    } else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type")) {
      texts.insert(source, xml.readElementText());
    }
  }
  return texts;
}

bool canShow(Language language) {
  return language != Language::Korean || !QFontDatabase::families(QFontDatabase::Korean).isEmpty();
}

void applyLanguage(Language language) {
  delete qApp->findChild<QTranslator*>("reins");
  if (language == Language::System && QLocale::system().uiLanguages().value(0).startsWith("ko")) {
    language = Language::Korean;
  }
  if (language != Language::Korean || !canShow(language)) return;
  auto* translator = new Translator("ko", qApp);
  translator->setObjectName("reins");
  QCoreApplication::installTranslator(translator);
}

}  // namespace reins
