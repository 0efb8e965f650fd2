"""A full disk, for the tests of saving."""

import errno


def no_space(_):
    """Stands in for `os.fsync`."""
    raise OSError(errno.ENOSPC, "No space left on device")
