"""``hedgerow compile``."""

import os

import click


@click.command(
    short_help="Compile the kernels ahead of their first use.",
    epilog="Example: NUMBA_CACHE_DIR=/opt/kernels hedgerow compile",
)
def command() -> None:
    """Compile the kernels for this processor now, as when building a container.

    They are stored under NUMBA_CACHE_DIR if that is set, or else in the user's cache directory.
    """
    from hedgerow._jit.cache import get_cache_directory
    from hedgerow.cli.precompilation import precompile_kernels

    directory = get_cache_directory()
    directory.mkdir(parents=True, exist_ok=True)
    if not os.access(directory, os.W_OK):
        raise ValueError(
            f"{directory} can't be written. Set NUMBA_CACHE_DIR to a directory that can."
        )
    precompile_kernels()
    click.echo(f"{len(list(directory.glob('hedgerow.*')))} compiled kernels are in {directory}.")
