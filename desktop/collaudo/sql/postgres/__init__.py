"""PostgreSQL's dialect, for engines that are not PostgreSQL."""
