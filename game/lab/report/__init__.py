"""`simulate --report`: a batch of races as one self-contained HTML page."""

from game.lab.report.page import write_report

__all__ = ["write_report"]
