"""The modules have the names under which Hypothesis imports them."""
