"""Web push: sending inbox items and reminders to browsers, through the outbox."""
