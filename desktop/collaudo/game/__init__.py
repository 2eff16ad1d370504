"""The class library, its robots, and the rules of a match."""
