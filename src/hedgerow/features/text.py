"""Sparse features of text: counts of word or character n-grams, and their TF-IDF weights."""

from itertools import pairwise
from numbers import Integral
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from scipy import sparse
from sklearn.utils import Tags
from sklearn.utils.sparsefuncs_fast import inplace_csr_row_normalize_l2
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import Array, BoolArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import Interval, RealNotInt, StrOptions
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.threads import map_in_threads
from hedgerow.features._text_kernels import count_document_frequencies
from hedgerow.features.base import Extractor, make_integer_range, to_sample_list
from hedgerow.features.ngrams import Analyzer, HashIndex, Ngrams, TokenizedText, normalize_text

MAX_NGRAM_LENGTH = 32
BATCH_CHARACTERS = 1 << 20  # larger batches repeat fewer terms, and smaller ones fit in the cache


class _BatchTerms(NamedTuple):
    """The distinct n-grams of a batch of training documents, in order of appearance."""

    hashes: IntArray  # (n_terms,)
    token_ranges: IntArray  # (n_terms, 2): the first occurrence of each in `source`
    document_frequencies: IntArray  # (n_terms,)
    source: TokenizedText
    term_ids: IntArray  # (n_ngrams,): the term of each occurrence
    document_offsets: IntArray  # (n_documents + 1,): where each document starts in `term_ids`


