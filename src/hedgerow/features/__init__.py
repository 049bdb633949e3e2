"""Feature extraction from tables, text, images and audio, and dimensionality reduction.

Each transformer is imported on first use, so that text extraction imports neither Pillow nor
pandas.
"""

from hedgerow._utils.lazy_exports import make_lazy_exports

_NAMES_BY_MODULE = {
    "audio": ("SoundFeatures",),
    "factory": ("make_extractor",),
    "images": ("Deskewed", "Gradients", "Pixels"),
    "reduction": ("Reducer",),
    "table.encoder": ("TableEncoder",),
    "text": ("BagOfWords", "TfIdf"),
    "virtual_svc": ("VirtualSVC",),
    "visual_words": ("VisualWords",),
}
__getattr__, __dir__, __all__ = make_lazy_exports(__name__, _NAMES_BY_MODULE)
