"""Type inference, column parsers, targets, duplicate rows and leakage."""
