"""The Exams tab."""
