"""The window. Widgets show values and send requests."""
