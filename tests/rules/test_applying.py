import gzip
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import phonocore as pc
from corpora import noticed, spaced

PAPERS = Path(__file__).parents[2] / "examples" / "papers"


def applied(text, *rules, **options):
    corpus = pc.Corpus([line.split() for line in text.split("; ")])
    return "; ".join(spaced(pc.apply_rules(corpus, rules, **options)))


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        ("k -> kʲ / _ {i e}", "k i k a k e", "kʲ i k a kʲ e"),
        ("k → kʲ / _{i, e}", "k | i; k; i", "kʲ i; k; i"),
        ("a -> ə / _ #", "a t a | t a", "a t ə t ə"),
        ("a -> ə / _ ##", "t a | t a; a t", "t a t ə; a t"),
        ("l -> l̥ / s _", "s l a l", "s l̥ a l"),
        ("/t/ → [tʰ] / #_", "t a t | t a", "tʰ a t tʰ a"),
        ("t -> ɾ / V_V", "a t a t s", "a ɾ a t s"),
        ("a -> ã / _ [+nasal]", "a n a t a m", "ã n a t ã m"),
        ("n -> ŋ / _ [velar]", "n k n t n ɡ", "ŋ k n t ŋ ɡ"),
        ("n -> [velar] / _ [velar]", "n k n t", "ŋ k n t"),
        ("[-son] -> [-voice] / _ #", "b a d; a z; a t", "b a t; a s; a t"),
        ("[+nasal] -> [-voice] / s _", "s m a s n", "s m̥ a s n̥"),
        ("{p t} -> {b d} / m _, _ m", "m p t m p a t", "m b d m b a t"),
        ("r -> ɐ / _ {C #}", "r t r a r", "ɐ t r a ɐ"),
        ("a -> e / _ C* i", "a t t i a t u a i", "e t t i a t u e i"),
        ("a -> e / i (t) _", "i a i t a i t t a", "i e i t e i t t a"),
        ("s -> z / _ # b", "s b s | b", "s b z b"),
        ("h -> ∅ / _ #", "h a h; h", "h a"),
        ("t -> t_h / _ a", "t a t", "t_h a t"),
        ('"{" -> "@_1" / _ "*"', "{ * {", "@_1 * {"),
        ("g -> ɣ", "ɡ a", "ɣ a"),
        ("a ~ ə", "t a", "t a"),
    ],
)
def test_a_rule(rule, before, after):
    assert applied(before, rule) == after


def test_rules_apply_at_once_and_the_first_wins():
    assert applied("a b a", "a -> b", "b -> c / _ a", "a -> d") == "b c b"


def test_the_result_has_a_key_and_keeps_words_and_weights():
    corpus = pc.Corpus([["b", "a", "b"], ["a", "b", "a"]], weights=[2, 3], words=["bab", "aba"])
    once = pc.apply_rules(corpus, "b -> β / a _")
    twice = pc.apply_rules(once, "β -> ɸ / _ #")
    assert once.key == {"a": "a", "b": "b", "β": "b"}
    assert twice.key == {"a": "a", "b": "b", "β": "b", "ɸ": "b"}
    assert (twice.words, twice.weights.tolist()) == (("bab", "aba"), [2, 3])
    assert corpus.key is None


def test_what_matches_nothing_is_named():
    result = pc.apply_rules(pc.Corpus([["a", "t"]]), "t -> d / {x [velr]} _")
    assert noticed(result, "Nothing in the corpus matches x, [velr]")


def test_classes_need_features():
    with pytest.raises(pc.PhonocoreError, match="needs features"):
        applied("17 18", "17 -> 19 / _ [+nasal]")


def test_a_file_of_rules(write):
    path = write("\ufeff# voicing\r\n\r\ns\u00a0→ z / _ b \r\n", "my.rules")
    for source in (path, str(path)):
        assert spaced(pc.apply_rules([["s", "b", "s"]], source)) == ["z b s"]
    with pytest.raises(pc.PhonocoreError, match=r"bad.rules, line 2: the rule \"s z\""):
        pc.parse_rules(write("s -> z\ns z\n", "bad.rules"))


POSITIONS = {"a": "a", "{a b}": "[ab]", "(b)": "b?", "b*": "b*", "{b c}*": "[bc]*", "##": "$"}


@given(
    st.lists(st.text("abc", min_size=1, max_size=8), min_size=1, max_size=5),
    st.lists(st.sampled_from(list(POSITIONS)), max_size=3),
    st.lists(st.sampled_from(list(POSITIONS)), max_size=3),
)
def test_environments_match_as_regular_expressions_do(lines, before, after):
    left, right = ("".join(map(POSITIONS.get, side)) for side in (before[::-1], after))
    expected = [
        tuple(
            "x"
            if c == "a" and re.match(left, line[:i][::-1]) and re.match(right, line[i + 1 :])
            else c
            for i, c in enumerate(line)
        )
        for line in lines
    ]
    rule = " ".join(["a -> x /", *before, "_", *after])
    assert list(pc.apply_rules(map(list, lines), rule)) == expected


@pytest.mark.parametrize("language", ["french", "japanese"])
def test_the_papers_rules_give_the_surface_corpora(language, data, tmp_path):
    folder = data / "speech"
    corpus = pc.apply_rules(folder / f"{language}_phonemic.txt.gz", PAPERS / f"{language}.rules")
    pc.write_corpus(corpus, tmp_path / "surface.txt")
    expected = gzip.decompress((folder / f"{language}.txt.gz").read_bytes())
    assert ((tmp_path / "surface.txt").read_bytes() == expected) is True
    rows = (folder / f"{language}.key").read_text(encoding="utf-8").splitlines()[1:]
    assert dict(row.split("\t") for row in rows).items() <= corpus.key.items()


def test_what_may_surprise_is_told():
    english = pc.apply_rules([["AH", "T", "ER"], ["V", "AE", "T"]], "T -> DX / V _ V")
    assert noticed(english, "For the class, write [+syllabic]")
    assert noticed(english, "Never applied: T → DX / V _ V")
    shorter = pc.apply_rules([["a"], ["t", "a"]], "a -> 0")
    assert (list(shorter), noticed(shorter, "Dropped 1 entry")) == ([("t",)], True)


def test_a_saved_table_of_rules_reads_back(tmp_path):
    rules = pc.find_allophones(pc.example_path()).rules
    pc.write_table(rules, tmp_path / "rules.tsv")
    assert list(map(str, pc.parse_rules(tmp_path / "rules.tsv"))) == list(map(str, rules))
