"""Players among each other: friends, who is online, and who watches."""
