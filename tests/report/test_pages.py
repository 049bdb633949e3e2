"""The reports, as a browser shows them."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import confusion_matrix

from hedgerow import compare
from hedgerow.comparison import study_table
from hedgerow.comparison.later_rows import LaterRowsCheck
from hedgerow.comparison.objective import Objective
from hedgerow.decision import ThresholdRule
from hedgerow.exceptions import DataWarning
from hedgerow.features import Pixels
from hedgerow.io.dataset import as_dataset, read_dataset
from hedgerow.report.pages import render_notebook_view, render_study
from tests.features.synthetic import draw_digit, make_small_digits
from tests.report.simulation import SIGNAL_BY_MODEL, simulate_comparison

MARKUP = "<script>document.title='run'</script><b id=injected>"
MATH_TEXT = r"$\bad{$ 猫"
WEAK_SIGNALS = {MATH_TEXT: 1.0, MARKUP: 0.9, "baseline": 0.0}


def make_table(labels, n_rows=600):
    rng = np.random.default_rng(0)
    X = pd.DataFrame({"size": rng.normal(size=n_rows), MARKUP: rng.choice([MARKUP, "x"], n_rows)})
    return as_dataset(X, np.repeat(np.resize(labels, n_rows // 2), 2), name="shop")


def simulate_texts():
    subjects = np.repeat(np.resize(["goal", "vote", "rain"], 150), 2)
    texts = [f"on day {day} all of the talk was {subject}" for day, subject in enumerate(subjects)]
    X = pd.DataFrame({"body": texts})
    return simulate_comparison(as_dataset(X, np.char.upper(subjects), types={"body": "text"}))


def simulate_images(directory):
    for digit, label in {"0": MATH_TEXT, "1": "<b id=injected>", "7": "seven"}.items():
        (directory / label).mkdir()
        for seed in range(20):
            image = draw_digit(digit, (40, 40), (8, 8, 24), 3, seed=seed)
            image.save(directory / label / f"{seed}.png")
    data = read_dataset(directory)
    return simulate_comparison(data, WEAK_SIGNALS, features=Pixels().fit_transform(data.X[::2]))


def simulate_fraud():
    """Return a comparison with ids and costs, whose rare positive class is the first."""
    ids = pd.DataFrame({"payment": [f"P{number}" for number in range(1000)]})
    return simulate_comparison(
        replace(make_table(["fraud", *["ok"] * 19], 1000), ids=ids),
        {"forest": 1.5, "svm": 1.4, "baseline": 0},
        objective=Objective("average_precision", 0, np.array([[0.0, 20], [1, 0]])),
        rule=ThresholdRule(0, 0.37),
    )


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    long_labels = [f"a rather long class name {number}" for number in range(100)]
    failures = [("ecoc", "failed: " + "because " * 30)]
    return {
        "binary": simulate_comparison(make_table(["no", "yes"]), failures=failures),
        "fraud": simulate_fraud(),
        "many_classes": simulate_comparison(make_table(long_labels, 2000)),
        "markup": simulate_comparison(
            make_table([MARKUP, MATH_TEXT, "=1+1"]),
            WEAK_SIGNALS,
            diagnostics=[DataWarning(MARKUP)],
            code=MARKUP,
        ),
        "binary_markup": simulate_comparison(make_table([MARKUP, MATH_TEXT]), WEAK_SIGNALS),
        "texts": simulate_texts(),
        "images": simulate_images(tmp_path_factory.mktemp("images")),
    }


@pytest.mark.parametrize("name", ["fraud", "many_classes", "markup", "binary_markup", "images"])
def test_page_loads_its_images_and_fits_any_screen(open_page, results, name):
    page = open_page(results[name].report)
    assert page.locator("script, #injected").count() == 0
    widths = page.evaluate("[...document.images].map(image => image.naturalWidth)")
    assert len(widths) >= 4
    assert all(widths)
    assert "nan" not in page.inner_text("body").split()
    for width in 360, 760, 1280:
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_page_shows_the_leaderboard_and_the_confusion_matrix(open_page, results):
    result = results["binary"]
    page = open_page(result.report)
    probabilities = result.test_probabilities["forest"]
    predicted = probabilities.argmax(axis=1)
    assert page.inner_text("h1").startswith("forest wins")
    rows = page.locator(".leaderboard tbody tr").all_inner_texts()
    assert [row.split()[0] for row in rows] == [*SIGNAL_BY_MODEL, "ecoc"]
    assert f"{np.mean(predicted == result.test_labels):.2%}" in rows[0]
    assert rows[0].endswith("2.0 ms\t52 kB")
    assert "failed: because" in rows[-1]
    cells = page.locator(".matrix tbody td:not(.rate)").all_inner_texts()
    expected = confusion_matrix(result.test_labels, predicted)
    assert [int(cell or 0) for cell in cells] == expected.ravel().tolist()
    worst_index = probabilities[np.arange(300), result.test_labels].argmin()
    assert page.inner_text(".mistakes tbody th") == f"row {2 * worst_index + 2}"
    for selector, title in (".full-leaderboard", "Every metric"), (".tuning", "Tuning plots"):
        assert not page.is_visible(selector)
        page.click(f"summary:has-text('{title}')")
        assert page.is_visible(selector)
    assert f"{result.winner['lift_low']:.2f} to" in page.inner_text(".full-leaderboard")


def test_decisions_are_those_of_the_positive_class_at_the_threshold(open_page, results):
    result = results["fraud"]
    page = open_page(result.report)
    is_fraud = result.test.y == "fraud"
    is_flagged = result.test_probabilities["forest"][:, 0] >= 0.37
    _, false_positives, missed, found = confusion_matrix(is_fraud, is_flagged).ravel()
    tiles = page.inner_text(".decisions")
    assert f"{found} of {is_fraud.sum()}" in tiles
    assert f"{false_positives + 20 * missed}, against {(~is_fraud).sum()} without" in tiles
    cells = page.inner_text(".thresholds .selected").split()
    assert cells[:4] == ["0.37", str(is_flagged.sum()), str(found), str(missed)]
    assert float(cells[-1]) == pytest.approx(result.winner["cost"], rel=1e-3)
    assert page.is_visible("img[alt='Gains chart']")
    assert "Average precision for 'fraud'" in page.inner_text(".leaderboard thead")
    assert page.inner_text(".mistakes thead th") == "payment"
    likelihoods = result.test_probabilities["forest"][np.arange(500), result.test_labels]
    assert page.inner_text(".mistakes tbody th") == f"P{2 * likelihoods.argmin() + 1}"


def test_user_text_stays_text(open_page, results):
    page = open_page(results["markup"].report)
    assert page.text_content("pre") == MARKUP
    labels = page.locator(".matrix tbody th").all_text_contents()
    assert set(labels) == {MARKUP, MATH_TEXT, "=1+1"}


def test_each_class_lists_its_discriminative_terms(open_page, results):
    page = open_page(results["texts"].report)
    assert page.locator(".terms dd").all_inner_texts() == ["goal", "rain", "vote"]


def test_images_are_averaged_projected_and_shown_if_misclassified(open_page, results):
    result = results["images"]
    page = open_page(result.report)
    assert page.locator("img[alt^='The mean of']").count() == 3
    assert page.is_visible("img[alt='The classes in two dimensions']")
    n_mistakes = np.sum(result.test_probabilities[MATH_TEXT].argmax(axis=1) != result.test_labels)
    assert page.locator("img[alt$='.png']").count() == n_mistakes > 0


@pytest.mark.parametrize(
    ("name", "private_text"),
    [("fraud", '"row">P'), ("texts", "goal"), ("images", "data:image/png")],
)
def test_samples_can_be_excluded(results, name, private_text):
    result = replace(results[name], diagnostics=[DataWarning("Couldn't parse 'Ada'.")])
    for text in private_text, "Ada":
        assert text in result.report
    report = replace(result, include_samples=False).report
    assert private_text not in report
    assert "Ada&" not in report


def test_notebook_view_has_a_scoped_style(open_page, results):
    page = open_page("<table id=other><td>1</table>" + render_notebook_view(results["markup"]))
    assert page.locator(".leaderboard tbody tr").count() == 3
    assert page.locator("script, #injected").count() == 0
    assert page.evaluate("getComputedStyle(other).borderCollapse") == "separate"


def test_rendering_is_repeatable(results):
    assert results["binary"].report == results["binary"].report


@pytest.mark.parametrize("brightness", [0, 1])
def test_blank_or_repeated_images_have_a_projection(brightness):
    X, y = (np.repeat(values, 40, axis=0) for values in make_small_digits(1))
    features = Pixels().fit_transform(X[::2] * brightness)
    result = simulate_comparison(as_dataset(X * brightness, y), features=features)
    assert "The classes in two dimensions" in result.report


def test_header_leads_with_later_rows_and_flags_a_leak():
    data = make_table(["no", "yes"])
    data.leakage_columns.append("size")
    later_rows = LaterRowsCheck("day", 0.6123, 0.5, 0.7, 120, is_overstated=True)
    header = simulate_comparison(data, later_rows=later_rows).report.partition("</header>")[0]
    assert "<h1>On later rows, cross-entropy is 0.6123" in header
    assert "0.6123" in header.split("<dd>")[1]
    assert "leak: size" in header


def test_summary_reports_a_tie_with_the_baseline_and_a_better_model():
    data = make_table(["no", "yes"])
    headline, _ = simulate_comparison(data, {"svm": 0.1, "baseline": 0}).verdict
    assert headline.startswith("The chosen model doesn't clearly beat")
    _, details = simulate_comparison(data, {"svm": 1, "knn": 1, "tree": 3, "baseline": 0}).verdict
    assert details.endswith("can't tell it from knn. On the test rows, tree did better.")


def test_study_links_to_each_problem(open_page, results):
    problems = [results["binary"], results["texts"]]
    page = open_page(render_study(problems, study_table(problems)))
    assert "2 problems" in page.inner_text(".overline")
    assert page.locator(".leaderboard").count() == 2
    page.click("a[href='#problem-2']")
    assert page.evaluate("scrollY") > 0


def test_real_comparison_of_images_has_every_section(open_page):
    page = open_page(compare(*make_small_digits(20), models=["centroid", "naive-bayes"]).report)
    assert {"Leaderboard", "ROC curve", "Mean images"} <= set(page.locator("h2").all_inner_texts())
    assert "Gradients()" in page.text_content("pre")