class BagOfWords(Extractor):
    """Count the word or character n-grams of each document.

    Text is converted to Unicode's NFKC form and to lower case. A word is two or more letters,
    digits or underscores, or one Chinese or Japanese character.

    Parameters
    ----------
    max_words : int, optional
        Keep only this many terms: those that occur in the most documents.
    analyzer : {"word", "char", "char_wb"}, default="word"
        Whether terms are n-grams of words, of characters, or of characters inside words that are
        delimited by whitespace and padded with a space on each side.
    ngram_range : (int, int), default=(1, 1)
        The smallest and the largest n, at most 32.
    stop_words : "english" or list of str, optional
        Words to remove before n-grams are formed. "english" is scikit-learn's list. An entry that
        is not a single word matches nothing. Requires ``analyzer="word"``.
    min_df : int or float, default=1
        Drop the terms that occur in fewer documents. A float is a fraction of the documents.
    max_df : int or float, default=1.0
        Drop the terms that occur in more documents. A float is a fraction of the documents.
    min_texts : int, default=1
        A minimum number of documents that applies as well as `min_df`, such as a floor under a
        fraction.
    n_jobs : int, optional
        The number of threads. None uses every core.
    verbose : bool, default=False
        Whether to show progress.

    Attributes
    ----------
    terms_ : list of str
        The term of each feature, in sorted order.
    vocabulary_ : dict
        The feature index of each term.
    stop_words_ : list of str
        The normalized stop words.

    Examples
    --------
    >>> bag = BagOfWords().fit(["The cat sat.", "The dog and the cat"])
    >>> bag.terms_
    ['and', 'cat', 'dog', 'sat', 'the']
    >>> bag.transform(["the cat, the hat"]).toarray()
    array([[0., 1., 0., 0., 2.]], dtype=float32)
    >>> BagOfWords(ngram_range=(1, 2), stop_words="english").fit(["A waste of money"]).terms_
    ['money', 'waste', 'waste money']
    """

    _serialized_attributes: ClassVar[tuple[str, ...]] = ("terms_", "stop_words_")
    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **Extractor._parameter_constraints,
        "max_words": [None, make_integer_range(1)],
        "analyzer": [StrOptions({"word", "char", "char_wb"})],
        "ngram_range": [tuple, list],
        "stop_words": [None, StrOptions({"english"}), list, tuple],
        "min_df": [make_integer_range(1), Interval(RealNotInt, 0, 1, closed="both")],
        "max_df": [make_integer_range(1), Interval(RealNotInt, 0, 1, closed="both")],
        "min_texts": [make_integer_range(1)],
    }

    def __init__(
        self,
        max_words: int | None = None,
        *,
        analyzer: str = "word",
        ngram_range: tuple[int, int] = (1, 1),
        stop_words: str | list[str] | None = None,
        min_df: float = 1,
        max_df: float = 1.0,
        min_texts: int = 1,
        n_jobs: int | None = None,
        verbose: bool = False,
    ) -> None:
        self.max_words = max_words
        self.analyzer = analyzer
        self.ngram_range = ngram_range
        self.stop_words = stop_words
        self.min_df = min_df
        self.max_df = max_df
        self.min_texts = min_texts
        self.n_jobs = n_jobs
        self.verbose = verbose

    def fit(self, X: Any, y: Any = None) -> Self:
        """Learn the vocabulary.

        Parameters
        ----------
        X : sequence of str, or a table with one column
            A missing value is an empty document.
        y : ignored
        """
        self._fit_vocabulary(X)
        return self

    def fit_transform(self, X: Any, y: Any = None) -> MatrixLike:
        """Return ``fit(X).transform(X)``, tokenizing `X` only once."""

        def count_batch(batch: _BatchTerms) -> MatrixLike:
            feature_indices = self._term_index.lookup_ids(batch.hashes).take(batch.term_ids)
            return _count_terms(feature_indices, batch.document_offsets, len(self.terms_))

        counts = map_in_threads(count_batch, self._fit_vocabulary(X), self.n_jobs)
        return self._apply_weights(_stack_rows(counts))

    def transform(self, X: Any) -> MatrixLike:
        """Extract features from documents. Terms that are not in the vocabulary are ignored.

        Returns
        -------
        csr_array of shape (n_samples, n_terms), dtype float32
        """
        check_is_fitted(self)
        documents = _validate_documents(X)

        def count_batch(batch: slice) -> MatrixLike:
            ngrams = self._analyzer.extract_ngrams(documents[batch])
            feature_indices = self._term_index.lookup_ids(ngrams.hashes)
            return _count_terms(feature_indices, ngrams.document_offsets, len(self.terms_))

        counts = self._map_batches("Counting terms", count_batch, self._split_documents(documents))
        return self._apply_weights(_stack_rows(counts))

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        """Return the terms, as an object array of shape (n_terms,)."""
        check_is_fitted(self)
        return np.array(self.terms_, object)

    @property
    def vocabulary_(self) -> dict[str, int]:
        """A new dict from each term to its feature index."""
        return {term: index for index, term in enumerate(self.terms_)}

    def _validate_params(self) -> None:
        super()._validate_params()
        bounds = self.ngram_range
        is_pair = len(bounds) == 2 and all(isinstance(bound, Integral) for bound in bounds)
        if not (is_pair and 1 <= bounds[0] <= bounds[1] <= MAX_NGRAM_LENGTH):
            raise ValueError(
                f"ngram_range is {bounds!r}, but must be two integers (min_n, max_n) with "
                f"1 <= min_n <= max_n <= {MAX_NGRAM_LENGTH}."
            )
        if self.stop_words and self.analyzer != "word":
            raise ValueError(f"stop_words requires analyzer='word', not {self.analyzer!r}.")
        if not all(isinstance(word, str) for word in self.stop_words or ()):
            raise ValueError("stop_words must be 'english' or a list of strings.")

    def _split_documents(self, documents: list[str]) -> list[slice]:
        """Return batches that have about equally many n-grams, whatever the analyzer."""
        n_orders = self._analyzer.max_n - self._analyzer.min_n + 1
        ngram_density = 1 if self.analyzer == "word" else 2 * n_orders
        ends = np.cumsum([len(document) + 1 for document in documents])
        batch_indices = ends * ngram_density // BATCH_CHARACTERS
        edges = [0, *(np.flatnonzero(np.diff(batch_indices)) + 1).tolist(), len(documents)]
        return [slice(start, stop) for start, stop in pairwise(edges)]

    def _fit_vocabulary(self, X: Any) -> list[_BatchTerms]:
        """Set the fitted attributes, and return the tokenized documents."""
        self._validate_params()
        documents = _validate_documents(X)
        min_count, max_count = self._get_frequency_bounds(len(documents))
        stop_words = _resolve_stop_words(self.stop_words)
        self._analyzer = Analyzer(self.analyzer, self.ngram_range, stop_words)
        batches = self._map_batches(
            "Counting terms",
            lambda batch: _collect_terms(self._analyzer.extract_ngrams(documents[batch])),
            self._split_documents(documents),
        )

        hashes = np.concatenate([batch.hashes for batch in batches])
        index = HashIndex(hashes)
        batch_frequencies = np.concatenate([batch.document_frequencies for batch in batches])
        frequencies = np.bincount(index.ids, batch_frequencies)
        is_in_bounds = (frequencies >= min_count) & (frequencies <= max_count)
        frequencies = frequencies[is_in_bounds]
        is_selected = np.zeros(len(hashes), bool)
        is_selected[index.first_indices[is_in_bounds]] = True
        terms = _decode_terms(batches, is_selected)

        order = np.fromiter(sorted(range(len(terms)), key=terms.__getitem__), np.int64, len(terms))
        if self.max_words is not None:
            ranking = np.argsort(-frequencies[order], kind="stable")
            order = order[np.sort(ranking[: self.max_words])]
        self.terms_ = np.fromiter(terms, object, len(terms))[order].tolist()
        self.stop_words_ = stop_words
        self._term_index = HashIndex(hashes[is_selected][order])
        self._fit_weights(frequencies[order], len(documents))
        return batches

    def _get_frequency_bounds(self, n_documents: int) -> tuple[float, float]:
        """Return the minimum and the maximum number of documents in which a term may occur."""
        min_count, max_count = (
            bound if isinstance(bound, Integral) else bound * n_documents
            for bound in (self.min_df, self.max_df)
        )
        if max_count < min(min_count, n_documents):
            raise ValueError(
                f"max_df={self.max_df} is {max_count:g} of the {n_documents} documents, which is "
                f"fewer than the {min_count:g} of min_df={self.min_df}."
            )
        return max(min_count, self.min_texts), max_count

    def _fit_weights(self, document_frequencies: Array, n_documents: int) -> None:
        """Learn the term weights. Plain counts have none."""

    def _apply_weights(self, counts: MatrixLike) -> MatrixLike:
        return counts

    def _validate_loaded_state(self) -> None:
        for name in "terms_", "stop_words_":
            values = getattr(self, name, None)
            are_strings = isinstance(values, list) and set(map(type, values)) <= {str}
            check_state(are_strings, f"{name} must be a list of strings")
        self._analyzer = Analyzer(self.analyzer, self.ngram_range, self.stop_words_)
        self._term_index = HashIndex(self._analyzer.hash_terms(self.terms_))
        n_distinct = len(self._term_index.first_indices)
        check_state(n_distinct == len(self.terms_), "terms_ must be distinct")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        return tags


