"""The invite-only server: its members, and the links that admit them."""
