"""The manual's examples run, its links resolve, and its site lists every page and public name.

A page's `python` and `sh` blocks run in order, in a copy of the files of `docs_files`. Two things
do not run: a command of one of `EXTERNAL_PROGRAMS`, and a block that follows a line of the form
`<!-- not run: REASON -->`. The options of such a block must still exist.
"""

import re
import shlex
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from hedgerow.cli.main import main
from tests.docs_files import write_example_files

ROOT = Path(__file__).parents[1]
MANUAL_PAGES = sorted(ROOT.glob("docs/*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL_PAGES]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)

CODE_BLOCK = re.compile(
    r"^(?P<exemption><!-- not run: [^\n]+ -->\n+)?```(?P<language>\w*)\n(?P<source>.*?)^```",
    re.MULTILINE | re.DOTALL,
)
EXTERNAL_PROGRAMS = {"pip", "make"}
LISTING_LANGUAGES = {"text", "csv", "json", "dockerfile"}
PUBLIC_PACKAGES = ["hedgerow", "hedgerow.features", "hedgerow.plots", "hedgerow.detection"]


@pytest.fixture(scope="module")
def example_files(tmp_path_factory):
    directory = tmp_path_factory.mktemp("examples")
    write_example_files(directory)
    return directory


def split_commands(source):
    """Return the commands of a shell block, each on one line."""
    lines = source.replace("\\\n", " ").splitlines()
    return [line for line in lines if shlex.split(line, comments=True)]


def run_command(line):
    """Run one shell command: in this process if it is a plain call of `hedgerow`."""
    program, *arguments = shlex.split(line, comments=True)
    if program in EXTERNAL_PROGRAMS:
        return
    # `hedgerow run` patches scikit-learn for the rest of its process.
    if program != "hedgerow" or arguments[0] == "run" or {"|", "<", ">"} & set(arguments):
        definition = f'hedgerow() {{ {shlex.quote(sys.executable)} -m hedgerow "$@"; }}'
        subprocess.run(["bash", "-o", "pipefail", "-c", f"{definition}\n{line}"], check=True)
        return
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, f"{line}\n{result.output}"


def resolve_command(line):
    """Return the Click command that `line` calls, and the arguments that it passes."""
    words = shlex.split(line, comments=True)
    command, arguments = main, words[words.index("hedgerow") + 1 :]
    # An upper-case word, as in `hedgerow demo NAME`, is a placeholder.
    while isinstance(command, click.Group) and arguments and re.match("[a-z]", arguments[0]):
        command = command.get_command(click.Context(command), arguments.pop(0))
        assert command is not None, line
    return command, arguments


def list_commands(group):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield pytest.param(command, id=name)
        if isinstance(command, click.Group):
            yield from list_commands(command)


@each_page
def test_examples_run(page, example_files, tmp_path, monkeypatch):
    shutil.copytree(example_files, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    namespace = {"__name__": "example"}
    for block in CODE_BLOCK.finditer(page.read_text("utf-8")):
        if block["language"] == "python":
            code = compile(block["source"], str(page), "exec")
            if not block["exemption"]:
                exec(code, namespace)
        elif block["language"] == "sh":
            if not block["exemption"]:
                for line in split_commands(block["source"]):
                    run_command(line)
        else:
            assert block["language"] in LISTING_LANGUAGES, block[0]


@each_page
def test_quoted_commands_have_their_options(page):
    text = page.read_text("utf-8")
    lines = re.findall(r"`(hedgerow\s[^`]+)`", text)
    for block in CODE_BLOCK.finditer(text):
        lines += split_commands(block["source"]) if block["language"] == "sh" else []
    for line in filter(lambda line: line.startswith("hedgerow"), lines):
        command, arguments = resolve_command(line)
        if not command.context_settings.get("ignore_unknown_options"):
            parameters = command.get_params(click.Context(command))
            known = {name for item in parameters for name in item.opts + item.secondary_opts}
            assert {word for word in arguments if word.startswith("--")} <= known, line


@pytest.mark.parametrize("command", list(list_commands(main)))
def test_help_example_parses(command, example_files, monkeypatch):
    monkeypatch.chdir(example_files)
    example_command, arguments = resolve_command(command.epilog)
    assert example_command in (command, *getattr(command, "commands", {}).values())
    example_command.make_context("hedgerow", arguments).close()


@each_page
def test_links_resolve(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked_page = page.parent / target if target else page
        assert linked_page.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked_page.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_navigation_and_readme_list_every_page():
    page_names = [page.name for page in MANUAL_PAGES]
    assert sorted(re.findall(r"[\w-]+\.md", (ROOT / "mkdocs.yml").read_text("utf-8"))) == page_names
    readme_links = re.findall(r"docs/([\w-]+\.md)", (ROOT / "README.md").read_text("utf-8"))
    assert {"index.md", *readme_links} == set(page_names)


@pytest.mark.parametrize("package", PUBLIC_PACKAGES)
def test_api_reference_lists_every_public_name(package):
    reference = (ROOT / "docs/api.md").read_text("utf-8")
    documented_names = re.findall(r"^::: .*\.(\w+)$", reference, re.MULTILINE)
    assert set(import_module(package).__all__) <= set(documented_names)
