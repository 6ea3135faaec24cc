"""Copies the whole store to a file and back, by value, so that any Redis can take it."""

from freecell_server.store.backup.archive import Archive, BackupError
from freecell_server.store.backup.precaution import save_before
from freecell_server.store.backup.restore import require_complete, restore
from freecell_server.store.backup.snapshot import back_up

__all__ = ["Archive", "BackupError", "back_up", "require_complete", "restore", "save_before"]
