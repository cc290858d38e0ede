#pragma once

#include <tensorscope/io/platform.h>

#include <vector>

namespace tensorscope {

/// For arrays of many megabytes that are filled right away. Zeroing them first, and faulting them in by small pages,
/// would take longer than decoding into them.
template <class T>
struct BulkAllocator : std::allocator<T> {
    T* allocate(size_t count) {
        T* memory = std::allocator<T>::allocate(count);
        platform::preferHugePages(memory, count * sizeof(T));
        return memory;
    }

    template <class U>
    struct rebind {
        using other = BulkAllocator<U>;
    };

    void construct(T* /*element*/) {}

    void construct(T* element, const T& value) { *element = value; }
};

/// New elements are not initialized.
template <class T>
using BulkArray = std::vector<T, BulkAllocator<T>>;

} // namespace tensorscope
