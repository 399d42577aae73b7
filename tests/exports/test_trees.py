import io
import re
from fnmatch import fnmatchcase

import dendropy
import numpy as np
import pytest
import yaml
from scipy.cluster import hierarchy

import phonocore as pc
from corpora import units

AWKWARD = ["<i>x", "a_b", "it's", '"', "a,b", "(x", "no", "1", "~", "$\\p$", "t͡ʃ", "a:", "[x]", "@"]


@pytest.fixture(scope="module")
def tree():
    return pc.find_classes([[AWKWARD[i] for i in line] for line in units(len(AWKWARD), 5000)])


def nodes(tree, classes=None):
    return {
        frozenset(one) for k in range(2, (classes or len(tree.symbols)) + 1) for one in tree.cut(k)
    }


def test_newick_as_dendropy_reads_it(tree):
    parsed = dendropy.Tree.get(data=pc.export_classes(tree, "newick"), schema="newick")
    found = {frozenset(leaf.taxon.label for leaf in node.leaf_iter()) for node in parsed}
    assert found == nodes(tree) | {frozenset(AWKWARD)}
    assert [leaf.distance_from_root() for leaf in parsed.leaf_node_iter()] == pytest.approx(
        [100] * len(AWKWARD)
    )


def test_linkage_as_scipy_reads_it(tree):
    linkage = np.loadtxt(io.StringIO(pc.export_classes(tree, "linkage")))
    assert np.array_equal(linkage, tree.linkage)
    assert hierarchy.is_valid_linkage(linkage)


@pytest.mark.parametrize("classes", [None, 4])
def test_paths_share_a_prefix_within_each_class(tree, classes):
    rows = [line.split("\t") for line in pc.export_classes(tree, "paths", classes).splitlines()]
    prefixes = {path[:n] for path, _, _ in rows for n in range(1, len(path) + 1)}
    assert {frozenset(s for path, s, _ in rows if path.startswith(p)) for p in prefixes} == nodes(
        tree, classes
    )
    assert sum(int(count) for _, _, count in rows) == 5000


@pytest.mark.parametrize("classes", [None, 4])
def test_kaldi_and_htk_ask_about_every_class(tree, classes):
    lines = pc.export_classes(tree, "kaldi", classes).splitlines()
    assert {frozenset(line.split()) for line in lines} == nodes(tree, classes)

    asked = {"L": set(), "R": set()}
    for line in pc.export_classes(tree, "htk", classes).splitlines():
        side, items = re.fullmatch(r'QS "([LR])_\w+" \{ (\S+) \}', line).groups()
        items = re.findall(r'"((?:[^"\\]|\\.)+)"|([^,"]+)', items)
        patterns = [
            re.sub(r"\\(.)", r"\1", quoted or bare).replace("[", "[[]") for quoted, bare in items
        ]
        model = "{}-x+y" if side == "L" else "y-x+{}"
        asked[side].add(
            frozenset(s for s in AWKWARD if any(fnmatchcase(model.format(s), p) for p in patterns))
        )
    assert asked["L"] == asked["R"] == nodes(tree, classes)


def test_phone_groups_as_yaml_reads_them(tree):
    assert yaml.safe_load(pc.export_classes(tree, "mfa", 5)) == list(map(list, tree.cut(5)))


def test_what_a_format_cannot_hold(tree):
    with pytest.raises(pc.PhonocoreError, match="need a number of classes"):
        pc.export_classes(tree, "mfa")
    with pytest.raises(pc.PhonocoreError, match="cannot name ax-h"):
        pc.export_classes(pc.find_classes([["ax-h", "t", "ax-h", "t"]], order=2), "htk")
