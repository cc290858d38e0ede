#include <tensorscope/mending/file_state.h>

namespace tensorscope {

std::string_view fileStateName(FileState state) {
    switch (state) {
    case FileState::Matches: return "matches";
    case FileState::Missing: return "missing";
    case FileState::Damaged: return "damaged";
    case FileState::Outdated: return "outdated";
    case FileState::Edited: return "edited";
    case FileState::Differs: return "differs";
    case FileState::Unknown: break;
    }
    return "unknown";
}

QString fileStateTitle(FileState state) {
    switch (state) {
    case FileState::Matches: return Tr::tr("As published");
    case FileState::Missing: return Tr::tr("Missing");
    case FileState::Damaged: return Tr::tr("Damaged");
    case FileState::Outdated: return Tr::tr("Older revision");
    case FileState::Edited: return Tr::tr("Edited");
    case FileState::Differs: return Tr::tr("Differs");
    case FileState::Unknown: break;
    }
    return Tr::tr("No published hash");
}

} // namespace tensorscope
