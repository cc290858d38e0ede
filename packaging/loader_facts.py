#!/usr/bin/env python3
"""Prints lib/tensorscope/model/detail/loader_facts.cpp: the names, types and shapes that llama.cpp's loader asks for.

    packaging/loader_facts.py DATE OLDER_SOURCE_TREE ... NEWEST_SOURCE_TREE

It only reads the trees. A thing counts as needed if every version needs it, and as allowed if any allows it, so that
a model which one of them loads gets no warning.
"""

import ast
import re
import sys
import textwrap
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

# The letters of ShapeSizes in model/detail/loader_tables.h, by the factors of a dimension.
LETTERS = {
    ("n_embd",): "E",
    ("n_vocab",): "V",
    ("n_ff",): "F",
    ("n_ff_exp",): "G",
    ("n_expert",): "X",
    ("n_embd_head_k",): "H",
    ("n_embd_head_k", "n_head"): "Q",
    ("n_embd_head_v", "n_head"): "O",
    ("n_embd_k_gqa",): "K",
    ("n_embd_v_gqa",): "W",
    ("n_embd_gqa",): "W",
    ("n_ctx_train",): "C",
    ("n_rot/2",): "R",
    ("n_embd+2", "n_embd_gqa"): "T",
}
WRITER_TYPES = {
    "uint32": "UInt32",
    "int32": "Int32",
    "uint64": "UInt64",
    "float32": "Float32",
    "bool": "Bool",
    "string": "String",
}


@dataclass
class Request:
    """One place where the loader asks for a tensor."""

    name: str
    shape: str
    is_needed: bool
    is_in_layer: bool
    # The positions of the braces around it, from the outermost.
    blocks: tuple[int, ...]


@dataclass
class Architecture:
    keys: set[str] = field(default_factory=set)
    keys_read: set[str] = field(default_factory=set)
    outside: set[str] = field(default_factory=set)
    in_each_layer: set[str] = field(default_factory=set)
    groups: set[frozenset[str]] = field(default_factory=set)
    shapes: dict[str, str] = field(default_factory=dict)

    def allow(self, name: str, shape: str) -> None:
        known = self.shapes.get(name, shape)
        same_rank = len(known) == len(shape)
        self.shapes[name] = (
            "".join(a if a == b else "?" for a, b in zip(known, shape, strict=True)) if same_rank else ""
        )

    def agree_with(self, other: "Architecture") -> None:
        self.keys &= other.keys
        self.keys_read &= other.keys_read
        self.outside &= other.outside
        self.in_each_layer &= other.in_each_layer
        self.groups = {mine & theirs for mine in self.groups for theirs in other.groups if len(mine & theirs) > 1}
        for name, shape in other.shapes.items():
            self.allow(name, shape)


def without_comments(path: Path) -> str:
    """Also without the brackets inside strings, which need not pair."""

    def cleaned(found: re.Match[str]) -> str:
        return re.sub("[(){};]", "", found[0]) if found[0].startswith('"') else ""

    return re.sub(r'"(?:[^"\\\n]|\\.)*"|//.*|/\*[\s\S]*?\*/', cleaned, path.read_text())


def closing(text: str, start: int) -> int:
    """The position of the bracket that closes the one at `start`."""
    depth = 0
    for position in range(start, len(text)):
        depth += (text[position] in "({") - (text[position] in ")}")
        if depth == 0:
            return position
    raise ValueError("unbalanced brackets")


def arguments(text: str) -> list[str]:
    parts, start, position = [], 0, 0
    while position < len(text):
        if text[position] in "({":
            position = closing(text, position)
        elif text[position] == ",":
            parts.append(text[start:position].strip())
            start = position + 1
        position += 1
    return [*parts, text[start:].strip()]


def blocks_around(body: str, position: int) -> tuple[int, ...]:
    opened: list[int] = []
    for brace in re.finditer("[{}]", body[:position]):
        if brace[0] == "{":
            opened.append(brace.start())
        else:
            opened.pop()
    # Braces that only group statements are no condition.
    return tuple(start for start in opened if body[:start].rstrip()[-1:] not in ("", ";", "{", "}"))


def is_plain_statement(body: str, position: int) -> bool:
    """False where a condition decides whether the call at `position` is made."""
    before = re.split("[;{}]", body[:position])[-1]
    return re.fullmatch(r"\s*([\w.\[\]> -]+=\s*)?", before) is not None and "else" not in before.split()


