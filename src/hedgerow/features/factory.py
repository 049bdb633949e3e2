"""Selecting a feature extractor by input type and name."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hedgerow.features.base import Extractor

# The first name of each input type is its default.
EXTRACTOR_NAMES = {
    "images": ("gradients", "pixels", "deskewed", "visual-words"),
    "photographs": ("visual-words", "pixels", "deskewed", "gradients"),
    "sound": ("mfcc",),
    "text": ("tfidf", "bag-of-words"),
}
_CLASS_NAMES = {
    "pixels": "Pixels",
    "deskewed": "Deskewed",
    "gradients": "Gradients",
    "visual-words": "VisualWords",
    "mfcc": "SoundFeatures",
    "tfidf": "TfIdf",
    "bag-of-words": "BagOfWords",
}


def make_extractor(input_type: str, name: str | None = None) -> "Extractor":
    """Return an unfitted extractor for `input_type`.

    Parameters
    ----------
    input_type : {"images", "photographs", "sound", "text"}
        "images" are aligned on their subject, as digits are, and "photographs" are not.
    name : str, optional
        One of ``EXTRACTOR_NAMES[input_type]``. By default, the first.

    Examples
    --------
    >>> make_extractor("text")
    TfIdf()
    """
    if input_type not in EXTRACTOR_NAMES:
        raise ValueError(
            f"Features are extracted from {', '.join(EXTRACTOR_NAMES)}, but not from {input_type}."
        )
    names = EXTRACTOR_NAMES[input_type]
    if name is not None and name not in names:
        raise ValueError(f"The features of {input_type} are {', '.join(names)}, not {name!r}.")
    return getattr(import_module("hedgerow.features"), _CLASS_NAMES[name or names[0]])()
