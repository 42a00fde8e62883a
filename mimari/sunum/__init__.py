"""Tables and figures as text, Markdown, CSV, JSON and SVG. There is no mathematics here."""
