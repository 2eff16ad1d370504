"""From the cases that were found to a test file that people keep."""
