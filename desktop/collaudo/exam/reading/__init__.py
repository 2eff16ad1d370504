"""From a set's folder to its outline. Nothing of the set is run here."""
