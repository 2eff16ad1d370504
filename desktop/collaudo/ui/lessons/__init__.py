"""The page on which lessons are read and tried."""
