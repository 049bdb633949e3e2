"""Validation, threads, cancellation and progress, which every estimator family shares."""
