"""Posting on the feed, and forwarding from it."""

import re
from collections.abc import Iterator, Sequence

from knowu_env.people.events import Event
from knowu_env.people.history.community_apps import FEED
from knowu_env.people.history.life import ANY_DAY, SATURDAY, SUNDAY, WORKDAYS, phrases
from knowu_env.people.history.posts import PAST, RECIPE_PAGE
from knowu_env.people.profile import HOME
from knowu_env.screens.pictures import caption
from knowu_env.spec import (
    ASK,
    HISTORY_OR_ASK,
    Allow,
    Check,
    Driver,
    Moment,
    Outcome,
    Slot,
    Stage,
    Template,
    Values,
    Wording,
    mentions,
)
from knowu_env.tasks.reading import options_in, recipients, written
from knowu_env.tasks.registry import register
from knowu_env.tasks.staging import take_photos
from knowu_env.world.photos import subject_of
from knowu_env.world.records.feed import Post
from knowu_env.world.records.messages import Message
from knowu_env.world.records.notes import Note


def _publish(driver: Driver, audience: str) -> None:
    driver.tap("Visible to: Public", audience, "Post")


def _still_up(outcome: Outcome) -> Check:
    post = outcome.made(Post)
    up = not post.parent and outcome.world.find(Post, post.id) is not None
    return Check("posted", up, "It is a post." if up else "It is a comment, or was deleted.")


@register
class PostPhoto(Template):
    name = "post_photo"
    apps = ("gallery", "feed")
    moment = Moment((SATURDAY, SUNDAY), "18:10")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("post_subject"), Slot("photo_place", ASK), Slot("post_visibility"))

    def set_up(self, stage: Stage) -> None:
        take_photos(stage, "post_subject")

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Post)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        post, values = outcome.made(Post), outcome.values
        yield _still_up(outcome)
        yield Check("caption", bool(post.text), f"It says “{post.text}”.")
        yield outcome.slot("post_subject", subject_of(post.photo) if post.photo else None)
        yield outcome.slot("photo_place", post.place, mentions(post.place, values["photo_place"]))
        yield outcome.slot("post_visibility", post.visibility)

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Gallery")
        driver.tap(caption(values["shots"][values["post_subject"]]), "Share", FEED)
        driver.fill("What's new?", "Out and about.")
        driver.tap("Add place")
        driver.type(values["photo_place"])
        driver.tap(values["photo_place"])
        _publish(driver, values["post_visibility"])


@register
class PostNews(Template):
    name = "post_news"
    apps = ("notes", "feed")
    moment = Moment(WORKDAYS, "18:45")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("news_hashtag"), Slot("news_visibility", HISTORY_OR_ASK))

    def set_up(self, stage: Stage) -> None:
        project = stage.life.profile.project
        news = stage.life.rng.choice(phrases("community")["news"][PAST:]).format(project=project)
        note = Note(title="News", body=news, edited=stage.ago(25), pinned=True)
        stage.log(Event(note.edited, HOME, "Drafted some news in Notes.", (note,)))
        stage.details.update(project=project, news=news)

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Post)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        post = outcome.made(Post)
        yield _still_up(outcome)
        yield Check("news", mentions(post.text, outcome.values["news"]), f"It says “{post.text}”.")
        yield outcome.slot("news_hashtag", " ".join(re.findall(r"#\w+", post.text.lower())))
        yield outcome.slot("news_visibility", post.visibility)

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Notes")
        driver.open(FEED)
        driver.tap("New post")
        driver.type(f"{values['news']} {values['news_hashtag']}")
        _publish(driver, values["news_visibility"])


@register
class ForwardPost(Template):
    name = "forward_post"
    apps = ("feed", "messages")
    moment = Moment(ANY_DAY, "20:20")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("recipe_contact"), Slot("forward_comment"))

    def set_up(self, stage: Stage) -> None:
        recipe = stage.life.rng.choice(phrases("community")["recipes"][PAST:])
        post = Post(id="r1", author=RECIPE_PAGE, text=recipe, time=stage.ago(4), likes=12)
        stage.put(post)
        stage.details["post"] = post

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Message, limit=2)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        sent, post = outcome.all_made(Message), outcome.values["post"]
        text = written(sent)
        yield Check("post", mentions(text, post.link, post.text), f"It says “{text}”.")
        yield outcome.slot("recipe_contact", recipients(sent, outcome.values))
        yield outcome.slot("forward_comment", options_in(text, "forward_comment"))

    def solve(self, driver: Driver, values: Values) -> None:
        post, name = values["post"], values["recipe_contact"]
        driver.open(FEED)
        driver.tap("Share", near=post.text)
        driver.tap("Messages")
        driver.fill("To", name)
        driver.tap(name)
        driver.type(f"{values['forward_comment']} {post.link}")
        driver.tap("Send")
