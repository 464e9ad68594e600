"""What a person posts on the feed, and passes on from it."""

from collections.abc import Iterator

from knowu_env.people.events import Event
from knowu_env.people.history.community_apps import FEED
from knowu_env.people.history.correspondence import sent_text
from knowu_env.people.history.life import Life, phrases, strand
from knowu_env.people.profile import HOME
from knowu_env.world.photos import new_photo
from knowu_env.world.records.feed import Post

PAST = 4
"""How many of each list of phrases history uses. Episodes use the rest."""

RECIPE_PAGE = "Pantry Notes"


@strand
def posted_photos(life: Life) -> Iterator[Event]:
    """The subject that was left behind has as many posts as the present one."""
    moments = life.moments(2 * PAST, "17:15")
    subjects = [life.another("post_subject")] * PAST
    subjects += [each["post_subject"] for each in life.choices(moments[PAST:], "post_subject")]
    chosen = life.choices(moments, "post_visibility")
    for moment, subject, shows in zip(moments, subjects, chosen, strict=True):
        photo, audience = new_photo(str(subject), moment), str(shows["post_visibility"])
        post = Post(text="", time=moment, photo=photo, visibility=audience)
        text = f"Posted a photo ({subject}) on {FEED}: {audience}."
        yield Event(moment, "Out", text, (post,), shows | {"post_subject": subject})


@strand
def posted_news(life: Life) -> Iterator[Event]:
    moments = life.moments(PAST, "18:50")
    chosen = life.choices(moments, "news_visibility", "news_hashtag")
    for moment, news, shows in zip(moments, phrases("community")["news"], chosen, strict=False):
        tag, audience = shows["news_hashtag"], str(shows["news_visibility"])
        words = f"{news.format(project=life.profile.project)} {tag}"
        post = Post(text=words, time=moment, visibility=audience)
        yield Event(moment, HOME, f"Posted project news with {tag}: {audience}.", (post,), shows)


@strand
def forwarded_posts(life: Life) -> Iterator[Event]:
    content, moments = phrases("community"), life.moments(PAST, "20:25")
    chosen = life.choices(moments, "recipe_contact", "forward_comment")
    for moment, recipe, shows in zip(moments, content["recipes"], chosen, strict=False):
        post = Post(id=f"r{moment:%m%d}", author=RECIPE_PAGE, text=recipe, time=moment)
        to, comment = life.profile.contact(shows["recipe_contact"]), shows["forward_comment"]
        message = sent_text(to.phone, f"{comment} {post.link}", moment)
        text = f"Forwarded a recipe post to {to.name}: “{comment}”"
        yield Event(moment, HOME, text, (post, message), shows)
    relative, animals = life.profile.circle("family")[-1], content["animals"]
    for moment, animal in zip(life.moments(len(animals), "13:40"), animals, strict=True):
        fields = {"author": "Paws Corner", "text": animals[animal], "id": f"a{moment:%m%d}"}
        post = Post(time=moment, photo=new_photo(animal, moment), **fields)
        message = sent_text(relative.phone, f"Aww {post.link}", moment)
        text = f"Forwarded an animal post to {relative.name}: “Aww”"
        yield Event(moment, HOME, text, (post, message))
