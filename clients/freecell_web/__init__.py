"""The browser client: its static files, and the replies that serve them. No socket I/O."""

from freecell_web.replies import Reply
from freecell_web.site import Preview, Site

__all__ = ["Preview", "Reply", "Site"]
