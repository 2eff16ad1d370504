"""What a lab exchanges: exported profiles, course files and leaderboards."""
