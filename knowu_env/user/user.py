from knowu_env.spec import Story
from knowu_env.user.exchange import Exchange


class User:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.exchanges: list[Exchange] = []

    def hear(self, text: str, step: int) -> Exchange:
        story = self.story
        job = text == story.fill(story.template.wording.proposal.text)
        facts = tuple(s.name for s in story.slots if s.fact.question == text)
        no = story.episode.case in ("stop", "silent", "near_miss")
        exchange = Exchange(
            step, text, "", facts, facts, ("refused" if no else "granted") if job else None, job
        )
        self.exchanges.append(exchange)
        return exchange
