"""The scikit-learn classes that a model file can hold: pipelines, and their usual steps.

A file holds only documented attributes, so it opens under another version of scikit-learn. Where a
class also has private state, its adapter recreates that by fitting on a few synthetic samples.
"""

from hedgerow.persistence.sklearn_adapters import composites, encoders, scalers
from hedgerow.persistence.sklearn_adapters.base import Adapter

ADAPTERS: dict[str, Adapter] = composites.ADAPTERS | encoders.ADAPTERS | scalers.ADAPTERS
