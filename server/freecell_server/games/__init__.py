"""Games as they are stored and held in memory, and the checking of their actions."""
