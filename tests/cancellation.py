"""A timeout for tests of cancellation."""

import time

from hedgerow._utils.cancellation import cancel_when


def cancel_after(timeout_seconds):
    """Cancel the work in this context once `timeout_seconds` have passed."""
    deadline = time.monotonic() + timeout_seconds
    return cancel_when(lambda: time.monotonic() > deadline)
