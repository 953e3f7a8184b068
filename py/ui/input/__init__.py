"""From pointer, keys and controls to the session and the view."""
