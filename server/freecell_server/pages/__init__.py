"""The site: its pages, their link previews, and the index of the JSON routes."""
