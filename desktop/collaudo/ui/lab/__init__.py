"""The File menu's entries for a lab: profiles that travel, course files and the leaderboard."""
