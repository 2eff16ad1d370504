"""The Project tab: a folder of the user's own, with its sources, its tests and their figures."""
