"""Each view says what it needs from the solver, and turns the replies into a scene."""
