"""Spoken lines: which there are, the clips that hold them, and how those are made."""
