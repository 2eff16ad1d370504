"""The mark book in the window: the class on the left, and one student beside it."""
