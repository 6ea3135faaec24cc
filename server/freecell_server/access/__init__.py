"""The one place that decides what a viewer may see and whom the solver may help."""
