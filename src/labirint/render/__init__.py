"""Pictures of a map or a notebook: text, SVG, PNG and PDF."""
