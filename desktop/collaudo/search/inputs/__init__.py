"""Inputs as plain trees: drawing, changing, shrinking and building them."""
