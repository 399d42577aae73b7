import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import phonocore as pc
from phonocore.rules.syntax import Environment, Rule, Sounds
from phonocore.spellings import spelled

symbols = st.text('abŋʰ_#*/,(){}[]~>-=→"∅Ø1', min_size=1, max_size=4).map(spelled)
classes = st.lists(st.sampled_from(["+nasal", "-voice", "velar"]), max_size=2).map(tuple)
positions = st.builds(
    Sounds,
    st.lists(symbols, min_size=1, max_size=3).map(tuple),
    st.lists(classes, max_size=2).map(tuple),
    st.sampled_from(["", "#", "##"]),
    st.sampled_from(["", "?", "*"]),
)
sides = st.lists(positions, max_size=2).map(tuple)
single = st.builds(Sounds, st.tuples(symbols))


@settings(max_examples=200)
@given(
    st.builds(
        Rule,
        single,
        single,
        st.lists(st.builds(Environment, sides, sides), max_size=2).map(tuple),
        st.booleans(),
    )
)
@example(Rule(Sounds(("=>",)), Sounds(("Ø",))))
def test_a_printed_rule_reads_back(rule):
    assert pc.parse_rules([str(rule)]) == (rule,)


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*'ab _#*/,(){}[]~"∅+V', "->", "[+nasal]", "a -> b / "])).map("".join)
)
@example("a -> b / _ {")
def test_any_text_is_a_rule_or_a_clear_error(text):
    try:
        rules = pc.parse_rules([text])
        result = pc.apply_rules([["a", "b", "|", "m", "a"]], rules)
    except pc.PhonocoreError as error:
        assert "\n" not in str(error)  # noqa: PT017 - either outcome is right
    else:
        assert pc.parse_rules(list(map(str, rules))) == rules
        assert len(result) <= 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a b", "expected an arrow"),
        ("a -> b / c", "expected _"),
        ("a -> b / _ {c", "expected }"),
        ("a -> b c", "expected / and the environment"),
        ("{a b c} -> {d e}", "as many symbols"),
        ("∅ -> ə / t _ t", "cannot insert"),
        ("# -> a", None),
    ],
)
def test_a_faulty_rule_names_its_fault(text, cause):
    if cause is None:
        assert pc.parse_rules([text]) == ()
    else:
        with pytest.raises(pc.PhonocoreError, match=cause):
            pc.parse_rules([text])
