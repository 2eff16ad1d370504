"""The Properties tab: laws, two functions and two SQL queries."""
