"""Names, accounts and invitations."""
