"""The Profile tab: what a player has won, and every game that they played."""
