#include <tensorscope/formats/open_model.h>

#include <iostream>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const auto model = tensorscope::openModel(tensorscope::Storage(), QCoreApplication::arguments().value(1));
    if (!model)
        qFatal("%s", qPrintable(model.error().describe()));
    for (const tensorscope::Tensor& tensor : (*model)->tensors)
        std::cout << tensor.name << ' ' << tensor.typeName() << '\n';
}
