"""Work that is due at a time, kept in Redis so that any process can do it."""
