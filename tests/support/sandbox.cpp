#include "support/sandbox.h"

#include "cli/command_line.h"

#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/io/local_file.h>

#include <sstream>

namespace tensorscope::test {

Sandbox::Sandbox(const QString& endpoint) {
    for (const char* variable :
         {"HF_TOKEN", "HUGGING_FACE_HUB_TOKEN", "HF_TOKEN_PATH", "HF_HOME", "HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE",
          "HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE", "HF_HUB_DISABLE_IMPLICIT_TOKEN", "LLAMA_CACHE", "LMSTUDIO_HOME",
          "TENSORSCOPE_CACHE_LIMIT", "HF_HUB_ETAG_TIMEOUT", "HF_HUB_DOWNLOAD_TIMEOUT", "SSL_CERT_FILE", "SSL_CERT_DIR"})
        qunsetenv(variable);
    for (const char* variable : {"http_proxy", "https_proxy", "all_proxy", "no_proxy"}) {
        qunsetenv(variable);
        qunsetenv(QByteArray(variable).toUpper());
    }
    for (const auto& [variable, folder] : {std::pair("HOME", "home"),
                                           {"USERPROFILE", "home"},
                                           {"LOCALAPPDATA", "cache"},
                                           {"XDG_CACHE_HOME", "cache"},
                                           {"XDG_CONFIG_HOME", "config"},
                                           {"XDG_DATA_HOME", "data"},
                                           {"OLLAMA_MODELS", "ollama"}})
        qputenv(variable, QFile::encodeName(path(folder)));
    // Commands are then written for the same shell on every system.
    qputenv("SHELL", "sh");
    qputenv("MSYSTEM", "UCRT64");
    qputenv("HF_ENDPOINT", endpoint.toUtf8());
    // The budget outlives a test, and an earlier one may have narrowed it.
    Budget::ofProcess().setNetworkLimits({});
}

QString Sandbox::write(const QString& name, const QByteArray& bytes) const {
    must(writeWholeFile(path(name), viewOf(bytes), Existing::Replace));
    return path(name);
}

QByteArray Sandbox::read(const QString& name) const {
    return readWholeFile(path(name)).value_or("unreadable");
}

void Sandbox::overwrite(const QString& name, qint64 offset, const QByteArray& bytes) const {
    const platform::File file = must(platform::File::open(path(name), platform::File::Mode::Update));
    must(file.write(offset, bytesOf(viewOf(bytes))));
}

void Sandbox::link(const QString& target, const QString& name) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    must(platform::makeLink(target, path(name)));
}

QStringList Sandbox::list(const QString& folder) const {
    return QDir(path(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

Environment Sandbox::environment() {
    Environment environment = Environment::fromSystem();
    environment.firstRetryDelay = std::chrono::milliseconds(1);
    return environment;
}

CommandResult Sandbox::run(const QStringList& arguments) {
    std::vector<std::string> words;
    for (const QString& word : arguments)
        words.push_back(word.toStdString());
    std::ostringstream out;
    std::ostringstream err;
    const int status = cli::run(words, out, err);
    return {.status = status, .out = QString::fromStdString(out.str()), .err = QString::fromStdString(err.str())};
}

CheckpointPtr modelOf(const QByteArray& file) {
    return must(openModel(memorySource(file)));
}

QByteArray storedBytesOf(const Checkpoint& model, std::string_view name) {
    const Tensor& tensor = model.tensors.at(TensorLookup(model).find(name).value());
    return must(model.shards[tensor.shard].source->readBytes(model.fileOffset(tensor), tensor.extent, {}));
}

std::vector<float> valuesOf(const Checkpoint& model, std::string_view name) {
    const TensorIndex index = TensorLookup(model).find(name).value();
    std::vector<float> values(model.tensors[index].elements);
    must(must(TensorReader::open(model, index)).read(0, values));
    return values;
}

QString problemsOf(const std::vector<Problem>& problems) {
    QString text;
    for (const Problem& problem : problems)
        text += fillIn("%1: %2\n", severityName(problem.severity), problem.message);
    return text;
}

QString kindsOf(const std::vector<Problem>& problems) {
    QStringList kinds;
    for (const Problem& problem : problems)
        kinds << fromUtf8(problemKindName(problem.kind));
    return kinds.join(' ');
}

QString programPath(const QString& name) {
    return QCoreApplication::applicationDirPath() + '/' + name + (isWindows ? ".exe" : "");
}

bool hasSymbolicLinks() {
    const QTemporaryDir folder;
    const QString link = folder.filePath("link");
    return platform::makeLink("nothing", link) && QFileInfo(link).isSymLink();
}

} // namespace tensorscope::test
