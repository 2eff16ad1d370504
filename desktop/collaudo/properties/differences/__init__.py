"""Telling two functions apart, in the sandbox."""
