#pragma once

#include <tensorscope/analysis/comparison.h>
#include <tensorscope/model/vocabulary.h>

// What differs between two headers, in lines that a person reads.

namespace tensorscope {

struct ChangeLine {
    static constexpr char heading = '#';

    /// '-' for what only A has, '+' for what only B has, '~' for what changes, ' ' for what stays, or `heading`.
    char mark = ' ';
    /// One printable line.
    QString text;

    /// With its mark before it.
    QString marked() const;
};

/// The ids at which the two differ in text, type or score, or which only one has.
std::vector<TokenId> changedTokens(const Vocabulary& a, const Vocabulary& b);

/// Words the changes of one pair of models.
class MetadataDiff {
public:
    MetadataDiff(const Metadata& a, const Metadata& b) : m_a(a), m_b(b) {}

    /// "before → after" for a value of one line, where a special token shows its text. Empty for one that has `lines`.
    QString summary(const MetadataChange& change) const;
    /// The vocabulary's arrays by token, the merges by rule, and a text or template by line, with `context` unchanged
    /// lines around each change. Any other value is one line for each side. A last line counts what is past `most`.
    std::vector<ChangeLine> lines(const MetadataChange& change, size_t most, size_t context) const;

private:
    bool hasTokens(const MetadataChange& change) const;

    Vocabulary m_a;
    Vocabulary m_b;
};

/// Each changed key under a heading, and long texts last.
std::vector<ChangeLine> describeMetadataChanges(const Checkpoint& a, const Checkpoint& b);
/// The tensor's type, and its shape if that of `other` differs.
QString typeAndShapeOf(const Tensor& tensor, const Tensor& other);
/// The tensors whose type or shape changes, and those that come or go.
std::vector<ChangeLine> describeTensorChanges(const Checkpoint& a, const Checkpoint& b);

} // namespace tensorscope
