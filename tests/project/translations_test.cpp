#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

#include "tests/support/data.h"
#include "tests/support/programs.h"

using namespace logodds;
using namespace logodds::test;

namespace {

struct TranslatedText {
  QString source;
  QString translation;
  QString state;  ///< empty, "unfinished", "vanished" or "obsolete"
};

std::vector<TranslatedText> readTranslations(const Path& file) {
  std::vector<TranslatedText> texts;
  QXmlStreamReader xml(QByteArray::fromStdString(readFile(file)));
  while (!xml.atEnd()) {
    if (xml.readNext() != QXmlStreamReader::StartElement) continue;
    if (xml.name() == u"source") {
      texts.push_back({.source = xml.readElementText()});
    } else if (xml.name() == u"translation") {
      texts.back().state = xml.attributes().value("type").toString();
      texts.back().translation = xml.readElementText();
    }
  }
  if (xml.hasError()) throw std::runtime_error(xml.errorString().toStdString());
  return texts;
}

/// What a translation must keep, in any order: placeholders, tags, entities, file patterns, line breaks, the
/// window title's [*], and the sign of an accelerator.
QStringList fixedParts(const QString& text) {
  static const QRegularExpression part("%L?[1-9]|</?\\w[^<>]*>|&\\w+;|&(?=\\w)|\\*\\.\\w+|;;|\\[\\*\\]|\n",
                                       QRegularExpression::UseUnicodePropertiesOption);
  QStringList parts;
  for (const auto& match : part.globalMatch(text)) parts << match.captured();
  parts.sort();
  return parts;
}

/// Empty if there is nothing wrong.
QString faultOf(const TranslatedText& text) {
  if (!text.state.isEmpty() && text.state != "unfinished") return "obsolete";
  if (text.translation.trimmed().isEmpty()) return "untranslated";
  if (text.state == "unfinished") return "unfinished";
  if (fixedParts(text.source) != fixedParts(text.translation)) return "placeholders or markup differ";
  return {};
}

/// The string literals of C++ code that read like words for people, and are not marked for translation.
/// What goes to the terminal stays English, what follows `name +`, `id +` or `page +` is part of an object
/// name, and what follows `==` is not shown.
QStringList unmarkedWords(const QString& code) {
  static const QString literal = "\"(?:\\\\.|[^\"\\\\\n])*\"";
  static const QRegularExpression token(
      QStringLiteral("//.*|#include.*|'(?:\\\\.|[^'\\\\])'|"
                     "\\b(?:tr|translate|QT_TR_NOOP|QT_TRANSLATE_NOOP)\\((?:[\\s,]*%1)+|"
                     "(?:\\bstderr,|\\b(?:name|id|page) \\+|==)\\s*%1|(%1)")
          .arg(literal));
  static const QRegularExpression markup("<[^>]*>?|^[^<]*>|\\{[^}]*\\}?|^[^{]*\\}|\\w+=|[\\w-]+:[^ ][^;]*");
  static const QRegularExpression words("^[ &]*[A-Z][a-z]+([ .:?…]|$)|[a-z]{2} [a-z]{2}|%[1-9] [a-z]{2}");
  static const QStringList names{"Fusion",    "Snakefile",       "English",     "Roboto",          "Arial",
                                 "Helvetica", "Liberation Sans", "Nimbus Sans", "Noto Sans CJK SC"};
  QStringList found;
  for (const auto& match : token.globalMatch(code)) {
    if (match.capturedLength(1) == 0) continue;
    const QString text = match.captured(1).sliced(1).chopped(1);
    if (!names.contains(text) && QString(text).remove(markup).contains(words)) found << text;
  }
  return found;
}

}  // namespace

class TranslationsTest : public QObject {
  Q_OBJECT

  const QStringList files_ = QDir(sourcePath("translations")).entryList({"*.ts"});
  Scratch copies_;
  Outcome update_;

 private slots:
  // As the target update_translations does, but on copies, and keeping obsolete entries so that they show.
  void initTestCase() {
    const QString lupdate = QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate";
    Words command{lupdate.toStdString(),
                  "-I",
                  ".",
                  "-extensions",
                  "cpp,h",
                  "-tr-function-alias",
                  "Q_DECLARE_TR_FUNCTIONS+=LOGODDS_DECLARE_TR_FUNCTIONS",
                  "app/gui",
                  "core",
                  "ui",
                  "-ts"};
    for (const QString& file : files_)
      command.push_back(
          copies_.write(file.toStdString(), readFile(sourcePath("translations") / file.toStdString())));
    update_ = run(command, sourcePath({}));
    QVERIFY2(update_.status == 0, qPrintable(lupdate + " failed: " + update_.err.c_str()));
  }

  void everyTextIsTranslated_data() {
    QTest::addColumn<QString>("file");
    for (const QString& file : files_) QTest::newRow(qPrintable(file)) << file;
  }
  void everyTextIsTranslated() {
    QFETCH(QString, file);
    const std::vector<TranslatedText> texts = readTranslations(copies_.path(file.toStdString()));
    QVERIFY(texts.size() > 1000);
    QStringList faults;
    for (const TranslatedText& text : texts)
      if (const QString fault = faultOf(text); !fault.isEmpty()) faults << fault + ": " + text.source;
    QVERIFY2(faults.isEmpty(), qPrintable(QStringLiteral("%1 faults; see docs/architecture.md\n%2")
                                              .arg(faults.size())
                                              .arg(faults.join('\n'))));
  }

  // Such a class would look its text up under its base's name, and so stay English.
  void everyClassThatTranslatesHasItsOwnContext() {
    QVERIFY2(
        !QString::fromStdString(update_.err).contains(QRegularExpression("lacks Q_OBJECT|without context")),
        update_.err.c_str());
  }

  void noTextOfTheWindowBypassesTranslation() {
    QStringList faults;
    int files = 0;
    for (QDirIterator next(QDir(sourcePath("ui")).path(), {"*.cpp", "*.h"}, QDir::Files,
                           QDirIterator::Subdirectories);
         next.hasNext(); ++files)
      for (const QString& text : unmarkedWords(QString::fromStdString(readFile(next.next().toStdString()))))
        faults << next.fileName() + ": " + text;
    QVERIFY(files > 100);
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
  }

  void theChecksFindFaults() {
    QCOMPARE(faultOf({"&Open %1 of <b>%2</b>", "<b>%2</b>: %1 &öffnen", ""}), "");
    QCOMPARE(faultOf({"Open", "", "unfinished"}), "untranslated");
    QCOMPARE(faultOf({"Open", "Öffnen", "unfinished"}), "unfinished");
    QCOMPARE(faultOf({"Open", "Öffnen", "vanished"}), "obsolete");
    for (const char* wrong : {"&Zeile <b>%2</b>", "&Zeile <b>%1", "Zeile <b>%1</b>"})
      QCOMPARE(faultOf({"&Row <b>%1</b>", wrong, ""}), "placeholders or markup differ");
    QCOMPARE(unmarkedWords(
                 "f(tr(\"Run it \" \"now\"), \"runButton\", \"Stop\", \"<b>no hits</b>\", \"%1 rows\");"),
             QStringList({"Stop", "<b>no hits</b>", "%1 rows"}));
  }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "translations_test.moc"
