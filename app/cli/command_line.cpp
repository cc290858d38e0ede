#include "cli/command_line.h"

#include "cli/commands.h"
#include "cli/remedies.h"

#include <tensorscope/core/language.h>

#include <algorithm>
#include <ostream>

namespace tensorscope::cli {
namespace {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// In the order of the help.
void addAllCommands(CommandSet& commands) {
    addHeaderCommands(commands);
    addValueCommands(commands);
    addImatrixCommands(commands);
    addCompareCommands(commands);
    addRecipeCommands(commands);
    addFitCommands(commands);
    addTransferCommands(commands);
    addEditCommands(commands);
    addMendCommands(commands);
    addTokenCommands(commands);
    addMixCommands(commands);
    addFontCommands(commands);
    addBrowseCommands(commands);
    addUpkeepCommands(commands);
}

Status parseAndRun(CommandSet& commands, Words words, Context& context, std::ostream& out) {
    TS_ASSIGN(const CommandSet::Command command, commands.parse(std::move(words), out));
    if (!command)
        return {};
    try {
        TS_TRY(context.applyCommonOptions());
        TS_TRY(command(context));
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    } catch (const std::system_error&) {
        return outOfResources();
    }
    if (!out.flush())
        return fail(ErrorCode::Disk, Tr::tr("The output stream could not be written."));
    return {};
}

} // namespace

int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err, bool showProgress) {
    const Settings settings = Settings::load();
    // Scripts read the messages inside JSON, so those stay English. The help is translated as it is declared, so this
    // cannot wait for the parser.
    const bool wantsJson = std::find(arguments.begin(), arguments.end(), "--json") != arguments.end();
    const Language language(wantsJson ? "en" : settings.language);

    CommandSet commands;
    addAllCommands(commands);
    Context context(commands.common(), settings, out, err, showProgress);
    const Status status = parseAndRun(commands, std::move(arguments), context, out);
    if (status)
        return context.failed() ? Failed : Done;
    context.report(Severity::Error, explain(status.error()));
    return status.error().code == ErrorCode::Usage ? WrongUsage : Failed;
}

} // namespace tensorscope::cli
