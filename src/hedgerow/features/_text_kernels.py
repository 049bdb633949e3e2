"""Kernels that tokenize text, and hash and count its n-grams.

A hash table is an int64 array of shape (n_slots, 2), whose rows are a key and its value. It uses
linear probing, `n_slots` is a power of two, and an empty slot has the value -1.
"""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import prefetch, span
from hedgerow._typing import IntArray

SEPARATOR, LETTER, IDEOGRAPH = 0, 1, 2  # character classes; an ideograph is a word by itself
PREFETCH_DISTANCE = 16  # keys; the table of a large vocabulary does not fit in the cache
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_SPACE = ord(" ")


@kernel(internal=True)
def _extend_hash(key: np.uint64, value: int) -> np.uint64:
    return ((key ^ (key >> np.uint64(29))) + np.uint64(value)) * _MULTIPLIER


@kernel
def tokenize_words(
    code_points: IntArray, character_classes: IntArray, hashes: IntArray, bounds: IntArray
) -> int:
    """Write each word's hash and (start, end), and return the number of words.

    A single letter is not a word. Requires that `code_points` ends with a separator, that
    `character_classes` has an entry for each, and outputs of ``len(code_points)`` rows.
    """
    text = span(code_points, 0)
    classes = span(character_classes, 0)
    n_words = end = 0
    while end < len(code_points):
        start = end
        first_class = classes[text[start]]
        key = _extend_hash(_MULTIPLIER, text[start])
        end += 1
        while first_class == LETTER and classes[text[end]] == LETTER:
            key = _extend_hash(key, text[end])
            end += 1
        if first_class == IDEOGRAPH or end - start > 1:
            hashes[n_words] = np.int64(key)
            bounds[n_words, 0] = start
            bounds[n_words, 1] = end
            n_words += 1
    return n_words


@kernel
def hash_ngrams(
    token_hashes: IntArray,
    segment_offsets: IntArray,
    min_n: int,
    max_n: int,
    keep_short_segments: bool,
    hashes: IntArray,
    token_ranges: IntArray,
    ngram_offsets: IntArray,
) -> None:
    """Write the hash and the (start, end) token range of each n-gram inside each segment.

    Segment i has the tokens from ``segment_offsets[i]`` to ``segment_offsets[i + 1]``, and
    `ngram_offsets` receives the same for its n-grams. With `keep_short_segments`, a segment of
    fewer than `min_n` tokens is one n-gram. Requires a row in the outputs for each n-gram.
    """
    tokens = span(token_hashes, 0)
    out_hashes = span(hashes, 0)
    out_ranges = span(token_ranges, 0)
    n_ngrams = 0
    ngram_offsets[0] = 0
    for segment in range(len(segment_offsets) - 1):
        segment_start = segment_offsets[segment]
        segment_end = segment_offsets[segment + 1]
        min_length = min_n
        if keep_short_segments:
            min_length = max(min(min_n, segment_end - segment_start), 1)
        for start in range(segment_start, segment_end - min_length + 1):
            key = _MULTIPLIER
            for index in range(start, min(start + max_n, segment_end)):
                key = _extend_hash(key, tokens[index])
                if index + 1 - start >= min_length:
                    out_hashes[n_ngrams] = np.int64(key)
                    out_ranges[2 * n_ngrams] = start
                    out_ranges[2 * n_ngrams + 1] = index + 1
                    n_ngrams += 1
        ngram_offsets[segment + 1] = n_ngrams


@kernel(internal=True)
def _get_home_slot(table: IntArray, key: int) -> int:
    return (key >> 32) & (len(table) - 1)


@kernel(internal=True)
def _find_slot(table: IntArray, keys: IntArray, index: int) -> int:
    """Return the slot that holds ``keys[index]``, or the empty slot in which it belongs."""
    upcoming_key = keys[min(index + PREFETCH_DISTANCE, len(keys) - 1)]
    prefetch(table, 2 * _get_home_slot(table, upcoming_key))
    entries = span(table, 0)
    key = keys[index]
    slot = _get_home_slot(table, key)
    while entries[2 * slot] != key and entries[2 * slot + 1] >= 0:
        slot = (slot + 1) & (len(table) - 1)
    return slot


@kernel
def insert_keys(table: IntArray, keys: IntArray, ids: IntArray, first_indices: IntArray) -> int:
    """Assign numbers to the distinct `keys` in order of appearance, and return their count.

    ``ids[i]`` receives the number of key i, and ``first_indices[j]`` the index of the first key
    with number j. Returns -1 if `table` would be over two-thirds full. Requires an empty `table`,
    and outputs as long as `keys`.
    """
    entries = span(table, 0)
    n_distinct = 0
    for index in range(len(keys)):
        slot = _find_slot(table, keys, index)
        if entries[2 * slot + 1] < 0:
            if 3 * (n_distinct + 1) > 2 * len(table):
                return -1
            entries[2 * slot] = keys[index]
            entries[2 * slot + 1] = n_distinct
            first_indices[n_distinct] = index
            n_distinct += 1
        ids[index] = entries[2 * slot + 1]
    return n_distinct


@kernel
def lookup_keys(table: IntArray, keys: IntArray, ids: IntArray) -> None:
    """Write the value of each key to `ids`, or -1. Requires that `table` has an empty slot."""
    entries = span(table, 0)
    for index in range(len(keys)):
        ids[index] = entries[2 * _find_slot(table, keys, index) + 1]


@kernel
def count_document_frequencies(
    ids: IntArray, document_offsets: IntArray, last_documents: IntArray, frequencies: IntArray
) -> None:
    """Add to `frequencies` the number of documents in which each id occurs.

    Requires that both outputs have an entry for each id, and that `last_documents` is all -1.
    """
    for document in range(len(document_offsets) - 1):
        for term_id in ids[document_offsets[document] : document_offsets[document + 1]]:
            frequencies[term_id] += last_documents[term_id] != document
            last_documents[term_id] = document


@kernel
def join_words(
    code_points: IntArray, word_bounds: IntArray, token_ranges: IntArray, out: IntArray
) -> None:
    """Write the words in each of `token_ranges`, separated by spaces and followed by a NUL.

    Requires nonempty ranges of rows of `word_bounds`, and that `out` has the resulting length.
    """
    text = span(code_points, 0)
    joined = span(out, 0)
    length = 0
    for ngram in range(len(token_ranges)):
        for word in range(token_ranges[ngram, 0], token_ranges[ngram, 1]):
            for index in range(word_bounds[word, 0], word_bounds[word, 1]):
                joined[length] = text[index]
                length += 1
            joined[length] = _SPACE
            length += 1
        joined[length - 1] = 0
