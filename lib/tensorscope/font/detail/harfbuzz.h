#pragma once

#include <QByteArray>

#include <hb-ot.h>

#include <hb-cplusplus.hh>
#include <string>

namespace tensorscope {

inline hb_tag_t harfbuzzTag(std::string_view tag) {
    return hb_tag_from_string(tag.data(), int(tag.size()));
}

/// It shares the bytes, and keeps them alive.
inline hb::unique_ptr<hb_blob_t> blobOf(const QByteArray& bytes) {
    auto* kept = new QByteArray(bytes);
    const auto release = [](void* held) { delete static_cast<QByteArray*>(held); };
    return hb::unique_ptr<hb_blob_t>(
        hb_blob_create(kept->constData(), unsigned(kept->size()), HB_MEMORY_MODE_READONLY, kept, release));
}

/// Takes over the caller's reference.
inline QByteArray bytesOfBlob(hb_blob_t* blob) {
    const hb::unique_ptr<hb_blob_t> owned(blob);
    unsigned length = 0;
    const char* data = hb_blob_get_data(blob, &length);
    return {data, qsizetype(length)};
}

} // namespace tensorscope
