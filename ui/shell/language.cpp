#include "ui/shell/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <mutex>

namespace logodds {
namespace {

constexpr const char* kTranslationFolder = ":/translations";

/// Jobs translate too, and Qt 6.12's translator gives nothing to a thread that finds it in use.
class SharedTranslator : public QTranslator {
 public:
  using QTranslator::QTranslator;

  QString translate(const char* context, const char* source, const char* comment, int count) const override {
    const std::scoped_lock lock(mutex_);
    return QTranslator::translate(context, source, comment, count);
  }

 private:
  mutable std::mutex mutex_;
};

/// The first of the user's languages that the window speaks.
QString systemLanguageCode() {
  const QStringList codes = languageCodes();
  for (const QString& wanted : QLocale::system().uiLanguages())
    for (const QString& code : codes)
      if (QLocale(code).language() == QLocale(wanted).language()) return code;
  return codes.first();
}

}  // namespace

QStringList languageCodes() {
  QStringList codes{"en"};
  for (const QFileInfo& file : QDir(kTranslationFolder).entryInfoList({"*.qm"}))
    codes << file.baseName().section('_', 1);
  return codes;
}

QString languageName(const QString& code) {
  return code == "en" ? QStringLiteral("English") : QLocale(code).nativeLanguageName();
}

void applyLanguage(const QString& code) {
  const QString spoken = code.isEmpty() ? systemLanguageCode() : code;
  QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale(code));
  qDeleteAll(qApp->findChildren<QTranslator*>());
  const auto install = [](const QString& name, const QString& folder) {
    auto* translator = new SharedTranslator(qApp);
    if (translator->load(name, folder)) QCoreApplication::installTranslator(translator);
  };
  install("qtbase_" + spoken, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
  install("logodds_" + spoken, kTranslationFolder);
}

}  // namespace logodds
