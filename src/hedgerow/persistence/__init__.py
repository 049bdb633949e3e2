"""Model files, which hold fitted estimators without pickle."""

from hedgerow.persistence.model_file import load, save

__all__ = ["load", "save"]