class Tree:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.names = dict(
            re.findall(r'\{\s*(LLM_\w+),\s*"([^"]*)"\s*\}', without_comments(root / "src/llama-arch.cpp"))
        )
        self.models = [without_comments(path) for path in sorted((root / "src/models").glob("*.cpp"))]
        self.parents = dict(re.findall(r"struct (\w+) : public (\w+)", without_comments(root / "src/models/models.h")))

    def definition(self, model: str, function: str) -> tuple[str, str]:
        """The function's body and its file, in the class or the nearest one above it."""
        for text in self.models:
            if found := re.search(rf"\b{model}::{function}\([^)]*\)\s*{{", text):
                return text[found.end() : closing(text, found.end() - 1)], text
        return self.definition(self.parents[model], function) if model in self.parents else ("", "")

    def tensor_name(self, constant: str, suffix: str) -> str:
        stem = self.names[constant].removeprefix("blk.%d.").replace("%d", "#")
        return stem if suffix in ("weight", "") else f"{stem}.{suffix}"

    def requests(self, body: str, sizes_are_plain: bool) -> list[Request]:
        redefined = set(re.findall(r"\b(n_\w+)\s*=(?!=)(?!\s*hparams\.n_ff_exp(?:\(\))?\s*[;?])", body))

        def letter(dimension: str) -> str:
            factors = tuple(sorted(re.sub(r"\s", "", dimension).split("*")))
            return LETTERS.get(factors, "?") if sizes_are_plain and not redefined.intersection(factors) else "?"

        found = []
        for call in re.finditer(r"\bcreate_tensor(_qkv|_gate_up_exps)?\(", body):
            words = arguments(body[call.end() : closing(body, call.end() - 1)])
            is_needed = is_plain_statement(body, call.start()) and bool(re.fullmatch(r"0|(trunk_)?flags", words[-1]))
            if words[-1] != "0" and re.search(r"\bflags\s*=[^;]*TENSOR_NOT_REQUIRED", body):
                is_needed = False
            blocks = blocks_around(body, call.start())
            if call[1] == "_qkv":
                for name, rows in zip(("attn_q", "attn_k", "attn_v"), words[3:6], strict=True):
                    found.append(Request(name, letter(words[2]) + letter(rows), is_needed, True, blocks))
                    found.append(Request(name + ".bias", letter(rows), False, True, blocks))
                fused = "U" if "".join(map(letter, words[3:6])) == "QKW" else "?"
                found.append(Request("attn_qkv", letter(words[2]) + fused, False, True, blocks))
                found.append(Request("attn_qkv.bias", "", False, True, blocks))
            elif call[1]:
                shape = "".join(map(letter, words[2:5]))
                found += [Request(name, shape, is_needed, True, blocks) for name in ("ffn_gate_exps", "ffn_up_exps")]
                found.append(Request("ffn_gate_up_exps", f"{shape[0]}?{shape[2]}", False, True, blocks))
            elif named := re.fullmatch(r'tn\((LLM_TENSOR_\w+)\s*(?:,\s*"(\w+)")?\s*(,\s*i\w*)?\s*\)', words[0]):
                shape = "".join(map(letter, arguments(words[1][1:-1]))) if words[1].startswith("{") else ""
                is_in_layer = self.names[named[1]].startswith("blk.%d.")
                has_plain_name = "%d" not in self.names[named[1]].removeprefix("blk.%d.")
                name = self.tensor_name(named[1], named[2] or "")
                found.append(Request(name, shape, is_needed and has_plain_name, is_in_layer, blocks))
        return found

    def architecture(self, model: str) -> Architecture:
        result = Architecture()
        key_body, key_file = self.definition(model, "load_arch_hparams")
        for call in re.finditer(r"\bml\.get_(?:key|key_or_arr|arr)\(\s*(LLM_KV_\w+)", key_body):
            end = closing(key_body, key_body.index("(", call.start()))
            is_needed = not re.search(r"\bfalse\s*$|required\s*$", key_body[call.end() : end])
            is_reached = "return" not in key_body[: call.start()] and not blocks_around(key_body, call.start())
            if is_needed and is_reached and is_plain_statement(key_body, call.start()):
                result.keys.add(self.names[call[1]].removeprefix("%s"))

        body, file = self.definition(model, "load_arch_tensors")
        result.keys_read = self.keys_in(key_file + file)
        changes_sizes = re.search(
            r"hparams\.n_(embd|embd_head_\w+|head\w*|ff|ff_arr|expert)\b(\[\w+\])?\s*=(?!=)", key_body
        )
        requests = self.requests(body, not changes_sizes)
        for request in requests:
            result.allow(request.name, request.shape)
        self.add_needed(result, body, requests)
        # A name may also be passed to a helper, or come from a table.
        callers = re.findall(r"\b(llama_model_\w+)::load_arch_tensors\(", body)
        texts = [file, key_file, *(self.definition(caller, "load_arch_tensors")[1] for caller in callers)]
        direct = Counter(
            re.findall(r'create_tensor\(\s*tn\((LLM_TENSOR_\w+)\s*(?:,\s*"\w+")?\s*(?:,\s*i\w*)?\s*\)', body)
        )
        for constant in set(re.findall(r"LLM_TENSOR_\w+", "".join(texts))) & self.names.keys():
            if len(re.findall(rf"\b{constant}\b", file)) != direct[constant] or not direct[constant]:
                for suffix in {"weight", "bias", *re.findall(rf'{constant}\s*,\s*"(\w+)"', "".join(texts))}:
                    result.allow(self.tensor_name(constant, suffix), "")
        for helper, names in (
            ("create_tensor_qkv", ["attn_q", "attn_k", "attn_v", "attn_qkv"]),
            ("create_tensor_gate_up_exps", ["ffn_gate_exps", "ffn_up_exps", "ffn_gate_up_exps"]),
        ):
            if any(helper in text.replace(body, "") for text in texts):
                for name in names:
                    result.allow(name, "")
                    result.allow(name + ".bias", "")
        return result

    @staticmethod
    def add_needed(result: Architecture, body: str, requests: list[Request]) -> None:
        if re.search(r"\breturn\s*;", body):
            return
        every_layer = r"for\s*\(\s*\w+ (\w+) = 0; \1 < (?:\(\w+\)\s*)?n_layer(?:_all)?;[^)]*\)\s*{"
        loops = {loop.end() - 1 for loop in re.finditer(every_layer, body)}
        loops = {start for start in loops if "continue" not in body[start : closing(body, start)]}
        places = Counter(request.name for request in requests)
        by_block: dict[tuple[int, ...], set[str]] = {}
        for request in (request for request in requests if request.is_needed):
            if not request.is_in_layer:
                if not request.blocks:
                    result.outside.add(request.name)
            elif len(request.blocks) == 1 and request.blocks[0] in loops:
                result.in_each_layer.add(request.name)
            elif places[request.name] == 1:
                by_block.setdefault(request.blocks, set()).add(request.name)
        result.groups = {frozenset(names) for names in by_block.values() if len(names) > 1}

    def architectures(self) -> dict[str, Architecture]:
        mapping = re.findall(
            r"((?:case LLM_ARCH_\w+:\s*)+)return new (\w+)", without_comments(self.root / "src/llama-model.cpp")
        )
        return {
            self.names[case]: self.architecture(model)
            for cases, model in mapping
            for case in re.findall(r"LLM_\w+", cases)
        }

    def tokenizer_names(self, variable: str) -> set[str]:
        return set(re.findall(rf'{variable} == "([^"]+)"', without_comments(self.root / "src/llama-vocab.cpp")))

    def key_types(self) -> dict[str, set[str]]:
        """The types that the converter writes each key with."""
        names = {}
        for keys in ast.parse((self.root / "gguf-py/gguf/constants.py").read_text()).body:
            if isinstance(keys, ast.ClassDef) and keys.name == "Keys":
                names.update(constants_in(keys, "Keys"))
        writer = (self.root / "gguf-py/gguf/gguf_writer.py").read_text()
        types: dict[str, set[str]] = {}
        for method in writer.split("    def ")[1:]:
            subjects = set(re.findall(r"Keys\.[\w.]*[A-Z0-9]\b", method)) & names.keys()
            if len(subjects) == 1:
                written = set(re.findall(r"self\.add_(\w+)\(", method)) & {*WRITER_TYPES, "array"}
                types.setdefault(names[subjects.pop()].removeprefix("{arch}"), set()).update(written)
        return {key: written for key, written in types.items() if written and "{" not in key}

    def keys_in(self, text: str, getter: str = "get_(?:key|key_or_arr|arr)") -> set[str]:
        constants = set(re.findall(rf"\b{getter}\(\s*(?:llm_kv\()?(LLM_KV_\w+)", text)) & self.names.keys()
        return {self.names[constant].removeprefix("%s") for constant in constants}

    def common_text(self) -> str:
        return "".join(without_comments(path) for path in (self.root / "src").glob("*.cpp"))

    def keys_read_always(self) -> set[str]:
        special_ids = re.findall(r"LLM_KV_TOKENIZER_\w+_ID\b", without_comments(self.root / "src/llama-vocab.cpp"))
        return self.keys_in(self.common_text()) | {self.names[constant] for constant in special_ids}

    def keys_read_as_arrays(self) -> set[str]:
        return self.keys_in("".join(self.models) + self.common_text(), "get_(?:key_or_arr|arr)")


