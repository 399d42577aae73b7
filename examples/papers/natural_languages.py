"""French and Japanese in Le Calvez, Peperkamp and Dupoux: each stage, and Figures 4 and 5."""

import argparse
from pathlib import Path

import matplotlib.pyplot as plt

import phonocore as pc

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("speech", type=Path, help="the folder of french_phonemic.txt.gz and its twin")
parser.add_argument("output", type=Path, help="a folder for the plots")
arguments = parser.parse_args()
arguments.output.mkdir(parents=True, exist_ok=True)

for language in ("french", "japanese"):
    rules = Path(__file__).with_name(f"{language}.rules")
    corpus = pc.apply_rules(arguments.speech / f"{language}_phonemic.txt.gz", rules)
    counts = pc.count(corpus, order=2)
    print(language, corpus)
    stages = {
        "Z > 1": pc.find_allophones(counts, method="kl", features=None, reliability=False),
        "Ψ": pc.find_allophones(counts, method="kl", features=None),
        "eq. 5": pc.find_allophones(counts, method="kl", assimilation=False),
        "eq. 6": pc.find_allophones(counts, method="kl"),
        "eq. 5 as printed": pc.find_allophones(
            counts, method="kl", between="literal", assimilation=False
        ),
        "then eq. 6": pc.find_allophones(counts, method="kl", between="literal"),
    }
    for stage, found in stages.items():
        print(f"  {stage:18}{len(found.pairs):4} pairs", pc.score(found, corpus))
    final = pc.score(stages["eq. 6"], corpus)
    print("  missed:", *map("/".join, final.missed))
    print("  spurious:", *map("/".join, final.spurious))
    pc.plot_pairs(stages["eq. 6"])
    plt.savefig(arguments.output / f"{language}-pairs.png", dpi=80)
