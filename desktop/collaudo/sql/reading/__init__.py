"""From the text of two queries and a schema to syntax trees and tables."""
