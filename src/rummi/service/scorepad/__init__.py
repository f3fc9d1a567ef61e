"""The score pad: sheets as they are sent, stored and shown."""
