#pragma once

#include "gui/document/document.h"

// What a tab does off the GUI thread. These block.
namespace tensorscope::gui {

/// What an address led to.
struct LoadedSource {
    /// Null where the catalog leaves a choice.
    OpenModelPtr model;
    /// Where that model is.
    Location file;
    /// Null where the address names a file.
    CatalogPtr catalog;

    /// Opens it again, and holds no credentials.
    QString address() const;
};

Result<LoadedSource> loadSource(const Storage& storage, const QString& address, const std::stop_token& stop);

/// The source's catalog with what is on the disk and in the cache by now. A model without one gets its neighbours.
Result<Catalog> currentCatalogOf(const Storage& storage, const LoadedSource& source, const std::stop_token& stop);

/// Whether both were read from the same version of the same files.
bool isSameVersion(const Checkpoint& a, const Checkpoint& b);

} // namespace tensorscope::gui
