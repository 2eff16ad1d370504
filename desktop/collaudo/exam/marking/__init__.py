"""Marking one answer: `marker` compares what the answer's process gives with what the set expects."""
