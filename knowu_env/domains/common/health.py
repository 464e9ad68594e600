from knowu_env.life import Day


def is_well(day: Day) -> bool:
    return not day.ill
