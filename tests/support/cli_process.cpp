#include "support/cli_process.h"

#include "support/sandbox.h"

namespace tensorscope::test {

void startCli(QProcess& process, const QStringList& arguments) {
#ifdef _WIN32
    // Wine never ends the console of a program that is killed as it starts, and ctest would wait for its pipe.
    constexpr unsigned long detachedProcess = 0x8;
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* creation) { creation->flags |= detachedProcess; });
#endif
    process.start(programPath("tensorscope-cli"), arguments);
}

} // namespace tensorscope::test
