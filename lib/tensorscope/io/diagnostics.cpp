#include <tensorscope/core/job.h>
#include <tensorscope/core/logging.h>
#include <tensorscope/io/diagnostics.h>
#include <tensorscope/quant/decoder.h>

#include <QSslSocket>
#include <QSysInfo>

namespace tensorscope {

namespace {

QString yesOrNo(bool isSo) {
    return isSo ? "yes" : "no";
}

QString instructionSets() {
    QStringList names;
    for (const SimdTarget& target : simdTargets())
        names << fromUtf8(target.name);
    return names.join(' ');
}

} // namespace

Diagnostics gatherDiagnostics(const Environment& environment) {
    const Budget& budget = Budget::ofProcess();
    const QUrl hub = environment.endpoint.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
    Diagnostics diagnostics;
    diagnostics.facts = {
        {"version", TENSORSCOPE_VERSION},
        {"qt", qVersion()},
        {"tls", QSslSocket::sslLibraryVersionString()},
        {"system", QSysInfo::prettyProductName()},
        {"kernel", QSysInfo::kernelType() + ' ' + QSysInfo::kernelVersion()},
        {"processor", QSysInfo::currentCpuArchitecture()},
        {"instruction_sets", instructionSets()},
        {"cores", QString::number(processorCount())},
        {"endpoint", hub.toString()},
        // A proxy's address may hold a password.
        {"own_proxy", yesOrNo(!environment.proxy.isEmpty())},
        {"token", yesOrNo(!environment.token().secret.isEmpty())},
        {"offline", yesOrNo(environment.offline)},
        {"connections", QString::number(budget.connections.size())},
        {"workers", QString::number(budget.workers())},
        {"cache_limit", QString::number(environment.cacheLimit)},
    };
    diagnostics.events = recentEvents();
    return diagnostics;
}

QString Diagnostics::toText() const {
    QString text;
    for (const auto& [name, value] : facts)
        text += name + ": " + printable(value) + '\n';
    if (!events.isEmpty())
        text += '\n' + events.join('\n') + '\n';
    return text;
}

} // namespace tensorscope
