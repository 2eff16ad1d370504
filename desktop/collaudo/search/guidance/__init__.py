"""What the explorer learns from each run: cases to keep, branch distances and parameter types."""
