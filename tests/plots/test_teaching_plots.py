import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_rgb
from sklearn.datasets import make_moons

from hedgerow import SVC, AdaBoostClassifier, DecisionTreeClassifier, LinearSVC, ObliqueStump, plots
from hedgerow.plots import style

X, y = make_moons(80, noise=0.2, random_state=0)


@pytest.fixture
def ax():
    axes = style.create_figure().add_subplot()
    yield axes
    axes.figure.draw_without_rendering()  # some errors, such as bad mathtext, appear only now


def test_regions_have_the_color_of_the_class_predicted(ax):
    frame, labels = (
        pd.DataFrame(X, columns=["$a_{", "b$$"]),
        np.where(X[:, 1] > 0.3, "_up", "$do\\wn$"),
    )
    plots.plot_decision_regions(ObliqueStump(angle=0).fit(frame, labels), frame, labels, ax=ax)
    image = ax.images[0].get_array()
    np.testing.assert_allclose(image[[0, -1], 0, :3], [to_rgb(style.get_color(k)) for k in (0, 1)])
    assert [text.get_text() for text in ax.get_legend().texts] == ["\\$do\\wn\\$", "_up"]


def test_more_than_two_columns_are_refused(ax):
    data = np.eye(3), [0, 1, 1]
    with pytest.raises(ValueError, match="samples of 2 numbers"):
        plots.plot_decision_regions(ObliqueStump().fit(*data), *data, ax=ax)


@pytest.mark.parametrize("learner", [None, ObliqueStump()])
def test_each_line_splits_the_samples_as_its_learner_does(learner, ax):
    model = AdaBoostClassifier(learner, n_estimators=4, random_state=0).fit(X, y)
    plots.plot_boosting_lines(model, X, y, ax=ax)
    for line, member in zip(ax.lines, model.estimators_, strict=True):
        start, end = line.get_xydata()
        sides = (X - start) @ [start[1] - end[1], end[0] - start[0]] > 0
        assert len(np.unique(np.c_[sides, member.predict_proba(X)], axis=0)) == 2


def test_the_circles_are_on_the_support_vectors(ax):
    model = SVC().fit(X, y)
    plots.plot_margins(model, X, y, ax=ax)
    np.testing.assert_allclose(ax.collections[-1].get_offsets(), model.support_vectors_, atol=1e-6)


def test_a_linear_svms_circles_are_on_the_samples_inside_its_margin(ax):
    x = np.c_[[-9, -1, 1, 9], [0, 1, 1, 0]]
    plots.plot_margins(LinearSVC(C=10).fit(x, [0, 0, 1, 1]), x, [0, 0, 1, 1], ax=ax)
    np.testing.assert_allclose(ax.collections[-1].get_offsets(), x[1:3])


def test_training_error_is_drawn_under_its_bound(ax):
    model = AdaBoostClassifier(n_estimators=12).fit(X, y)
    bound, _, error = (
        line.get_ydata() for line in plots.plot_training_error(model, X, y, ax=ax).lines
    )
    assert (error <= bound).all()
    assert (len(error), error[-1]) == (12, pytest.approx(1 - model.score(X, y)))


def test_a_tree_shows_its_splits_and_leaves(ax):
    frame = pd.DataFrame({"kind": pd.Categorical(list("aaabbb")), "size": [1, 2, 4, 1, 2, 4]})
    tree = DecisionTreeClassifier().fit(frame, ["x", "x", "y", "z", "z", "z"])
    texts = {text.get_text() for text in plots.plot_tree(tree, ax=ax).texts}
    assert {"size\n≤ 3", "x\n100% of 2", "y\n100% of 1", "z\n100% of 3", "yes", "no"} < texts
    assert texts & {"kind in\n{a}", "kind in\n{b}"}


def test_a_deep_tree_is_truncated_at_max_depth(ax):
    tree = DecisionTreeClassifier().fit(X, y)
    assert max(t.get_position()[1] for t in plots.plot_tree(tree, max_depth=2, ax=ax).texts) == 2
