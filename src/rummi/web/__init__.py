"""What a browser loads: templates, scripts, styles and languages."""
