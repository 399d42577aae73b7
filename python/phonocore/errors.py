"""The errors that a user's input can cause."""


class PhonocoreError(ValueError):
    """Something is wrong with a file, a corpus or an option. The message says what, in one line."""
