"""The order in which tests run. None depends on it, but a process keeps only its latest lives."""

from collections import defaultdict

_SLOWEST = "survey"
"""A fixture that takes minutes. Begun at once, it leaves other workers plenty to do meanwhile."""


def by_life(tests):
    """Those of one template, or of one relationship, come together where the first of them was."""
    groups = defaultdict(list)
    for test in sorted(tests, key=lambda each: _SLOWEST not in each.fixturenames):
        groups[_subject_of(test) or test].append(test)
    return [test for group in groups.values() for test in group]


def _subject_of(test):
    """None if it must stay in its module, or a fixture of the module's would be made again."""
    shared = (x for each in test._fixtureinfo.name2fixturedefs.values() for x in each)
    if not hasattr(test, "callspec") or any(each.scope == "module" for each in shared):
        return None
    match test.callspec.params:
        case {"template": template}:
            return getattr(template, "name", None)
        case {"task": str(name)}:
            return name
        case {"options": {"persona": str(persona), "seed": int(seed)}}:
            return persona, seed
    return None
