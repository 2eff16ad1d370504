"""The mark book: what was graded, what the teacher decided, and the marks that follow."""
