"""The days on which relatives are out of sight, and so are written to or rung."""

from knowu_env.life import Day


def sees_no_relative(day: Day) -> bool:
    return all(each.person.circle != "family" for each in day.visits)
