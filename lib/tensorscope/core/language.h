#pragma once

#include <QTranslator>

#include <memory>
#include <vector>

namespace tensorscope {

/// While it lives, texts and numbers are in one language. Needs a QCoreApplication.
class Language {
public:
    /// `code` is one of `available()`, or empty to follow TENSORSCOPE_LANGUAGE and then the system.
    explicit Language(const QString& code);

    /// Codes and their own names.
    static std::vector<std::pair<QString, QString>> available();

private:
    QTranslator m_qt;
    QTranslator m_own;
};

} // namespace tensorscope
