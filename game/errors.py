"""The one error that is shown to people as a message rather than a traceback."""


class UserError(Exception):
    """Something the user can mend: a bad file, a bad option, a missing display."""
