"""Collaudo: learn to test Python code and practise for programming exams."""
