"""Splitting documents into n-grams, each of which is represented by a 64-bit hash.

A *token* is a word or a character. A *segment* is a sequence of tokens that no n-gram extends
beyond: a document, or for the analyzer "char_wb" one word with a space on each side. A Python
string is built only for an n-gram that enters the vocabulary.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from hedgerow._typing import IntArray
from hedgerow.features import _text_kernels as kernels

MAX_CHARACTERS = 2_000_000_000  # positions are int32
_REPEATED_WHITESPACE = re.compile(r"\s\s+")


class HashIndex:
    """Numbers distinct int64 hashes in order of first appearance.

    Attributes
    ----------
    ids : ndarray of shape (n_hashes,), dtype int32
        The number of each hash.
    first_indices : ndarray of shape (n_distinct,), dtype int64
        The index of the first hash with each number.
    """

    def __init__(self, hashes: IntArray, expected_count: int | None = None) -> None:
        self.ids = np.empty(len(hashes), np.int32)
        first_indices = np.empty(len(hashes), np.int64)
        capacity = len(hashes) if expected_count is None else expected_count
        n_slots = 1 << (3 * capacity // 2).bit_length()
        n_distinct = -1
        while n_distinct < 0:
            self._table = np.full((n_slots, 2), -1, np.int64)
            n_distinct = kernels.insert_keys(self._table, hashes, self.ids, first_indices)
            n_slots *= 4
        self.first_indices = first_indices[:n_distinct].copy()

    def lookup_ids(self, hashes: IntArray) -> IntArray:
        """Return the int32 number of each of `hashes`, or -1 for one that is not in the index."""
        ids = np.empty(len(hashes), np.int32)
        kernels.lookup_keys(self._table, hashes, ids)
        return ids


class TokenizedText(NamedTuple):
    """The concatenation of some documents, with the positions of its words if tokens are words."""

    text: str
    word_bounds: IntArray | None = None  # (n_words, 2): the start and end of each word in `text`

    def decode_ngrams(self, token_ranges: IntArray) -> list[str]:
        """Return the n-gram of each (start, end) row of `token_ranges`."""
        starts, ends = token_ranges.T
        if self.word_bounds is None:
            bounds = zip(starts.tolist(), ends.tolist(), strict=True)
            return [self.text[start:end] for start, end in bounds]
        offsets = _make_offsets(self.word_bounds[:, 1] - self.word_bounds[:, 0] + 1)
        joined = np.empty((offsets[ends] - offsets[starts]).sum(), np.uint32)
        kernels.join_words(_to_code_points(self.text), self.word_bounds, token_ranges, joined)
        return joined.tobytes().decode("utf-32-le").split("\0")[:-1]


class Ngrams(NamedTuple):
    """Every n-gram occurrence in some documents."""

    hashes: IntArray  # (n_ngrams,)
    token_ranges: IntArray  # (n_ngrams, 2), for `source.decode_ngrams`
    document_offsets: IntArray  # (n_documents + 1,): where each document's n-grams start
    source: TokenizedText


class _Tokens(NamedTuple):
    hashes: IntArray  # (n_tokens,)
    document_offsets: IntArray  # (n_documents + 1,): where each document's tokens start
    source: TokenizedText


class Analyzer:
    """Extracts n-grams. The parameters are those of `BagOfWords`, with a list of stop words."""

    def __init__(self, analyzer: str, ngram_range: tuple[int, int], stop_words: list[str]) -> None:
        self.analyzer = analyzer
        self.min_n, self.max_n = map(int, ngram_range)
        self._stop_word_index = _index_stop_words(stop_words) if stop_words else None

    def extract_ngrams(self, documents: list[str]) -> Ngrams:
        """Normalize and tokenize `documents`, and return their n-grams."""
        tokens = self._tokenize_documents([normalize_text(document) for document in documents])
        segment_offsets = tokens.document_offsets
        if pads_words := self.analyzer == "char_wb":
            # Spaces alternately open and close a word.
            word_starts = np.flatnonzero(tokens.hashes == ord(" "))[::2]
            segment_offsets = np.append(word_starts, len(tokens.hashes))
        hashes, token_ranges, offsets = _hash_ngrams(
            tokens.hashes, segment_offsets, self.min_n, self.max_n, keep_short_segments=pads_words
        )
        if pads_words:
            offsets = offsets[np.searchsorted(segment_offsets, tokens.document_offsets)]
        return Ngrams(hashes, token_ranges, offsets, tokens.source)

    def hash_terms(self, terms: list[str]) -> IntArray:
        """Return the hashes of `terms`. Raise `ValueError` unless each has 1 to `max_n` tokens."""
        tokens = _tokenize_words(terms) if self.analyzer == "word" else _tokenize_characters(terms)
        lengths = np.diff(tokens.document_offsets)
        if ((lengths < 1) | (lengths > self.max_n)).any():
            raise ValueError(f"each of terms_ must have from 1 to {self.max_n} tokens")
        return _hash_ngrams(
            tokens.hashes, tokens.document_offsets, self.max_n, self.max_n, keep_short_segments=True
        )[0]

    def _tokenize_documents(self, documents: list[str]) -> _Tokens:
        if self.analyzer == "char":
            return _tokenize_characters([_REPEATED_WHITESPACE.sub(" ", text) for text in documents])
        if self.analyzer == "char_wb":
            word_lists = (document.split() for document in documents)
            padded = [f" {'  '.join(words)} " if words else "" for words in word_lists]
            return _tokenize_characters(padded)
        return _tokenize_words(documents, self._stop_word_index)


def normalize_text(text: str) -> str:
    """Return `text` in Unicode's NFKC form and in lower case."""
    return unicodedata.normalize("NFKC", text).lower()


