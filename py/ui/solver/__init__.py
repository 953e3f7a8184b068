"""The way to the solver."""
