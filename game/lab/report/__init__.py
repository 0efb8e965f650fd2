"""`simulate --report`: a batch of races as one self-contained HTML page."""

from game.lab.report.page import report_page

__all__ = ["report_page"]
