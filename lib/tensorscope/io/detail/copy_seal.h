#pragma once

#include <tensorscope/core/job.h>

namespace tensorscope {

/// What a cached copy was like when it was last known to be right. It lets a later run trust an untouched copy at
/// once, and tell whether a touched one is damaged.
class CopySeal {
public:
    /// `record` is the cache's file that points to `copy`; the seal lies beside it.
    CopySeal(QString record, QString copy, std::string_view identity);

    static QString pathFor(const QString& record) { return record + ".seal"; }

    /// For a copy that was just written and verified.
    void create() const;
    /// Reads the whole copy if it was touched since it was sealed, or if `alwaysReads`. Progress is in bytes.
    Result<bool> isIntact(bool alwaysReads, Job& job) const;

private:
    Result<std::string> digestOfCopy(Job& job) const;
    void store(const std::string& stamp, const std::string& digest) const;

    QString m_record;
    QString m_copy;
    /// Empty if the Hub gave none. A checksum of our own then stands in.
    std::string m_sha256;
};

} // namespace tensorscope
