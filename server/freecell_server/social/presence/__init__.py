"""Who is online and what they play, across processes."""
