"""The files that a teacher and students exchange: course files, exported profiles, and their leaderboard."""