class TfIdf(BagOfWords):
    """Weight the terms of each document by TF-IDF, and scale each row to unit length.

    A term that occurs c times in a document, and in d of the n training documents, has the weight
    ``(1 + ln c) * (1 + ln((1 + n) / (1 + d)))``, as in scikit-learn's
    ``TfidfVectorizer(sublinear_tf=True)``. The parameters and other attributes are those of
    `BagOfWords`.

    Attributes
    ----------
    idf_ : ndarray of shape (n_terms,), dtype float32
        The inverse document frequencies: the second factor.

    Examples
    --------
    >>> TfIdf().fit_transform(["the cat", "the dog"]).toarray().round(2)
    array([[0.81, 0.  , 0.58],
           [0.  , 0.81, 0.58]], dtype=float32)
    """

    _serialized_attributes = (*BagOfWords._serialized_attributes, "idf_")

    def _fit_weights(self, document_frequencies: Array, n_documents: int) -> None:
        self.idf_ = (1 + np.log((1 + n_documents) / (1 + document_frequencies))).astype(np.float32)

    def _apply_weights(self, counts: MatrixLike) -> MatrixLike:
        counts.data = (1 + np.log(counts.data)) * self.idf_[counts.indices]
        inplace_csr_row_normalize_l2(counts)
        return counts

    def _validate_loaded_state(self) -> None:
        super()._validate_loaded_state()
        check_state_array(self, "idf_", np.float32, (len(self.terms_),))


def _validate_documents(X: Any) -> list[str]:
    """Return the documents of `X`, with an empty string for each missing value."""
    documents = to_sample_list(X, "texts")
    for index, value in enumerate(documents):
        if not isinstance(value, str):
            if str(value) not in ("None", "nan", "<NA>"):
                raise ValueError(f"Row {index} has type {type(value).__name__}, but must be text.")
            documents[index] = ""
    return documents


def _resolve_stop_words(stop_words: str | list[str] | None) -> list[str]:
    if stop_words == "english":
        from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS  # slow to import

        return sorted(ENGLISH_STOP_WORDS)
    return sorted({normalize_text(word) for word in stop_words or ()})


def _collect_terms(ngrams: Ngrams) -> _BatchTerms:
    index = HashIndex(ngrams.hashes, expected_count=len(ngrams.hashes) // 4)
    n_terms = len(index.first_indices)
    frequencies = np.zeros(n_terms, np.int32)
    last_documents = np.full(n_terms, -1, np.int32)
    count_document_frequencies(index.ids, ngrams.document_offsets, last_documents, frequencies)
    return _BatchTerms(
        ngrams.hashes[index.first_indices],
        ngrams.token_ranges.take(index.first_indices, axis=0),
        frequencies,
        ngrams.source,
        index.ids,
        ngrams.document_offsets,
    )


def _decode_terms(batches: list[_BatchTerms], is_selected: BoolArray) -> list[str]:
    """Return the selected terms. `is_selected` has an entry for each term of each batch."""
    masks = np.split(is_selected, np.cumsum([len(batch.hashes) for batch in batches])[:-1])
    terms = []
    for batch, mask in zip(batches, masks, strict=True):
        terms += batch.source.decode_ngrams(batch.token_ranges.compress(mask, axis=0))
    return terms


def _stack_rows(matrices: list[MatrixLike]) -> MatrixLike:
    return matrices[0] if len(matrices) == 1 else sparse.vstack(matrices, "csr")


def _count_terms(
    feature_indices: IntArray, document_offsets: IntArray, n_features: int
) -> MatrixLike:
    """Return the canonical CSR matrix of counts. A feature index of -1 is ignored."""
    n_documents = len(document_offsets) - 1
    # One vectorized sort of flat indices is faster than a sort of each row, the more so in 32 bits.
    dtype = np.int32 if n_documents * n_features < 2**31 else np.int64
    row_starts: Array = np.arange(n_documents + 1, dtype=dtype) * n_features
    flat_indices = np.repeat(row_starts[:-1], np.diff(document_offsets)) + feature_indices
    flat_indices, counts = np.unique(flat_indices[feature_indices >= 0], return_counts=True)
    indptr = np.searchsorted(flat_indices, row_starts).astype(np.int32)
    indices = (flat_indices - np.repeat(row_starts[:-1], np.diff(indptr))).astype(np.int32)
    return sparse.csr_array((counts.astype(np.float32), indices, indptr), (n_documents, n_features))
