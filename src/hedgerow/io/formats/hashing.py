"""A 64-bit hash of one decoded sample, which identifies its duplicates."""

import hashlib
from typing import Any

import numpy as np


def hash_content(content: Any) -> int:
    """Return a hash of an array's bytes, or of a text regardless of its case and whitespace."""
    if isinstance(content, np.ndarray):
        buffer: Any = np.ascontiguousarray(content).view(np.uint8)
    else:
        buffer = " ".join(str(content).casefold().split()).encode(errors="replace")
    return int.from_bytes(hashlib.sha256(buffer).digest()[:8])
