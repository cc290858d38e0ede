#include <tensorscope/core/language.h>

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace tensorscope {

namespace {

QString choose(const QString& code) {
    const QString forced = code.isEmpty() ? qEnvironmentVariable("TENSORSCOPE_LANGUAGE") : code;
    for (const QString& wanted : forced.isEmpty() ? QLocale::system().uiLanguages() : QStringList(forced))
        for (const auto& [candidate, name] : Language::available())
            if (QLocale(wanted).language() == QLocale(candidate).language())
                return candidate;
    return "en";
}

} // namespace

std::vector<std::pair<QString, QString>> Language::available() {
    return {{"en", "English"}, {"de", "Deutsch"}, {"ja", "日本語"}, {"zh_CN", "简体中文"}};
}

Language::Language(const QString& code) {
    const QString chosen = choose(code);
    QLocale::setDefault(QLocale(chosen));
    if (m_qt.load("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(":/translations/tensorscope_" + chosen))
        QCoreApplication::installTranslator(&m_own);
}

} // namespace tensorscope
