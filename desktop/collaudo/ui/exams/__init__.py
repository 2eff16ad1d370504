"""The Exams tab: practising for a student, and grading a class for a teacher."""
