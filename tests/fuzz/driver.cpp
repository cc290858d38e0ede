// One libFuzzer program for all readers. TENSORSCOPE_READER picks the reader; TENSORSCOPE_SEEDS is a folder to seed.
#include "fuzz/readers.h"

#include <tensorscope/io/local_file.h>

namespace {

tensorscope::test::Reader reader = nullptr;

}

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    using namespace tensorscope;
    const QByteArray name = qgetenv("TENSORSCOPE_READER");
    reader = test::readers().at(name);
    const QString folder = qEnvironmentVariable("TENSORSCOPE_SEEDS");
    if (folder.isEmpty())
        return 0;
    int number = 0;
    for (const QByteArray& seed : test::seedsFor(name)) {
        ++number;
        if (!writeWholeFile(fillIn("%1/seed-%2", folder, number), viewOf(seed), Existing::Replace))
            std::abort();
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    reader(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    return 0;
}
