"""Figures 1 to 4 of Kassel and Zue, on the CMU Pronouncing Dictionary."""

import argparse
from pathlib import Path

import matplotlib.pyplot as plt

import phonocore as pc

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("dictionary", type=Path, help="cmudict.dict")
parser.add_argument("audio", type=Path, help="a folder of English WAV files and their alignments")
parser.add_argument("output", type=Path, help="a folder for the plots")
parser.add_argument("--hierarchies", type=int, default=1000)
arguments = parser.parse_args()
arguments.output.mkdir(parents=True, exist_ok=True)


def save(name: str) -> None:
    plt.savefig(arguments.output / f"{name}.png", dpi=100)


whole = pc.read(arguments.dictionary, variants="first", rewrite="kassel-zue")
lexicon = pc.Corpus(
    phones for word, phones in zip(whole.words or (), whole, strict=True) if word.isalpha()
)
print(lexicon)

pc.plot_contexts(lexicon, ["N", "NG"])
save("nasal-contexts")

tree = pc.find_classes(lexicon)
print(tree.to_frame(6).to_string())
pc.plot_tree(tree, classes=6)
save("english-tree")

ranking = pc.rank_features(lexicon)
print(ranking.to_string())
pc.plot_features(ranking)
save("english-features")

# The first row has every word; the second only those whose phones were all recorded.
rows = plt.subplots(2, 2, figsize=(11, 8), layout="constrained")[1]
for vectors, axes in zip((None, pc.acoustic_vectors(arguments.audio)), rows, strict=True):
    table = pc.compare_classes(lexicon, vectors=vectors, hierarchies=arguments.hierarchies)
    for measure, ax in zip(("expected_size", "pie"), axes, strict=True):
        pc.plot_comparison(table, ax, measure=measure)
        ax.set_title("All words" if vectors is None else "Words whose phones were recorded")
        print(table.pivot_table(measure, "classes", "scheme").round(2).head(20))
save("english-schemes")
