"""Random streams named by what they are for, so that drawing from one never moves another."""

from random import Random


def stream(*name: object) -> Random:
    """The same name gives the same numbers in every process: a string seed goes through SHA-512."""
    return Random("/".join(map(str, name)))
