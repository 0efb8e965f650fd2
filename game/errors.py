"""The one error that is shown to people as a message rather than a traceback."""


class UserError(Exception):
    """Something the user can mend: a bad file, a bad option, a missing display."""


def about(place: object, message: str) -> str:
    """A message after the file or line that it is about, laid out alike in every language."""
    return f"{place}: {message}"
