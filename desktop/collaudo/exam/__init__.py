"""Exam sets in IPTest's language: reading, judging and reporting."""
