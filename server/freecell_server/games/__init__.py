"""Games: starting them, checking and storing their actions, and following them."""
