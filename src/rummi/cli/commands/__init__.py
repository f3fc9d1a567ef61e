"""One module per command, each with a Typer function named `command`."""
