#pragma once

#include <tensorscope/analysis/tables.h>
#include <tensorscope/planning/memory/fit_survey.h>

namespace tensorscope {

/// A row for each pool, or without a machine for each device.
Table memoryTable(const Fit& fit);
/// "For 24 GiB CUDA, 128 GiB RAM, with a context of 16,384 in f16."
QString describePlan(const Machine& machine, const QString& contexts);
/// "21% of the weights on the GPU. A token reads 9.3 GiB from RAM."
QString describeReading(const Fit& fit);
/// "Longest context: 131,072, or 20,480 on the GPU alone." Empty if none fits.
QString describeLimits(const ContextLimits& limits);

/// The columns that say how a listed model fits. All but the first hold numbers.
QStringList listedFitTitles();
/// A figure from scaling is marked as approximate.
QStringList listedFitCells(const ListedFit& listed);
/// Names and sizes, and those columns.
Table surveyTable(const std::vector<ListedFit>& fits);

} // namespace tensorscope
