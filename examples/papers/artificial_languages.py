"""Figures 2 and 3 of Le Calvez, Peperkamp and Dupoux, at full size."""

import argparse
import time
from pathlib import Path

import matplotlib.pyplot as plt

import phonocore as pc

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("output", type=Path, help="a folder for the plots")
parser.add_argument("--corpora", type=int, default=20)
parser.add_argument("--largest", type=int, default=7, help="the largest size, as a power of ten")
arguments = parser.parse_args()
arguments.output.mkdir(parents=True, exist_ok=True)

start = time.perf_counter()
sizes = [10**power for power in range(2, arguments.largest + 1)]
by_size = pc.sweep(tokens=sizes, corpora=arguments.corpora)
by_rules = pc.sweep(tokens=sizes[-1], rules=range(1, 36), corpora=arguments.corpora)
by_rules = by_rules[by_rules["filtered"]]
print(f"Both experiments took {time.perf_counter() - start:.1f} s.")

print(by_size.pivot_table("rank", "filtered", "tokens", ["median", "count"]).T)
print(by_rules.groupby("rules")["rank"].agg(["median", "max"]).T.to_string())
for name, ranks in (("ranks-by-size", by_size), ("ranks-by-rules", by_rules)):
    pc.plot_ranks(ranks)
    plt.savefig(arguments.output / f"{name}.png", dpi=100)
