"""What the page may ask of the solver, as plain data. Not part of the public API."""
