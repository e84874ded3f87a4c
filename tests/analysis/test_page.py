"""The HTML page, in headless Chromium."""

import pytest
from browser import CHROMIUM, open_browser

from localjudge.analysis import listing
from localjudge.records import Part, Statement
from tests.analysis.made_up import row, rows

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")
MARKUP = '</script><script>document.title="run"</script><img src="x.png"><!-- "&amp;'


@pytest.fixture(scope="module")
def browser():
    with open_browser() as opened:
        yield opened


@pytest.fixture
def open_page(browser, tmp_path):
    """Opens a command's page, and afterwards checks that it asked for nothing else and logged no error."""
    path, tab, events = tmp_path / "page.html", browser.new_page(), []
    tab.on("request", lambda request: events.append(request.url))
    tab.on("console", lambda message: events.append(message.text))
    tab.on("pageerror", events.append)

    def opened(command, *arguments):
        command(*arguments, "--html", path)
        tab.goto(path.as_uri())
        return tab

    yield opened
    tab.close()
    assert events == [path.as_uri()]


def listed_items(tab):
    return [text.removeprefix("What is item ").removesuffix("?") for text in tab.locator(".question").all_inner_texts()]


@needs_chromium
def test_search_and_filters(open_page, report):
    tab = open_page(report, rows(passed=2, partial=2, padded=1, error=1))
    assert listed_items(tab) == ["3", "4", "5", "1", "2", "6"]
    tab.get_by_label("Search").fill("CLAIM 3.")
    assert listed_items(tab) == ["5"]
    tab.get_by_label("Search").fill("")
    tab.select_option("#slice", "question parts: single-part")
    assert listed_items(tab) == ["5", "1", "2"]
    tab.select_option("#group", "passed")
    assert listed_items(tab) == ["1", "2"]
    tab.select_option("#group", "partial")
    assert tab.get_by_role("status").inner_text() == "No listed row matches."


@needs_chromium
def test_keyboard_alone(open_page, report):
    tab = open_page(report, rows(passed=5, partial=60))
    for key in ("Tab", "Tab", "Enter"):  # past the skip link, to the commonest failure
        tab.keyboard.press(key)
    assert tab.get_by_role("status").inner_text() == "Showing 50 of 60"
    for key in ("Tab", "Tab", "Tab", "Tab", "Enter"):  # past the three controls, to the button
        tab.keyboard.press(key)
    assert tab.get_by_role("status").inner_text() == "Showing 60 of 60"


@needs_chromium
def test_verdicts_are_given_in_words(open_page, report):
    verdicts = [("Buy now.", "yes"), ("Buy now.", "no"), ("A rewritten fact.", "no")]
    statements = tuple(Statement(text, verdict, {}) for text, verdict in verdicts)
    tab = open_page(report, [row("partial", answer="Buy now. Buy now. Bye.", statements=statements)])
    assert tab.locator(".parts li").all_text_contents() == ["✓ addressedAsk 0?", "✕ missingAsk 1?"]
    assert tab.locator(".answer").text_content() == "Buy now. Buy now.off topic Bye."
    assert tab.locator(".unplaced mark").text_content() == "A rewritten fact.off topic"


@needs_chromium
@pytest.mark.parametrize("command", ["report", "compare"])
def test_markup_stays_text(open_page, request, command):
    fields = {"question": MARKUP, "answer": MARKUP, "judge": MARKUP, "parts": (Part(MARKUP + "?", "MISSING", {}),)}
    results = [row("adjacent", MARKUP, similarity=0.9, meta={MARKUP: MARKUP}, **fields)]
    tab = open_page(request.getfixturevalue(command), *[results] * (1 + (command == "compare")), "--by", MARKUP)
    tab.locator("[data-slice]").last.click()
    assert tab.locator(".answer").first.text_content() == MARKUP
    assert (tab.locator("script").count(), tab.locator("img").count()) == (2, 0)


@needs_chromium
def test_a_comparison_shows_both_answers(open_page, compare):
    tab = open_page(compare, rows(passed=3), [row("padded", 2), row("passed", 1), row("passed", 4)])
    tab.get_by_role("link", name="Broke").click()
    assert tab.locator(".outcome .badge").all_inner_texts() == ["✓ passed", "✕ padded"]
    tab.select_option("#group", "Unmatched")
    assert tab.get_by_text("Not in this run").count() == 2


@needs_chromium
def test_a_large_run_lists_its_rare_failures_and_says_how(open_page, report, monkeypatch):
    monkeypatch.setattr(listing, "MOST_ROWS", 30)
    tab = open_page(report, rows(partial=200, passed=200, padded=1))
    assert "holds 30 of 401 rows" in tab.locator("#rows").inner_text()
    assert "401" in listed_items(tab)


@needs_chromium
def test_the_users_columns_link_to_their_rows(open_page, report):
    results = [row("passed", 1, meta={"f": 0.2, "a": "yes"}), row("evasive", 2, meta={"f": 1, "a": "no"})]
    tab = open_page(report, results, "--faithfulness", "f", "--answerable", "a")
    for name, item in (("Relevant, not faithful", "1"), ("Warranted abstentions", "2")):
        tab.get_by_role("link", name=name).click()
        assert listed_items(tab) == [item]


def test_long_answers_do_not_swell_the_page(report, tmp_path):
    report(rows(fields={"answer": "<" * 9000}, partial=300), "--html", tmp_path / "page.html")
    assert 1e6 < (tmp_path / "page.html").stat().st_size < 10e6


@pytest.mark.parametrize("options", [[], ["--oracle"]])
def test_a_page_is_made_when_nothing_was_scored(report, compare, tmp_path, options):
    page = tmp_path / "page.html"
    report(rows(error=1, skipped=1), "--html", page)
    assert "No row was scored." in page.read_text()
    compare(rows(partial=1), rows(error=1), "--html", page, *options)
    assert "1 pair not scored in both runs" in page.read_text()
