#include "support/mend_rig.h"

#include <tensorscope/formats/template_source.h>

using namespace tensorscope;
using namespace tensorscope::test;

class ChatTemplateTest : public QObject {
    Q_OBJECT

private slots:

    void whatJinjaAcceptsRaisesNoAlarm_data() {
        QTest::addColumn<QString>("source");
        for (const char* source : {
                 "",
                 "text with } and %} and #} and a last {",
                 "{%- if a -%}1{%+ elif b +%}2{% else %}3{%endif%}",
                 "{% for a in b if a %}{% continue %}{% else %}none{% endfor %}",
                 "{{ \"}} {% if\" ~ '\\' %}' ~ \"\\\\\" }}",
                 "{{ 'two\nlines' }}",
                 "{# {% if %} ' {{ #}",
                 "{% raw %}{% if {{ ' {% endraw %}{%- raw -%}{#{%- endraw -%}",
                 "{% set a = 1 %}{% set ns.b, c = f(x=1), 2 %}",
                 "{% set a %}{% if b == c %}x{% endif %}{% endset %}",
                 "{% set a | indent(width=2) %}x{% endset %}",
                 "{{ {'a': {'b': [1, (2)]}} }}{{ {'a':1}}}",
                 "{% set a = {'b': {'c': 1}} %}{% if a % 2 != 0 %}{% endif %}",
                 "{% macro m(a=1) %}{% call(x) m() %}{% filter upper %}{% endfilter %}{% endcall %}{% endmacro %}",
                 "{% generation %}{{ größe -1 -}}{% endgeneration %}",
             })
            QTest::newRow(qPrintable(printable(std::string_view(source)))) << source;
    }

    void whatJinjaAcceptsRaisesNoAlarm() {
        QFETCH(QString, source);
        const std::optional<TemplateFault> fault = readTemplate(source).fault;
        QCOMPARE(fault ? fault->describe() : QString(), "");
    }

    void aFaultPointsToItsLine_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* source, const char* expected) {
            QTest::newRow(qPrintable(printable(std::string_view(source)))) << source << expected;
        };
        row("a\n  {% if b %}\nc", "Line 2, column 3: This {% if %} is not closed with {% endif %}.");
        row("{% for a in b %}\n{% if c %}\n{% endfor %}",
            "Line 3, column 1: This {% endfor %} does not fit the {% if %} in line 2");
        row("\n{% endif %}", "Line 2, column 1: This {% endif %} belongs to no open block");
        row("{% if a %}{% else %}\n{% elif b %}{% endif %}", "Line 2, column 1: This {% elif %} comes after the else");
        row("{% for a in b %}{% elif c %}{% endfor %}", "This {% elif %} does not fit the {% for %}");
        row("{% if a %}\n{% endfi %}", "Line 2, column 1: endfi is not a statement");
        row("{% set a %}\nb", "Line 1, column 1: This {% set %} is not closed with {% endset %}");
        row("{% set a = 1 %}{% endset %}", "This {% endset %} belongs to no open block");
        row("\n{{ a }\n{{ b }}", "Line 2, column 1: This {{ is not closed with }}");
        row("\n{% if a }}\n{% endif %}", "Line 2, column 1: This {% is not closed with %}");
        row("{{ a %}", "This {{ is not closed");
        row("\n\n{{ a", "Line 3, column 1: This {{ is not closed");
        row("\n{{ 'a }}\n", "Line 2, column 4: This string is not closed");
        row("\n{{ f(a[0) }}", "Line 2, column 7: This [ is not closed with ]");
        row("{{ f(a }}", "column 5: This ( is not closed with )");
        row("{{ a) }}", "This ) closes nothing");
        row("\n{# a\n", "Line 2, column 1: This {# is not closed");
        row("{% raw %}\n{{", "This {% raw %} is not closed with {% endraw %}");
        row("{{ }}", "empty");
        row("{{ “a” }}", "has no meaning inside a tag");
    }

    void aFaultPointsToItsLine() {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const std::optional<TemplateFault> fault = readTemplate(source).fault;
        TS_VERIFY_CONTAINS(fault ? fault->describe() : QString(), expected);
    }

    void spansNameWhatEachPartIs() {
        const QString source = "a{% if b == 'c' %}{{ 1 }}{# d #}";
        QString kinds;
        for (const TemplateSpan& span : readTemplate(source).spans)
            kinds += QString(span.length, QChar("tcdknsuo"[int(span.kind)]));
        QCOMPARE(kinds, "tddkknoosssdddduddccccccc");
    }

    void aTemplateLoadsFromWhereverPeopleKeepOne_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("text") << "t.jinja" << QByteArray("{{ a }}");
        QTest::newRow("with a byte order mark") << "t.txt" << QByteArray("\xEF\xBB\xBF{{ a }}");
        QTest::newRow("a tokenizer's JSON") << "tokenizer_config.json" << QByteArray(R"({"chat_template": "{{ a }}"})");
        QTest::newRow("named templates")
            << "config"
            << QByteArray(
                   R"({"chat_template": [{"name": "rag", "template": "r"}, {"name": "default", "template": "{{ a }}"}]})");
        QTest::newRow("a model") << "m.gguf" << ChatModel{.chatTemplate = "{{ a }}", .layers = 1}.build();
    }

    void aTemplateLoadsFromWhereverPeopleKeepOne() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        const Sandbox sandbox;
        QCOMPARE(must(loadChatTemplate(Storage(Sandbox::environment()), sandbox.write(name, content))), "{{ a }}");
    }

    void aRepositoryGivesItsOwnFileOrElseAModels() {
        MendRig rig({.chatTemplate = "{{ model }}", .layers = 1});
        rig.hub.put("other-Q4_0.gguf", rig.published["m.gguf"]);
        const Storage storage(Sandbox::environment());
        QCOMPARE(must(loadChatTemplate(storage, "owner/repo")), "{{ model }}");
        rig.hub.put("tokenizer_config.json", R"({"chat_template": "{{ config }}"})");
        QCOMPARE(must(loadChatTemplate(storage, "owner/repo")), "{{ config }}");
        QCOMPARE(must(loadChatTemplate(storage, "owner/repo:Q4_0")), "{{ model }}");

        const QString path = rig.sandbox.write("mine.gguf", ChatModel{.layers = 1}.build());
        QCOMPARE(Sandbox::run({"edit", path, "--template-from", "owner/repo", "--in-place"}).status, 0);
        QCOMPARE(findString(must(Sandbox::open(path))->metadata, chatTemplateKey), "{{ config }}");
        for (const char* content : {"just words", R"({"other": 1})"})
            TS_VERIFY_FAILS(loadChatTemplate(storage, rig.sandbox.write("none", content)), "no chat template");
    }
};

TS_SUITE("chat_template", ChatTemplateTest);

#include "chat_template_test.moc"
