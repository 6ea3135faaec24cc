"""What players can do with who they are: passwords, devices, merging, leaving."""
