"""`--https`: Caddy in front of the server, with a certificate that it gets and renews."""
