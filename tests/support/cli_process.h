#pragma once

#include <QProcess>

namespace tensorscope::test {

/// Starts the command line in such a way that it may be killed at any moment.
void startCli(QProcess& process, const QStringList& arguments);

} // namespace tensorscope::test
