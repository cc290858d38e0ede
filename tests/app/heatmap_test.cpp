#include "gui/views/compare/comparison_pictures.h"
#include "gui/widgets/heatmap/heatmap_view.h"
#include "gui/widgets/type_colours.h"
#include "support/sandbox.h"
#include "support/shaped_models.h"

#include <tensorscope/analysis/flow_grid.h>

#include <QScrollBar>

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

/// Where a heatmap puts things, and what it draws there.
class HeatmapTest : public QObject {
    Q_OBJECT

    /// What a window of 1280 by 720 leaves to the heatmap, below its legend.
    static constexpr QSize smallRoom{1040, 440};

    const Theme m_theme{themePalette(false)};

    HeatmapScene typesOf(const CheckpointPtr& model) const {
        return sceneOf(model, std::make_shared<const ModelGrid>(flowGridOf(*model)), colourByType(model, m_theme),
                       m_theme);
    }

    static HeatmapLayout layoutOf(const HeatmapScene& scene, QSize room) {
        return {scene, HeatmapFigures(scene), room, PosterStyle::font()};
    }

    static int heightOf(const HeatmapLayout& layout, const QString& label) {
        const auto found = std::ranges::find(layout.rows, label, [](const auto& row) { return row.row->label; });
        return found == layout.rows.end() ? 0 : found->height;
    }

    static TensorIndex indexOf(const Checkpoint& model, std::string_view name) {
        return TensorLookup(model).find(name).value_or(0);
    }

    static void show(HeatmapView& view, const HeatmapScene& scene, QSize size) {
        view.setScene(scene);
        view.resize(size);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
    }

private slots:

    void eightyLayersFitASmallWindowAndEveryRowHasItsName() {
        const HeatmapScene scene = typesOf(shapedMoe(80).open());
        const HeatmapLayout layout = layoutOf(scene, smallRoom);
        QCOMPARE(layout.size.boundedTo(smallRoom), layout.size);
        for (const HeatmapLayout::Row& row : layout.rows)
            QVERIFY2(row.height >= layout.font.pixelSize(), qPrintable(row.row->label));
    }

    void roomFollowsBytes() {
        HeatmapScene scene = typesOf(shapedMoe(80).open());
        HeatmapLayout layout = layoutOf(scene, smallRoom);
        QVERIFY(3 * heightOf(layout, "ffn_up_exps") > smallRoom.height() * 2 / 5);
        QVERIFY(heightOf(layout, "ffn_up_exps") > 4 * heightOf(layout, "attn_output"));
        scene.sizedByBytes = false;
        layout = layoutOf(scene, smallRoom);
        QCOMPARE(heightOf(layout, "ffn_up_exps"), heightOf(layout, "attn_output"));
    }

    void expertsThatAreStoredOneByOneShareARow() {
        ShapedModel model;
        for (int layer = 0; layer < 12; ++layer)
            for (int expert = 0; expert < 64; ++expert)
                for (const char* role : {"gate_proj", "up_proj", "down_proj"})
                    model.add(fillIn("model.layers.%1.mlp.experts.%2.%3.weight", layer, expert, role), {256, 256},
                              "F16");
        const HeatmapScene scene = typesOf(model.open());
        const HeatmapLayout layout = layoutOf(scene, smallRoom);
        QCOMPARE(layout.rows.size(), 3);
        QCOMPARE(layout.size.boundedTo(smallRoom), layout.size);
    }

    void theFiguresAreThoseOfRowsAndLayers() {
        const HeatmapScene scene = typesOf(ShapedModel()
                                               .add("blk.0.ffn_up.weight", {256, 300}, "Q4_K")
                                               .add("blk.0.ffn_down.weight", {256, 100}, "Q8_0")
                                               .add("blk.1.ffn_up.weight", {256, 300}, "Q8_0")
                                               .open());
        const HeatmapFigures figures(scene);
        const ModelGrid::Band& band = scene.grid->bands.front();
        QCOMPARE(figures.of(band.rows.front()).bitsPerWeight(), 6.5);
        QCOMPARE(figures.layersOf(band)[0].bitsPerWeight(), 5.5);
        QCOMPARE(figures.layersOf(band)[1].bitsPerWeight(), 8.5);
    }

