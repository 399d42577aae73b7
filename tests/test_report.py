import re

import pytest

import phonocore as pc
from corpora import units

HOSTILE = ["<i>x", "</script>", "=1+1", '"', "'", "&amp;", "$\\p$", "{{x}}"]


@pytest.fixture(scope="module")
def browser(request):
    if (program := request.config.getoption("--chromium")) is None:
        pytest.skip("needs a browser: pass --chromium=PROGRAM")
    import shutil

    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which(program) or program)


@pytest.fixture
def visit(browser, tmp_path):
    page, faults = browser.new_page(offline=True), []
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.url.startswith("file:") or faults.append(request))

    def open_report(source, **options):
        pc.report(source, tmp_path / "report.html", **options)
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield open_report
    page.close()
    assert faults == []


def hostile_corpus():
    lines = [[HOSTILE[i] for i in line] for line in units(len(HOSTILE), 600, length=4)]
    return pc.Corpus(lines, words=["<img src=x onerror=x()>"] * len(lines))


def shown_pairs(page):
    return page.locator("#pair-table tbody tr:visible").evaluate_all(
        "rows => rows.map(r => [...r.cells].map(c => c.textContent))"
    )


def test_the_page_opens_with_the_answer():
    page = pc.report(pc.example_path())
    assert re.findall("<h2>(.*?)</h2>", page)[:3] == ["Phonemes", "Rules", "Doubtful pairs"]
    assert "n → ŋ / _ [velar]" in page
    assert f"phonocore {pc.__version__}" in page
    assert str(pc.example_path().parent) not in page
    assert not re.search(r"https?:|src=", page)


@pytest.mark.parametrize(
    "source",
    [[["a"], ["b"]], pc.count(pc.example_path()), pc.example_path()],
    ids=["tiny", "counts", "file"],
)
@pytest.mark.parametrize("options", [{}, {"method": "kl"}, {"features": None}], ids=str)
def test_every_kind_of_input_has_a_page(source, options):
    assert pc.report(source, **options).count("<section") == 8


def test_many_units_stay_small():
    page = pc.report(units(500, 200_000))
    assert len(page.encode()) < 1_000_000
    assert "1,500 likeliest of 124,750 pairs" in page


def test_the_input_is_never_overwritten(write):
    path = write("p a t\n")
    with pytest.raises(pc.PhonocoreError, match="is an input"):
        pc.report(path, path)


def test_the_slider_cuts_the_tree(visit):
    for source in (pc.example_path(), units(90, 20_000)):
        page, tree = visit(source), pc.find_classes(source)
        for classes in (1, 2, 7, 32):
            page.locator("#slider").fill(str(classes))
            shown = {frozenset(text.split()) for text in page.locator("#cut li").all_inner_texts()}
            assert shown == set(map(frozenset, tree.cut(classes)))
            assert float(re.search(r"PIE (.*)%", page.inner_text("#pie"))[1]) == pytest.approx(
                tree.pie(classes), abs=0.06
            )


def test_searching_and_sorting_the_pairs(visit):
    page = visit(pc.example_path())
    page.fill("#search", "n")
    assert len(shown_pairs(page)) == 31
    page.fill("#search", "ɣ g")
    assert [row[:2] for row in shown_pairs(page)] == [["ɡ", "ɣ"]]
    page.fill("#search", "")
    for descending in (True, False):
        page.get_by_role("button", name="Minimal pairs").click()
        counts = [int(row[6]) for row in shown_pairs(page)]
        assert counts == sorted(counts, reverse=descending) != [0] * len(counts)


def test_the_heat_map_tells_its_values(visit):
    page, divergence = visit(pc.example_path()), pc.pairwise_divergence(pc.example_path())
    page.locator("#squares").hover(position={"x": 200, "y": 30})
    a, b, value = re.fullmatch("(.*) and (.*): (.*)", page.inner_text("#square")).groups()
    assert (
        value
        == f"{divergence.kl[divergence.symbols.index(a), divergence.symbols.index(b)]:.2f}"
        != "0.00"
    )


def test_symbols_and_words_stay_text(visit):
    page = visit(hostile_corpus(), title="<b>t</b>", same=[HOSTILE[:2]])
    assert page.locator("i, img, h1 b").count() == 0
    assert set(" ".join(page.locator("#cut li").all_inner_texts()).split()) == set(HOSTILE)
    assert set(page.locator(".phoneme bdi").all_inner_texts()) == set(HOSTILE)
    assert "<img src=x" in page.inner_text("#rules")


def test_it_fits_a_phone_and_a_sheet_of_paper(visit):
    page = visit(pc.example_path())
    for media, width in (("screen", 360), ("print", 680)):
        page.emulate_media(media=media)
        page.set_viewport_size({"width": width, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert len(shown_pairs(page)) == 40


def test_results_display_in_a_notebook():
    corpus = hostile_corpus()
    found = pc.find_allophones(corpus, same=[HOSTILE[:2]])
    for result in (
        corpus,
        pc.count(corpus),
        found,
        found.rules,
        pc.find_classes(corpus),
        pc.pairwise_divergence(corpus),
    ):
        assert "&lt;i&gt;x" in result._repr_html_()
        assert "<i>" not in result._repr_html_()
    for result in (pc.cohorts(corpus, []), pc.score(found, {"<i>x": "a"}), pc.feature_table("pa")):
        assert "<table" in result._repr_html_()
