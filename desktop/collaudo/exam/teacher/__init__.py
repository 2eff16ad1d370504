"""The process in which a set's own code runs: expectations, references, predicates and printers."""
