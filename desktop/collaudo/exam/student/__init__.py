"""The process in which an answer runs."""
