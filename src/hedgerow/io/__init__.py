"""Reading data. The entry points are in `hedgerow.io.dataset`."""