    void aClickOpensTheFoldAndSelectsNothing() {
        const CheckpointPtr model = shapedMoe(8).open();
        TensorSelection selection;
        selection.reset(model->tensors.size());
        HeatmapView view(selection);
        show(view, typesOf(model), {1040, 800});
        const TensorIndex norm = indexOf(*model, "blk.3.attn_norm.weight");
        const TensorIndex bias = indexOf(*model, "blk.3.exp_probs_b.bias");
        QCOMPARE(view.cellRect(norm), view.cellRect(bias));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cellRect(norm).center());
        QVERIFY(view.showsMinorRows());
        QVERIFY(selection.tensors().empty());
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cellRect(bias).center());
        QCOMPARE(selection.tensors(), TensorIndices{bias});
        QTest::keyClick(&view, Qt::Key_Minus);
        QVERIFY(!view.showsMinorRows());
    }

    void labelsStayInViewWhileScrolling() {
        const CheckpointPtr model = shapedMoe(400).open();
        TensorSelection selection;
        selection.reset(model->tensors.size());
        HeatmapView view(selection);
        show(view, typesOf(model), {600, 220});
        const int labelWidth = view.cellRect(indexOf(*model, "blk.0.attn_q_a.weight")).left() - space::medium;
        const auto labels = [&] { return view.viewport()->grab({0, 0, labelWidth, 200}).toImage(); };
        const QImage atFirst = labels();
        QVERIFY(view.horizontalScrollBar()->maximum() > 200);
        view.horizontalScrollBar()->setValue(200);
        QCOMPARE(labels(), atFirst);

        const auto layerNumbers = [&] { return view.viewport()->grab({labelWidth, 0, 300, 10}).toImage(); };
        view.verticalScrollBar()->setValue(100);
        const QImage partWay = layerNumbers();
        view.verticalScrollBar()->setValue(150);
        QCOMPARE(view.verticalScrollBar()->value(), 150);
        QCOMPARE(layerNumbers(), partWay);
    }

    void aFilterScrollsToItsFirstMatch() {
        const CheckpointPtr model = shapedMoe(8).open();
        TensorSelection selection;
        selection.reset(model->tensors.size());
        HeatmapView view(selection);
        show(view, typesOf(model), {600, 150});
        const TensorIndex norm = indexOf(*model, "blk.3.attn_norm.weight");
        QVERIFY(!view.viewport()->rect().intersects(view.cellRect(norm)));
        view.setMatches(TensorIndices{norm});
        QVERIFY(view.viewport()->rect().contains(view.cellRect(norm)));
    }

    void aClickedCellStaysUnderThePointer() {
        const CheckpointPtr model = shapedMoe(80).open();
        TensorSelection selection;
        selection.reset(model->tensors.size());
        QWidget window;
        window.resize(1200, 600);
        auto* view = new HeatmapView(selection);
        view->setParent(&window);
        view->setScene(typesOf(model));
        view->resize(smallRoom);
        window.show();
        const TensorIndex tensor = indexOf(*model, "blk.30.ffn_up_exps.weight");
        const QRect cell = view->cellRect(tensor);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, cell.center());
        view->resize(700, smallRoom.height());
        QCOMPARE(view->cellRect(tensor), cell);
    }

    void ofTwoModelsOnlyWhatDiffersHasItsFullColour() {
        const Comparison comparison = compareModels({shapedMoe(4, "IQ2_XS").open(), shapedMoe(4, "Q4_K").open()});
        const HeatmapScene scene =
            comparisonScene(comparison, std::make_shared<const ModelGrid>(flowGridOf(*comparison.all)), 0, 1,
                            DifferenceMode::Bits, {}, m_theme);
        const TensorIndex experts = indexOf(*comparison.all, "blk.1.ffn_up_exps.weight");
        const TensorIndex attention = indexOf(*comparison.all, "blk.1.attn_output.weight");
        const auto& lookInB = scene.panels[1].colouring.look;
        QCOMPARE(lookInB({experts}).colour, typeColour(typeNamed("Q4_K"), m_theme));
        QVERIFY(!lookInB({experts}).recedes);
        QVERIFY(lookInB({attention}).recedes);
        QCOMPARE(scene.byteChanges[experts], 6144.0 * 2048 * 256 * (4.5 - 2.3125) / 8);
        QCOMPARE(scene.byteChanges[attention], 0.0);
    }

    void tinyTensorsDoNotStretchAScale() {
        const CheckpointPtr model = shapedMoe(2).open();
        Measure measure{.title = "x", .values = {}, .format = formatBriefly};
        for (const Tensor& tensor : model->tensors)
            measure.values.push_back(tensor.dims.size() == 1 ? 1000 : double(tensor.dims.size()));
        QCOMPARE(colourByMeasure(measure, *model, m_theme).legend.high, formatBriefly(3));
    }
};

TS_SUITE("heatmap", HeatmapTest);

#include "heatmap_test.moc"
