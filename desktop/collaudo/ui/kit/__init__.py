"""The parts from which every tab is built, so that all look and behave alike."""
