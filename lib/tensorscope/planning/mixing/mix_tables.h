// A mix in words and tables, for both programs.
#pragma once

#include <tensorscope/analysis/tables.h>
#include <tensorscope/planning/memory/fit.h>
#include <tensorscope/planning/mixing/mixer.h>

namespace tensorscope {

/// How many tensors and bytes each source supplies, and whether they are on this disk.
Table supplyTable(const Mix& mix);
/// The mix among the published files, by size.
Table harmTable(const Mixer& mixer, const MixPoint& mix);

/// Two significant digits, which is more than an estimate holds.
QString formatHarm(double harm);
/// The mix's estimated harm beside that of the best published file that is no larger.
QString describeGain(const Mixer& mixer, const MixPoint& mix);
/// "model-mix-4.25bpw.gguf" for "model-Q4_K_M", as the base's label would mislead.
QString mixFileName(const QString& baseName, double bitsPerWeight);
/// Which imatrix weights the sample, or that none does.
QString describeImatrixOf(const MixSources& sources);
/// What the estimates rest on without a sample.
QString describeUnsampled();
/// "Fits on the GPU: 24 GiB CUDA, 64 GiB RAM, at a context of 16,384."
QString describeFit(const Fit& fit, const Machine& machine);

} // namespace tensorscope
