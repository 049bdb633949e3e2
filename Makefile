PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

SKLEARN_TESTS ?= \
	svm.tests.test_svm svm.tests.test_sparse \
	tree.tests.test_tree tree.tests.test_export tree.tests.test_monotonic_tree \
	ensemble.tests.test_forest ensemble.tests.test_bagging ensemble.tests.test_weight_boosting \
	ensemble.tests.test_gradient_boosting \
	ensemble._hist_gradient_boosting.tests.test_gradient_boosting \
	ensemble._hist_gradient_boosting.tests.test_warm_start \
	neighbors.tests.test_neighbors neighbors.tests.test_nearest_centroid tests.test_multiclass

# The tests that exercise kernels directly, or feed them the content of tampered model files.
KERNEL_TESTS = $(addprefix tests/,_jit tree ensemble svm neighbors linear_model neural_network \
	detection inspection/test_shap.py persistence)

.PHONY: run test test-bounds test-minimum sklearn-tests lint docs benchmark

run: $(VENV)/.installed
	$(BIN)/hedgerow compare

test: $(VENV)/.has-test
	$(BIN)/pytest -q -n 2 --dist loadfile

test-bounds: $(VENV)/.has-test
	NUMBA_BOUNDSCHECK=1 $(BIN)/pytest -q -n 2 --dist loadfile $(KERNEL_TESTS)

# The lower bound of every dependency, in an environment of its own.
test-minimum: | $(BIN)/python
	$(BIN)/python -m pip install -q uv
	$(BIN)/uv venv -q --clear --python $(BIN)/python $(VENV)-minimum
	$(BIN)/uv pip install -q --python $(VENV)-minimum --resolution lowest-direct -e ".[test]"
	$(VENV)-minimum/bin/pytest -q -n 2 --dist loadfile

sklearn-tests: $(VENV)/.has-test
	$(BIN)/python -m pytest -q --tb=line -c tests/sklearn_suite/pytest.ini \
		--pyargs $(addprefix sklearn.,$(SKLEARN_TESTS))

lint: $(VENV)/.has-test $(VENV)/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(VENV)/.has-docs
	$(BIN)/zensical build --strict

benchmark: $(VENV)/.has-benchmark
	env -u OPENBLAS_CORETYPE -u OPENBLAS_L2_SIZE $(BIN)/python -m benchmarks --write $(CASES)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	touch $@

$(VENV)/.has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[$*]"
	touch $@
