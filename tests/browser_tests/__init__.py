"""The tests that `tests/browser` runs."""
