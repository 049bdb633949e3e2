"""Error-correcting output codes, which make any binary classifier multiclass."""

from hedgerow.multiclass.output_codes import OutputCodeClassifier

__all__ = ["OutputCodeClassifier"]
