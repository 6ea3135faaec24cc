"""Medals, for deeds. They are projections, so a result that is removed takes its medals away."""
