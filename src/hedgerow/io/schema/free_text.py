"""Distinguishing free text from categories and ids."""

import re
from collections.abc import Sequence
from statistics import fmean, pstdev

MAX_SAMPLE_LENGTH = 500  # characters of each cell
FIRST_CJK_CHARACTER = "\u2e80"
CJK_CHARACTERS_PER_WORD = 3  # these scripts have no spaces
MAX_FEW_VALUES = 20  # a column with no more loses little by being categorical
MAX_SINGLE_WORD_COUNT = 1.1  # on average
MIN_SEQUENCE_LENGTH = 20  # on average, unless the alphabet is that of DNA
MIN_SEQUENCE_LENGTH_VARIATION = 0.25  # standard deviation over mean; ids have about one length

_URL = re.compile(r"(?i)[a-z]{2,8}://|www\.|/[^/\s]+/|[a-z0-9-]+(\.[a-z0-9-]+)*\.[a-z]{2,}(/|$)")
_LIST_SEPARATORS = re.compile(r"(?<=\D)[,;|]+|[,;|]+(?=\D)")
_URL_WORD = re.compile(r"[^\W_]+")
_BIOLOGICAL_SEQUENCE = re.compile(r"(?i:[acgtun-]{6,})|[AC-IK-NP-TV-Y*-]{8,}")  # DNA, RNA, protein
_EMAIL_ADDRESS = re.compile(r".+@[\w-]+\.[\w.-]+")


def _count_words(text: str) -> float:
    """Count the words of a sentence, the items of a list or the components of a URL."""
    if _URL.match(text):
        return len(_URL_WORD.findall(text))
    cjk_count = 0 if text.isascii() else sum(char >= FIRST_CJK_CHARACTER for char in text)
    return len(_LIST_SEPARATORS.sub(" ", text).split()) + cjk_count / CJK_CHARACTERS_PER_WORD


def _compute_mean_word_count(sample: Sequence[str]) -> float:
    return sum(_count_words(text[:MAX_SAMPLE_LENGTH]) for text in sample) / max(1, len(sample))


def needs_character_ngrams(sample: Sequence[str]) -> bool:
    """Return whether the distinct texts in `sample` are URLs or single words, too rare to share."""
    are_urls = 2 * sum(bool(_URL.match(text)) and " " not in text for text in sample) > len(sample)
    has_single_words = _compute_mean_word_count(sample) < MAX_SINGLE_WORD_COUNT
    return len(sample) > MAX_FEW_VALUES and (are_urls or has_single_words)


def _is_sequence_column(sample: Sequence[str]) -> bool:
    """Return whether single words are sequences, such as DNA or SMILES, rather than ids."""
    if sum(map(bool, map(_BIOLOGICAL_SEQUENCE.fullmatch, sample))) > 0.9 * len(sample):
        return True
    lengths = list(map(len, sample))
    return (
        fmean(lengths) >= MIN_SEQUENCE_LENGTH
        and pstdev(lengths) >= MIN_SEQUENCE_LENGTH_VARIATION * fmean(lengths)
        and not any(_EMAIL_ADDRESS.fullmatch(text[:MAX_SAMPLE_LENGTH]) for text in sample)
    )


def is_free_text(sample: Sequence[str], n_distinct: int, n_present: int, n_rows: int) -> bool:
    """Return whether cells have several words or are sequences, and repeat too seldom for labels.

    Parameters
    ----------
    sample : sequence of str
        Some of the distinct values.
    n_distinct : int
        The number of distinct values.
    n_present : int
        The number of cells that are not blank.
    n_rows : int
        The number of all cells.
    """
    if n_distinct <= min(MAX_FEW_VALUES, 0.2 * n_rows):
        return False
    mean_word_count = _compute_mean_word_count(sample)
    has_single_words = mean_word_count < MAX_SINGLE_WORD_COUNT and n_distinct > MAX_FEW_VALUES
    if mean_word_count >= 3 or (has_single_words and _is_sequence_column(sample)):
        return n_distinct > min(0.2 * n_present, 1000)
    if mean_word_count < 1.5:
        return False
    # Lists of a few tags repeat by chance, but have many more combinations than tags.
    tags = {tag.strip() for text in sample for tag in _LIST_SEPARATORS.split(text)}
    is_tag_list = len(sample) > max(MAX_FEW_VALUES, 2 * len(tags))
    return is_tag_list or n_distinct > max(0.5 * n_present, MAX_FEW_VALUES)