def constants_in(definition: ast.ClassDef, prefix: str) -> dict[str, str]:
    found = {}
    for statement in definition.body:
        if isinstance(statement, ast.ClassDef):
            found.update(constants_in(statement, f"{prefix}.{statement.name}"))
        elif isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Constant):
            found[f"{prefix}.{ast.unparse(statement.targets[0])}"] = str(statement.value.value)
    return found


def literal(words: list[str], indent: str) -> str:
    lines = textwrap.wrap(" ".join(words), 108, break_long_words=False, break_on_hyphens=False) or [""]
    return f' "\n{indent}"'.join(lines).join('""')


def architecture_entry(name: str, facts: Architecture) -> str:
    def spelled(names: set[str] | frozenset[str]) -> list[str]:
        return [f"{name}:{facts.shapes[name]}" if facts.shapes[name].strip("?") else name for name in sorted(names)]

    groups = sorted(spelled(group) for group in facts.groups)
    listed = facts.outside.union(facts.in_each_layer, *facts.groups)
    fields = [
        sorted(facts.keys),
        sorted(facts.keys_read - facts.keys),
        spelled(facts.outside),
        spelled(facts.in_each_layer),
        " | ".join(" ".join(group) for group in groups).split(),
        spelled(facts.shapes.keys() - listed),
    ]
    return f'    {{"{name}",\n' + ",\n".join("     " + literal(words, "     ") for words in fields) + "},"


