"""Notebooks from the first release, whose answers are typed in their cells. Their code is never run."""
