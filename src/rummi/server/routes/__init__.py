"""The pages. The application includes the `router` of every module here."""
