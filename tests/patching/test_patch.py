import inspect
import pickle
import subprocess
import sys
import textwrap

import joblib
import numpy as np
import pytest
import sklearn.ensemble
import sklearn.svm
import sklearn.tree
from numpy.testing import assert_array_equal
from sklearn.base import clone
from sklearn.datasets import load_iris
from sklearn.naive_bayes import GaussianNB

import hedgerow
from hedgerow.patching import replacements
from hedgerow.tree.multi_output import MAX_OUTPUTS

X, y = load_iris(return_X_y=True)


@pytest.fixture
def patched():
    replacements._log_fallback.cache_clear()
    hedgerow.patch_sklearn()
    yield
    hedgerow.unpatch_sklearn()


@pytest.mark.parametrize("replacement", replacements.REPLACEMENTS.values())
def test_a_replacement_has_the_parameters_of_the_original(replacement):
    actual = inspect.signature(replacement.__init__).parameters
    expected = inspect.signature(replacement.sklearn_class.__init__).parameters
    assert expected.keys() - actual.keys() == set()
    positional = [name for name, p in expected.items() if p.kind is p.POSITIONAL_OR_KEYWORD]
    assert list(actual)[: len(positional)] == positional


def test_unpatching_restores_the_original():
    original = sklearn.svm.SVC
    hedgerow.load_ipython_extension(None)
    assert issubclass(sklearn.svm.SVC, hedgerow.SVC)
    hedgerow.unload_ipython_extension(None)
    assert sklearn.svm.SVC is original


def test_a_supported_fit_is_hedgerows_and_can_be_stored(patched, caplog, tmp_path):
    model = clone(sklearn.ensemble.RandomForestClassifier(5, random_state=0)).fit(X, y)
    expected = hedgerow.RandomForestClassifier(5, random_state=0).fit(X, y).predict_proba(X)
    hedgerow.save(model, tmp_path / "model.hedgerow")
    for copy in pickle.loads(pickle.dumps(model)), hedgerow.load(tmp_path / "model.hedgerow"):
        assert_array_equal(copy.predict_proba(X), expected)
    assert "scikit-learn's own" not in caplog.text


def test_unsupported_input_falls_back_and_is_logged_once(patched, caplog):
    targets = np.tile(np.c_[y, y > 0], MAX_OUTPUTS)
    for _ in range(2):
        model = sklearn.tree.DecisionTreeClassifier(max_depth=2, random_state=0)
        assert model.fit(X, targets) is model
    original = sklearn.tree.DecisionTreeClassifier.sklearn_class(max_depth=2, random_state=0)
    assert_array_equal(model.predict(X), original.fit(X, targets).predict(X))
    assert isinstance(pickle.loads(pickle.dumps(model)), sklearn.tree.DecisionTreeClassifier)
    assert caplog.text.count("Using scikit-learn's own DecisionTreeClassifier") == 1


def test_invalid_input_raises_and_does_not_fall_back(patched, caplog):
    model = sklearn.svm.SVC(C=-1)
    with pytest.raises(ValueError, match="'C' parameter"):
        model.fit(X, y)
    assert isinstance(model, hedgerow.SVC)
    assert "scikit-learn's own" not in caplog.text


def test_a_failed_warm_start_does_not_discard_the_trees(patched):
    forest = sklearn.ensemble.RandomForestClassifier(5, warm_start=True).fit(X, y)
    with pytest.raises(ValueError, match="n_estimators is 3"):
        forest.set_params(n_estimators=3).fit(X, y)
    assert len(forest) == 5


@pytest.mark.parametrize("replacement", replacements.REPLACEMENTS.values())
def test_a_fitted_replacement_has_the_methods_and_attributes_of_the_original(replacement):
    is_output_code = replacement.__name__ == "OutputCodeClassifier"
    params = {"estimator": GaussianNB()} if is_output_code else {}
    model = replacement(**params).fit(X, y)
    original = replacement.sklearn_class(**params).fit(X, y)
    public_names = {name for name in dir(original) if not name.startswith("_")}
    public_names -= {"probA_", "probB_"}  # deprecated, and meaningless for our calibration
    expected_names = [
        name
        for name in public_names | {"__len__", "__getitem__", "__iter__"}
        if hasattr(original, name) and (name.endswith("_") or callable(getattr(original, name)))
    ]
    assert isinstance(model, replacement.hedgerow_class)
    assert [name for name in expected_names if not hasattr(model, name)] == []


def test_patching_works_after_a_tree_has_passed_for_scikit_learns():
    program = """
        import hedgerow, sklearn.tree
        tree = hedgerow.DecisionTreeClassifier()
        assert isinstance(tree, sklearn.tree.DecisionTreeClassifier)
        hedgerow.patch_sklearn()
        assert isinstance(tree, sklearn.tree.DecisionTreeClassifier)
        assert not isinstance(tree, sklearn.tree.ExtraTreeClassifier)
    """
    subprocess.run([sys.executable, "-c", textwrap.dedent(program)], check=True)


def test_a_subclass_extends_the_original(patched):
    class LoggingSVC(sklearn.svm.SVC):
        def fit(self, X, y):
            self.sample_count_ = len(X)
            return super().fit(X, y)

    assert LoggingSVC.__bases__ == (sklearn.svm.SVC.sklearn_class,)
    assert LoggingSVC().fit(X, y).sample_count_ == len(X)


def test_joblibs_workers_are_patched_only_while_the_parent_is(patched):
    def get_svc_package():
        from sklearn.svm import SVC

        return SVC.__module__.partition(".")[0]

    def list_worker_packages():
        return joblib.Parallel(2)(joblib.delayed(get_svc_package)() for _ in range(2))

    assert list_worker_packages() == ["hedgerow"] * 2
    hedgerow.unpatch_sklearn()
    assert list_worker_packages() == ["sklearn"] * 2


def test_the_run_command_passes_arguments_and_reports_the_scripts_error(tmp_path):
    (tmp_path / "sibling.py").write_text("from sklearn.svm import SVC")
    (tmp_path / "script.py").write_text(
        "import sys, sibling\n"
        "from sklearn.cluster import DBSCAN\n"
        "DBSCAN().fit([[0], [1]])\n"
        "print(__name__, sys.argv[1:], sibling.SVC.__module__.partition('.')[0])\n"
        "raise ValueError('from the script')"
    )
    command = [sys.executable, "-m", "hedgerow", "run", tmp_path / "script.py", "--help", "-x"]
    process = subprocess.run(command, capture_output=True, text=True)
    assert (process.returncode, process.stdout) == (1, "__main__ ['--help', '-x'] hedgerow\n")
    assert "line 5" in process.stderr
    assert "click" not in process.stderr


def test_a_script_can_pickle_its_own_classes_start_processes_and_exit(tmp_path):
    script = """
        import multiprocessing, pickle, sys
        from sklearn.tree import DecisionTreeClassifier

        class Bundle:
            def __init__(self):
                self.model = DecisionTreeClassifier().fit([[0], [1]], [3, 4])

        def predict_label(bundle):
            return int(bundle.model.predict([[1]])[0])

        if __name__ == "__main__":
            with multiprocessing.Pool(1) as pool:
                sys.exit(pool.apply(predict_label, [pickle.loads(pickle.dumps(Bundle()))]))
    """
    (tmp_path / "script.py").write_text(textwrap.dedent(script))
    command = [sys.executable, "-m", "hedgerow", "run", tmp_path / "script.py"]
    assert subprocess.run(command, timeout=120).returncode == 4
