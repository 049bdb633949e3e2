"""Kernel values: the Gram matrix of the training samples, computed a block at a time."""
