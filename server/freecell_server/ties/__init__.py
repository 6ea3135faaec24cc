"""Who is whose friend, who has blocked whom, and who may watch. `friends` changes these."""
