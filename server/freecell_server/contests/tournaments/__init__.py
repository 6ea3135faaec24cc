"""Tournaments: several secret deals for contest points, played live or at any time."""
