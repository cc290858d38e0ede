#include <tensorscope/core/language.h>

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace tensorscope {

namespace {

/// The most wanted first.
QStringList wantedLanguages(const QString& code) {
    if (!code.isEmpty())
        return {code};
    const QString forced = qEnvironmentVariable("TENSORSCOPE_LANGUAGE");
    if (!forced.isEmpty())
        return {forced};
    return QLocale::system().uiLanguages();
}

/// Regions are ignored, so "de_AT" gets "de".
QString choose(const QString& code) {
    for (const QString& wanted : wantedLanguages(code))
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
