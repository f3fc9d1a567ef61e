"""Exit statuses other than success."""

EXIT_ILLEGAL = 1
EXIT_BAD_INPUT = 2
