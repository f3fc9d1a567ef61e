"""Someone's own bot, named as `module:Class`. Such a name must come from the command line alone."""
