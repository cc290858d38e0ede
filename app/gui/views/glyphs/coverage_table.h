#pragma once

#include "gui/widgets/rows_model.h"

#include <tensorscope/font/font_coverage.h>

#include <QTableView>

namespace tensorscope::gui {

/// How much of each Unicode block a font covers.
class CoverageTable : public QTableView {
    Q_OBJECT

public:
    CoverageTable();
    void setBlocks(const std::vector<BlockCoverage>& blocks);

signals:
    void picked(int block);

private:
    std::vector<BlockCoverage> m_blocks;
    RowsModel m_model;
};

} // namespace tensorscope::gui
