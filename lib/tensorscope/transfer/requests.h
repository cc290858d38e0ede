#pragma once

#include <tensorscope/analysis/selection.h>
#include <tensorscope/model/weight_scales.h>

#include <variant>

// What the user asked for, as plain data that can be saved, queued and turned into a command.

namespace tensorscope {

enum class OutputFormat { Gguf, Raw, Npy, Safetensors };

std::string_view outputFormatName(OutputFormat format);
std::optional<OutputFormat> outputFormatNamed(std::string_view name);

struct GetRequest {
    QString source;
    Selection selection;
    /// If not empty, only these slices of stacked expert tensors.
    NumberSet experts;
    OutputFormat format = OutputFormat::Gguf;
    /// In a GGUF, `trit5` becomes I8 and a `NAME.scale` tensor, rather than F32.
    bool keepTrits = false;
    QString output;
    /// Of the tensors that the format decodes.
    ValueForm form = ValueForm::Real;
};

struct Take {
    QString source;
    std::string pattern;

    bool operator==(const Take&) const = default;
};

struct HybridRequest {
    QString base;
    /// The first that matches a tensor wins.
    std::vector<Take> takes;
    /// Also writes the donors' matching tensors that the base lacks.
    bool addMissing = false;
    /// The largest shard, or zero for one file.
    uint64_t splitBytes = 0;
    QString output;

    bool operator==(const HybridRequest&) const = default;
};

struct MetadataEdit {
    std::string key;
    /// The new value as typed. Empty to remove the key.
    std::optional<std::string> text;

    bool operator==(const MetadataEdit&) const = default;
};

struct EditRequest {
    QString source;
    std::vector<MetadataEdit> edits;
    QString output;
};

struct FetchRequest {
    QString source;
    /// A folder, or empty for the cache.
    QString output;
    /// For progress, where the server gives no size.
    uint64_t sizeHint = 0;
    /// The address of a projector to save with the model. Empty for none.
    QString projector;
};

using Request = std::variant<GetRequest, HybridRequest, EditRequest, FetchRequest>;

const QString& outputOf(const Request& request);
void setOutput(Request& request, const QString& output);
/// The addresses of the models that it reads, each once.
QStringList sourcesOf(const Request& request);
/// As a user would type it: "48G", or plain bytes.
QString exactSize(uint64_t bytes);
/// A command line that does the same. Never holds credentials.
QString commandOf(const Request& request);
/// The flags of a selection, as words.
QStringList selectionArguments(const Selection& selection);
QString commandLine(const QStringList& arguments);

/// The plan file of docs/formats.md. Never holds credentials.
std::string encodeRequest(const Request& request);
/// Refuses, by its name, any field that is unknown or holds what it cannot.
Result<Request> decodeRequest(const Json& json);
Result<Request> loadRequest(const QString& path);

} // namespace tensorscope
