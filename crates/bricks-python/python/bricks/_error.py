"""The one exception for bad input."""


class Error(ValueError):
    """Bad input, with its cause.

    `kind` is "syntax", "invalid", "limit" or "arithmetic". `span` is the start and the end of the
    characters at fault in the notation, or `None`.
    """

    __module__ = "bricks"

    def __init__(self, message: str, kind: str = "invalid", span: tuple[int, int] | None = None) -> None:
        super().__init__(message)
        self.kind = kind
        self.span = span