def _make_offsets(lengths: IntArray | list[int]) -> IntArray:
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def _to_code_points(text: str) -> IntArray:
    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"A text has over {MAX_CHARACTERS:,} characters. Split it.")
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


@lru_cache(1 << 14)
def _classify_character(code_point: int) -> int:
    character = chr(code_point)
    if unicodedata.east_asian_width(character) == "W" and character.isalpha():
        is_hangul = "HANGUL" in unicodedata.name(character, "")  # Korean is written with spaces
        return kernels.LETTER if is_hangul else kernels.IDEOGRAPH
    is_connector = character == "_" or unicodedata.category(character) in ("Mn", "Mc")
    return kernels.LETTER if character.isalnum() or is_connector else kernels.SEPARATOR


def _tokenize_characters(documents: list[str]) -> _Tokens:
    text = "".join(documents)
    offsets = _make_offsets([len(document) for document in documents])
    return _Tokens(_to_code_points(text).astype(np.int64), offsets, TokenizedText(text))


def _tokenize_words(documents: list[str], stop_word_index: HashIndex | None = None) -> _Tokens:
    text = " ".join(documents) + " "
    code_points = _to_code_points(text)
    # Classifying all of Unicode would be slow, so only the characters that may occur are.
    present = [*range(128), *np.unique(code_points[code_points >= 128]).tolist()]
    character_classes = np.zeros(present[-1] + 1, np.uint8)
    character_classes[present] = [_classify_character(code_point) for code_point in present]

    hashes = np.empty(len(code_points), np.int64)
    bounds = np.empty((len(code_points), 2), np.int32)
    n_words = kernels.tokenize_words(code_points, character_classes, hashes, bounds)
    hashes = hashes[:n_words]
    bounds = bounds[:n_words]
    if stop_word_index is not None:
        is_retained = stop_word_index.lookup_ids(hashes) < 0
        hashes = hashes[is_retained]
        bounds = bounds.compress(is_retained, axis=0)
    document_starts = _make_offsets([len(document) + 1 for document in documents])
    offsets = np.searchsorted(bounds[:, 0], document_starts.astype(np.int32))
    return _Tokens(hashes, offsets, TokenizedText(text, bounds))


def _index_stop_words(stop_words: list[str]) -> HashIndex:
    """Index those of `stop_words` that are one whole token, since no other can match."""
    tokens = _tokenize_words(stop_words)
    token_indices = np.arange(len(tokens.hashes), dtype=np.int32)
    words = tokens.source.decode_ngrams(np.column_stack([token_indices, token_indices + 1]))
    return HashIndex(tokens.hashes[np.isin(words, stop_words)])


def _hash_ngrams(
    token_hashes: IntArray,
    segment_offsets: IntArray,
    min_n: int,
    max_n: int,
    *,
    keep_short_segments: bool,
) -> tuple[IntArray, IntArray, IntArray]:
    """Return the hashes, the token ranges and each segment's offset into both."""
    capacity = len(token_hashes) * (max_n - min_n + 1)
    hashes = np.empty(capacity, np.int64)
    token_ranges = np.empty((capacity, 2), np.int32)
    offsets = np.empty(len(segment_offsets), np.int64)
    kernels.hash_ngrams(
        token_hashes,
        segment_offsets,
        min_n,
        max_n,
        keep_short_segments,
        hashes,
        token_ranges,
        offsets,
    )
    return hashes[: offsets[-1]], token_ranges[: offsets[-1]], offsets
