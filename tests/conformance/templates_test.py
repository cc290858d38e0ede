"""The check of chat templates, beside Jinja's own parser. TENSORSCOPE_TEMPLATES may name a folder of real ones."""

import os
import random
import re
import unittest
from collections import Counter
from pathlib import Path

from harness import Case, cli_json, require

require(python_peers=True)
import gguf  # noqa: E402
import jinja2  # noqa: E402
import jinja2.ext  # noqa: E402

OWN_TEMPLATE = """{#- Each role's turn, with {{ braces }} in a comment -#}
{%- macro turn(role, text='') -%}
    {{- '<' ~ role ~ ">\\n" + text | trim + '%} }}' -}}
{%- endmacro -%}
{%- set seen = namespace(roles={'user': {'count': 0}}) -%}
{%- set system | indent(width=2) -%}
    Today is {{ date }}.
{%- endset -%}
{% raw %}Write {{ like this }} and {% this %}.{% endraw %}
{%- for message in messages if message['role'] != "tool" -%}
    {%- if loop.index0 % 2 == 1 -%}
        {%- generation -%}{{ turn(message.role, message["content"][1:]) }}{%- endgeneration -%}
    {%- elif message.role in ('it\\'s', "b") -%}
        {%- continue -%}
    {%- else -%}
        {% filter upper %}{{ {'a': {'b': [1, 2]}} | tojson }}{% endfilter %}
    {%- endif -%}
{%- else -%}
    none
{%- endfor -%}
"""
STRUCTURE = re.compile(r"\{%.*?%\}|\{\{|\}\}|\{#|#\}|[(){}\[\]'\"%]", re.S)


class Generation(jinja2.ext.Extension):
    """The block that Transformers adds."""

    tags = frozenset({"generation"})

    def parse(self, parser):
        next(parser.stream)
        return parser.parse_statements(("name:endgeneration",), drop_needle=True)


JINJA = jinja2.Environment(extensions=[Generation, "jinja2.ext.loopcontrols", "jinja2.ext.do"])


def jinja_accepts(source):
    try:
        JINJA.parse(source)
    except jinja2.TemplateSyntaxError:
        return False
    return True


def sound_templates():
    folder = os.environ.get("TENSORSCOPE_TEMPLATES")
    real = [path.read_text() for path in sorted(Path(folder).rglob("*.jinja"))] if folder else []
    return [source for source in [OWN_TEMPLATE, *real] if jinja_accepts(source)]


def mutants_of(source, count):
    """Each lacks one whole statement, or one delimiter, bracket or quote."""
    parts = list(STRUCTURE.finditer(source))
    for part in random.Random(len(source)).sample(parts, min(count, len(parts))):
        yield "statement" if part[0].startswith("{%") else "mark", source[: part.start()] + source[part.end() :]


class Templates(Case):
    def alarms_for(self, sources):
        writer = gguf.GGUFWriter(self.tmp / "templates.gguf", "llama")
        for number, source in enumerate(sources):
            writer.add_string(f"tokenizer.chat_template.{number}", source)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.close()
        problems = cli_json("check", self.tmp / "templates.gguf")["problems"]
        faults = [problem["message"] for problem in problems if problem["kind"] == "template-syntax"]
        return {int(re.match(r"tokenizer\.chat_template\.(\d+)", fault)[1]): fault for fault in faults}

    def test_sound_templates_raise_no_alarm(self):
        sources = sound_templates()
        self.assertIn(OWN_TEMPLATE, sources)
        self.assertEqual(self.alarms_for(sources), {})
        print(f"{len(sources)} templates raise no alarm")

    def test_mutants_are_judged_as_jinja_judges_them(self):
        mutants = [mutant for source in sound_templates() for mutant in mutants_of(source, 80)]
        alarms = self.alarms_for([source for _, source in mutants])
        refused, found = Counter(), Counter()
        for number, (kind, source) in enumerate(mutants):
            if jinja_accepts(source):
                self.assertIsNone(alarms.get(number), source)
            else:
                refused[kind] += 1
                found[kind] += number in alarms
        print(f"of {len(mutants)} mutants Jinja refuses {dict(refused)}, and we find {dict(found)}")
        self.assertEqual(found["statement"], refused["statement"])
        # Without a quote or a brace, what is left may be a wrong expression whose delimiters all close.
        self.assertGreater(found["mark"], 0.9 * refused["mark"])


unittest.main()
