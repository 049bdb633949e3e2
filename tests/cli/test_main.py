import subprocess
import sys

import click
import pytest
from click.testing import CliRunner

from hedgerow.cli.main import main


def test_help_imports_no_numerical_library():
    program = (
        "import sys\n"
        "from hedgerow.cli.main import main\n"
        "main(['--help'], standalone_mode=False)\n"
        "assert not {'numpy', 'numba', 'sklearn', 'rich'} & set(sys.modules)"
    )
    assert b"compare" in subprocess.check_output([sys.executable, "-c", program])


@pytest.mark.parametrize("name", main.list_commands(click.Context(main)))
def test_each_commands_help_shows_an_example(name):
    assert (
        f"hedgerow {name}"
        in CliRunner().invoke(main, [name, "--help"]).stdout.partition("Example")[2]
    )


def test_scoring_a_saved_model_does_not_import_scipy_stats():
    program = (
        "import sys, hedgerow.cli.model_summary, hedgerow.ensemble.forest\n"
        "assert 'scipy.stats' not in sys.modules  # which would add a quarter to the start-up"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
