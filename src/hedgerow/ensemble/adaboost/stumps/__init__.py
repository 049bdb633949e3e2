"""Decision stumps as weak learners: the kernels, and the Python that drives them."""
