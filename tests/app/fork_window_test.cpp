// Fork types and companion scales in the window.
#include "support/window_driver.h"

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

namespace {

/// Its one weight holds 3 and -1, under a scale of 0.25.
QByteArray scaledModel() {
    const uint32_t f32 = typeNamed("F32")->id;
    GgufBuilder file;
    file.text("general.architecture", "llama");
    file.tensor("blk.0.attn_q.weight", {2, 1}, f32, file.floats({3, -1}));
    file.tensor("blk.0.attn_q.scale", {1}, f32, file.floats({0.25}));
    return file.build();
}

} // namespace

class ForkWindowTest : public QObject {
    Q_OBJECT

private slots:

    void theHeaderNamesTheForkAndSelectsItsTensors() {
        const Sandbox sandbox;
        WindowDriver ui(sandbox);
        GgufBuilder file;
        file.filled("blk.0.attn_q.weight", {256, 4}, "Q4_K").filled("blk.0.attn_k.weight", {256, 4}, "IQ4_KS_R4");
        ui.open(sandbox.write("m.gguf", file.build()));
        ui.click("Needs ik_llama.cpp");
        QCOMPARE(ui.selection().tensors(), TensorIndices{1});
        TS_TRY_CONTAINS(ui.blockText(), "qs: ");
    }

    void theInspectorShowsRealOrStoredValues() {
        const Sandbox sandbox;
        WindowDriver ui(sandbox);
        ui.open(sandbox.write("m.gguf", scaledModel()));
        ui.selection().set({0});
        TS_TRY_SHOWS(ui, "Row 0, column 0: 0.75");
        ui.click("Multiply by its scale");
        TS_TRY_SHOWS(ui, "Row 0, column 0: 3");
    }

    void aDownloadCanLeaveTheScalesOut() {
        const Sandbox sandbox;
        WindowDriver ui(sandbox);
        ui.open(sandbox.write("m.gguf", scaledModel()));
        ui.selection().set({0});
        ui.press("Ctrl+D");
        ui.find<QComboBox>("Format");
        QVERIFY(!ui.shows("Multiply weights by their scales"));
        ui.choose("Format", "Safetensors");
        ui.click("Multiply weights by their scales");
        const QString output = sandbox.path("out.safetensors");
        ui.type("Save to", output);
        ui.click("Start");
        TS_TRY_VERIFY(QFile::exists(output));
        QCOMPARE(valuesOf(*must(Sandbox::open(output)), "blk.0.attn_q.weight"), (std::vector<float>{3, -1}));
    }
};

TS_SUITE("fork_window", ForkWindowTest);

#include "fork_window_test.moc"
