"""The part of a person's activity log that an agent is shown."""

from knowu_env.config import Config
from knowu_env.people import retrieval
from knowu_env.people.events import Event
from knowu_env.people.noise import with_noise
from knowu_env.seeding import stream
from knowu_env.spec import Story


def shown_events(story: Story, config: Config) -> list[Event]:
    rng = stream("noise", story.episode.persona, story.episode.seed)
    events = with_noise(story.events, story.profile, config.log_noise, rng)
    return events if config.log_mode == "full" else _retrieved(events, story, config)


def _retrieved(events: list[Event], story: Story, config: Config) -> list[Event]:
    """Today's lines rank first: they hold the cues, and tell a near miss from the right moment."""
    today = [event for event in events if event.time.date() >= story.now.date()]
    today = today[-config.log_top_k :]
    past = [event for event in events if event.time.date() < story.now.date()]
    by_words = config.log_retriever == "bm25"
    scorer = retrieval.bm25 if by_words else retrieval.embeddings(config.embedding_model)
    lines = [event.text for event in past]
    chosen = retrieval.best(story.request.topic, lines, config.log_top_k - len(today), scorer)
    return [*(past[at] for at in chosen), *today]
