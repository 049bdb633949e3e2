"""A queue of ready tasks, which runs on local threads or on a Dask cluster."""
