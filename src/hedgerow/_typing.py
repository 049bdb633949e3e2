"""Type aliases that every package shares."""

import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]  # for arrays whose dtype varies, such as labels
type FloatArray = NDArray[np.floating]
type IntArray = NDArray[np.integer]
type BoolArray = NDArray[np.bool_]
type MatrixLike = Any  # a 2-D array, a SciPy sparse matrix or a data frame
type PathLike = str | os.PathLike[str]
