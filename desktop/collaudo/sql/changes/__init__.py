"""INSERT, UPDATE and DELETE, which are compared by the tables that they leave."""
