"""The command group, and the one place where an error becomes a sentence and an exit code."""

import atexit
import gc
import pkgutil
from importlib import import_module
from typing import Any

import click

from hedgerow import __version__
from hedgerow.cli import commands
from hedgerow.cli.diagnostics import format_option
from hedgerow.exceptions import Diagnostic

INTERRUPTED = 130  # what shells report for Ctrl-C


class _Commands(click.Group):
    """Finds the subcommands in `hedgerow.cli.commands`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [found.name.replace("_", "-") for found in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = import_module(f"{commands.__name__}.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click ends quietly when the reader, such as `head`, has gone
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}." if error.filename else str(error)
            raise click.ClickException(cause) from error
        except Diagnostic as error:
            raise click.ClickException(error.format_message(format_option)) from error
        except ValueError as error:
            raise click.ClickException(str(error)) from error
        except MemoryError as error:
            raise click.ClickException(f"Out of memory. {error}") from error
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="hedgerow")
@click.pass_context
def main(context: click.Context) -> None:
    """Tune, calibrate and rank classical classifiers, then use the best."""
    if context.invoked_subcommand != "run":  # a user's script may rely on its finalizers
        atexit.register(gc.freeze)  # collecting the libraries' objects would only delay the exit
