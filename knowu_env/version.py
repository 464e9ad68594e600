VERSION = "0.1.0"

SUITE_VERSION = "3"
"""Scores compare only within one suite version: it changes whenever the episodes do."""
