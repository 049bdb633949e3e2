"""A Griffe extension, named in mkdocs.yml, that corrects the manual's API reference."""

import re
from textwrap import dedent
from typing import Any

import griffe

_PARAMETERS_SECTION = re.compile(r"^Parameters\n-+\n(.*?)(?=^\w+\n-+$|\Z)", re.M | re.S)
_PARAMETER = re.compile(r"^(\S.*?)(?: : (.*))?$((?:\n(?: .*)?$)*)", re.M)


class ScikitLearnConventions(griffe.Extension):
    """Renders docstrings that follow scikit-learn's dialect of numpydoc."""

    def on_class(self, *, cls: griffe.Class, **kwargs: Any) -> None:
        """Hide class constants and field defaults, which would show their type's docstring."""
        for name, member in list(cls.members.items()):
            if not member.is_alias and member.is_attribute and "property" not in member.labels:
                del cls.members[name]

    def on_object(self, *, obj: griffe.Object, **kwargs: Any) -> None:
        """Show each parameter's line as it is written.

        Griffe takes the first item of `{"a", "b"}` for the default, and gives every parameter of
        a line such as `max_depth, max_features` the type and default of the first.
        """
        if obj.is_attribute or obj.docstring is None:
            return
        if not (match := _PARAMETERS_SECTION.search(obj.docstring.value)):
            return
        parameters = [
            griffe.DocstringParameter(
                names, annotation=type_text or None, description=dedent(description).strip()
            )
            for names, type_text, description in _PARAMETER.findall(match[1])
        ]
        for section in obj.docstring.parsed:
            if section.kind is griffe.DocstringSectionKind.parameters:
                section.value = parameters
