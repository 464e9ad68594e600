"""The kinds of record, one module for each domain."""
