"""The Play tab: choosing a game, the match screen, and the debrief."""
