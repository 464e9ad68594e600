"""Makes up people: ``senior:17`` is the same person everywhere."""

from datetime import date, timedelta

from knowu_env.content import beside
from knowu_env.people.facts import FACTS, HABITS
from knowu_env.people.profile import HOME, Circle, Group, Person, Profile, Traits
from knowu_env.seeding import stream


def generate(group: Group, number: int) -> Profile:
    parts = beside(__file__, "generator.yaml")
    kind = parts["groups"][group]
    rng = stream("person", group, number)
    first_names = iter(rng.sample(parts["first_names"], 13))
    last_names = iter(rng.sample(parts["last_names"], 13))
    lines = iter(rng.sample(range(100), 13))

    def identity() -> dict[str, str]:
        first, last = next(first_names), next(last_names)
        email = f"{first}.{last}@{rng.choice(parts['mail_domains'])}".lower()
        return {"name": f"{first} {last}", "phone": f"(415) 555-01{next(lines):02}", "email": email}

    def person(relation: str, circle: Circle) -> Person:
        born = date(1950, 1, 1) + timedelta(rng.randrange(50 * 365))
        birthday = born if circle == "family" else None
        return Person(**identity(), relation=relation, circle=circle, birthday=birthday)

    occupation, workplace, project = rng.choice(kind["jobs"])
    labels = (HOME, workplace, rng.choice(parts["third_places"]))
    streets = (f"{rng.randrange(2, 240)} {street}" for street in rng.sample(parts["streets"], 3))
    # Facts are drawn from the contacts and places, so those come first.
    outline = Profile.model_construct(
        **identity(),  # type: ignore[arg-type]
        group=group,
        age=rng.randint(*kind["ages"]),
        occupation=occupation,
        workplace=workplace,
        project=project,
        places=dict(zip(labels, streets, strict=True)),
        contacts=(
            *(person(relation, "family") for relation in kind["family"]),
            *(person(relation, "friends") for relation in parts["friends"]),
            *(person(relation, "work") for relation in kind["work"]),
        ),
        traits=Traits(
            voice=rng.choice(kind["voices"]),
            patience=rng.randint(2, 5),
            font_scale=rng.choice(kind["font_scales"]),
            dark_theme=rng.random() < 0.25,
        ),
    )
    habits = tuple(name for name in HABITS if stream("habit", group, number, name).random() < 0.5)
    return with_every_fact(Profile(**dict(outline), facts={}, habits=habits), group, number)


def with_every_fact(profile: Profile, *key: object) -> Profile:
    """Draws the facts that the profile leaves out."""
    # A stream for each, so that adding a fact changes nobody's others.
    drawn = {
        name: fact.draw(profile, stream("fact", *key, name))
        for name, fact in FACTS.items()
        if fact.lasting and name not in profile.facts
    }
    return profile.model_copy(update={"facts": profile.facts | drawn})