def key_entries(trees: list[Tree]) -> list[str]:
    types: dict[str, set[str]] = {}
    for tree in trees:
        for key, written in tree.key_types().items():
            types.setdefault(key, set()).update(written)
    read_by_tree = [
        (tree.keys_read_always(), {name.removeprefix("%s") for name in tree.names.values()}) for tree in trees
    ]
    as_array = set().union(*(tree.keys_read_as_arrays() for tree in trees))
    entries = []
    for key, written in sorted(types.items()):
        scalars = written - {"array"}
        if len(scalars) != 1:
            continue
        verdicts = [key in read for read, known in read_by_tree if key in known]
        is_read = (verdicts and all(verdicts)) or key.startswith("clip.")
        flags = ", ".join(str(bool(flag)).lower() for flag in (is_read, "array" in written or key in as_array))
        entries.append(f'    {{"{key}", ValueType::{WRITER_TYPES[scalars.pop()]}, {flags}}},')
    return entries


def main(date: str, roots: list[str]) -> None:
    trees = [Tree(Path(root)) for root in roots]
    architectures: dict[str, Architecture] = {}
    for tree in trees:
        for name, facts in tree.architectures().items():
            if name in architectures:
                facts.agree_with(architectures[name])
            architectures[name] = facts

    def names_of(variable: str) -> str:
        return literal(sorted(set().union(*(tree.tokenizer_names(variable) for tree in trees))), "    ")

    print("// Printed by packaging/loader_facts.py. The names, types and shapes are those of llama.cpp (MIT).")
    print("#include <tensorscope/model/detail/loader_tables.h>\n\nnamespace tensorscope {\n\nnamespace {\n")
    print("// clang-format off\nconstexpr ArchitectureRow architectures[] = {")
    print("\n".join(architecture_entry(name, facts) for name, facts in sorted(architectures.items())))
    print("};\n\nconstexpr KeyRow keys[] = {")
    print("\n".join(key_entries(trees)))
    print(f"}};\n\nconstexpr std::string_view tokenizers =\n    {names_of('tokenizer_model')};")
    print(f"constexpr std::string_view preTokenizers =\n    {names_of('tokenizer_pre')};\n// clang-format on\n")
    print("} // namespace\n\nLoaderTables loaderTables() {")
    print(
        f'    return {{"{date}", architectures, keys, tokenizers, preTokenizers}};\n}}\n\n}} // namespace tensorscope'
    )


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
