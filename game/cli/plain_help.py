"""Keeps `<bool>` out of the help, where it would suggest that a flag takes a value."""

from typing import Any

from typer.core import TyperGroup, TyperOption


class PlainGroup(TyperGroup):
    def make_context(self, *arguments: Any, **settings: Any) -> Any:
        _blank_flags(self, self.context_class(self))
        return super().make_context(*arguments, **settings)


def _blank_flags(command: Any, context: Any) -> None:
    for parameter in command.get_params(context):
        if isinstance(parameter, TyperOption) and parameter.is_flag:
            parameter.metavar = ""
    for inner in getattr(command, "commands", {}).values():
        _blank_flags(inner, context)
