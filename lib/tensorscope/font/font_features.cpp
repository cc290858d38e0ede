#include <tensorscope/font/font_features.h>

#include <map>

namespace tensorscope {

bool FontFeature::isOnByDefault() const {
    static const QStringList defaults =
        QString(
            // For all scripts.
            "abvm blwm calt ccmp clig curs dist kern liga locl ltra ltrm mark mkmk rand rclt rlig rtla rtlm rvrn "
            // For joining scripts, and Hangul.
            "fin2 fin3 fina init isol med2 medi mset stch ljmo tjmo vjmo "
            // For the scripts of South and South-East Asia.
            "abvf abvs akhn blwf blws cfar cjct half haln nukt pref pres pstf psts rkrf rphf vatu")
            .split(' ');
    return defaults.contains(fromUtf8(tag));
}

QString FontFeature::title() const {
    const int number = fromUtf8(tag).mid(2).toInt();
    if (tag.starts_with("ss") && number > 0)
        return fillIn(Tr::tr("Stylistic set %1"), number);
    if (tag.starts_with("cv") && number > 0)
        return fillIn(Tr::tr("Character variant %1"), number);
    const std::map<std::string, QString> titles = {
        {"c2sc", Tr::tr("Small capitals from capitals")},
        {"calt", Tr::tr("Contextual alternates")},
        {"case", Tr::tr("Forms for capitals")},
        {"dlig", Tr::tr("Discretionary ligatures")},
        {"fina", Tr::tr("Final forms")},
        {"frac", Tr::tr("Fractions")},
        {"init", Tr::tr("Initial forms")},
        {"kern", Tr::tr("Kerning")},
        {"liga", Tr::tr("Ligatures")},
        {"locl", Tr::tr("Local forms")},
        {"mark", Tr::tr("Placing of marks")},
        {"medi", Tr::tr("Medial forms")},
        {"onum", Tr::tr("Old-style figures")},
        {"rlig", Tr::tr("Required ligatures")},
        {"salt", Tr::tr("Stylistic alternates")},
        {"smcp", Tr::tr("Small capitals")},
        {"subs", Tr::tr("Subscript")},
        {"sups", Tr::tr("Superscript")},
        {"tnum", Tr::tr("Tabular figures")},
        {"zero", Tr::tr("Slashed zero")},
    };
    const auto found = titles.find(tag);
    return found == titles.end() ? QString() : found->second;
}

} // namespace tensorscope
