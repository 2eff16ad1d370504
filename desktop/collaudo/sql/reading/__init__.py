"""Parsing the text of two queries and a schema into syntax trees and tables."""
