"""What the game did, a line at a time. The window writes it to a file."""

import logging

log = logging.getLogger("elfzero")
