"""Seeded flag sets and machines, for the conformance test and, in greater numbers, for the benchmark."""

import random

# llama.cpp needs many GiB more of compute for these with several sequences, on Vulkan only.
LATENT = {"DeepSeek-V3.1", "GLM-4.7-Flash", "GLM-5.1"}
# It aborts on many ways of dividing this one.
UNDIVIDED = "Gemma-4-E4B"

RULES = [
    r"blk\.\d*[13579]\.ffn_=CPU",
    r"blk\.[0-9]\.ffn_=CPU",
    "attn_k=CPU",
    "^output=CPU",
    "token_embd=CPU",
    r"blk\.[3-6]\.ffn_.*=Vulkan0,exps=CPU",
]


def placement_flags(dice, name):
    if name == UNDIVIDED:
        return ["-dev", "Vulkan0", "-ngl", 999]
    cards = dice.choice([0, 1, 1, 1, 2, 2, 2, 3])
    if cards == 0:
        return ["-dev", "none", "-ngl", 0]
    flags = ["-dev", ",".join(f"Vulkan{card}" for card in range(cards))]
    flags += ["-ngl", dice.choice([999, 999, dice.randint(0, 50)])]
    if cards > 1:
        flags += ["-ts", ",".join(str(dice.randint(1, 24)) for _ in range(cards))]
    return flags + dice.choice([[], [], ["--n-cpu-moe", dice.randint(1, 50)], ["-ot", dice.choice(RULES)]])


def run_flags(dice, name):
    flags = ["-c", dice.choice([300, 2048, 4096, 10_000, 32_768, 50_000, 131_072])]
    if dice.random() < 0.25:
        flags += ["-fa", "off"]
    elif dice.random() < 0.4:
        flags += ["-fa", "on", "-ctk", dice.choice(["q8_0", "q4_0", "f16"]), "-ctv", dice.choice(["q8_0", "q4_0"])]
    else:
        flags += ["-fa", "on"]
    extras = [
        (0.4, ["-ub", dice.choice([128, 256, 1024, 2048, 4096])]),
        (0.15, ["-b", dice.choice([256, 4096])]),
        (0 if name in LATENT else 0.3, ["-np", dice.randint(2, 6)]),
        (0 if name == UNDIVIDED else 0.1, ["-nkvo"]),
        (0.1, ["--swa-full"]),
        (0.05, ["--no-op-offload"]),
    ]
    for chance, words in extras:
        if dice.random() < chance:
            flags += words
    return flags


def random_flag_sets(names, count, seed):
    """Each model in turn, with flags."""
    dice = random.Random(seed)
    for number in range(count):
        name = names[number % len(names)]
        yield name, [str(word) for word in placement_flags(dice, name) + run_flags(dice, name)]


def random_machines(names, count, seed):
    """Each model in turn, with a number of cards, the MiB of each, and a context."""
    dice = random.Random(seed)
    for number in range(count):
        card = 1024 * dice.choice([6, 8, 12, 16, 24, 32, 48])
        context = dice.choice([4096, 16_384, 32_768, 65_536])
        yield names[number % len(names)], dice.choice([1, 1, 2, 2, 3]), card, context
