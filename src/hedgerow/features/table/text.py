"""The encoding of free text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse

from hedgerow._typing import IntArray, MatrixLike
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow.features.base import Extractor
from hedgerow.features.factory import make_extractor
from hedgerow.features.table.base import ColumnEncoding, OutputFeature
from hedgerow.features.table.columns import Columns, FrameColumns
from hedgerow.io.schema.free_text import needs_character_ngrams

MAX_SELECTED_TERMS = 200  # each costs a dense column
SAMPLE_TEXTS = 200
CHARACTER_NGRAM_RANGE = 1, 5  # long enough for motifs of DNA, and for the syllables of a name


@dataclass(frozen=True, eq=False)
class TextEncoding(ColumnEncoding):
    """The terms of each column as sparse features, or a selection of them as dense features.

    Trees need the dense form beside missing values and categories, which sparse rows can't hold.

    Attributes
    ----------
    extractors : tuple of TfIdf or BagOfWords
        The fitted extractor of each column.
    selected_terms : ndarray of shape (n_outputs,), dtype int32, or None
        Indices into the concatenated outputs of `extractors`.
    """

    extractors: tuple[Any, ...]
    selected_terms: IntArray | None

    @property
    def n_inputs(self) -> int:
        """The number of columns."""
        return len(self.extractors)

    @property
    def n_outputs(self) -> int:
        """The number of features."""
        return self._count_terms() if self.selected_terms is None else len(self.selected_terms)

    def _count_terms(self) -> int:
        return sum(len(extractor.terms_) for extractor in self.extractors)

    def encode(self, columns: Columns) -> MatrixLike:
        """Return the features, of shape (n_samples, n_outputs)."""
        pairs = zip(self.extractors, columns.get_texts(), strict=True)
        terms = _stack_sparse([extractor.transform(texts) for extractor, texts in pairs])
        return terms if self.selected_terms is None else terms[:, self.selected_terms].toarray()

    def describe_outputs(self) -> list[OutputFeature]:
        """Return the origin of each feature."""
        outputs = [
            OutputFeature((index,), f": {term}")
            for index, extractor in enumerate(self.extractors)
            for term in extractor.terms_
        ]
        if self.selected_terms is None:
            return outputs
        return [outputs[index] for index in self.selected_terms]

    def validate(self) -> None:
        """Raise `ValueError` unless the extractors are fitted and have the selected terms."""
        are_fitted = all(hasattr(extractor, "terms_") for extractor in self.extractors)
        check_state(are_fitted, "extractors must be fitted text extractors")
        if self.selected_terms is not None:
            check_state_array(self, "selected_terms", np.int32, (None,), below=self._count_terms())


def _stack_sparse(blocks: list[MatrixLike]) -> MatrixLike:
    return blocks[0] if len(blocks) == 1 else sparse.hstack(blocks, "csr")


def sample_texts(texts: Any) -> list[str]:
    """Return the distinct values among evenly spaced `texts`."""
    sample = texts[:: 1 + len(texts) // SAMPLE_TEXTS]
    return sorted({text for text in sample if isinstance(text, str)})


def make_text_extractor(
    name: str | None, sample: Sequence[str], max_ngram_length: int
) -> Extractor:
    """Return an extractor of word n-grams or, if `sample` has no words, of character n-grams."""
    extractor = make_extractor("text", name)
    if needs_character_ngrams(sample):
        extractor.set_params(analyzer="char_wb", ngram_range=CHARACTER_NGRAM_RANGE, min_df=2)
    elif max_ngram_length > 1:
        extractor.set_params(ngram_range=(1, max_ngram_length), min_df=2)
    return extractor


def fit_text_encoding(
    columns: FrameColumns,
    y: Any,
    extractor_name: str | None,
    max_ngram_length: int,
    *,
    select_terms: bool,
) -> tuple[TextEncoding, MatrixLike]:
    """Return the encoding, and the features of the training rows.

    With `select_terms`, it keeps the terms with the highest chi-squared statistic against `y`, or
    without `y` the most frequent.
    """
    texts_by_column = columns.get_texts()
    extractors = tuple(
        make_text_extractor(extractor_name, sample_texts(texts), max_ngram_length)
        for texts in texts_by_column
    )
    pairs = zip(extractors, texts_by_column, strict=True)
    terms = _stack_sparse([extractor.fit_transform(texts) for extractor, texts in pairs])
    if not select_terms:
        return TextEncoding(extractors, None), terms
    from sklearn.feature_selection import chi2  # slow to import

    scores = terms.sum(axis=0) if y is None or not terms.nnz else np.nan_to_num(chi2(terms, y)[0])
    selected = np.sort(np.argsort(-scores, kind="stable")[:MAX_SELECTED_TERMS]).astype(np.int32)
    return TextEncoding(extractors, selected), terms[:, selected].toarray()
