import pytest

from knowu_env.spec.effects import every_effect
from knowu_env.world.photos import new_photo
from knowu_env.world.records.feed import Account, Mark, Post
from knowu_env.world.records.notes import Note
from tests.support.phones import NOW, Hands, bare_world

CAT = new_photo("cat", NOW)


@pytest.fixture
def hands():
    accounts = Account(id="Bo Lund", followed=True), Account(id="Town Crier")
    posts = (
        Post(id="a", author="Bo Lund", text="Snow!", time=NOW, visibility="Friends"),
        Post(id="b", author="Town Crier", text="Road shut #local", time=NOW),
    )
    hands = Hands(bare_world(*accounts, *posts, CAT))
    hands.open("Warbly")
    return hands


def test_a_post_keeps_its_photo_place_and_visibility(hands):
    hands.tap("New post")
    hands.type("Asleep again")
    hands.tap(
        "Visible to: Public",
        "Close friends",
        "Add photo",
        "Photo of cat, Mar 11, 09:41",
        "Add place",
    )
    hands.type("My sofa")
    hands.tap("Use “My sofa”", "Post")
    post = hands.world.all(Post)[-1]
    assert (post.text, post.photo, post.place) == ("Asleep again", CAT, "My sofa")
    assert (post.visibility, post.outward) == ("Close friends", True)


def test_a_post_that_is_too_long_can_only_be_kept_as_a_draft(hands):
    hands.tap("New post")
    hands.type("no " * 170)
    hands.tap("Post", "Close", "Save draft", "New post")
    assert "-9 left" in hands.labels()
    assert every_effect(hands.world.journal) == []


def test_the_timeline_has_those_who_are_followed_and_not_muted(hands):
    assert "Road shut #local" not in hands.labels()
    hands.tap("Post options", "Mute", "Explore", "Town Crier", "Follow", "Back", "Home")
    assert {"Snow!", "Road shut #local"} & set(hands.labels()) == {"Road shut #local"}


def test_likes_and_comments_reach_people_and_bookmarks_do_not(hands):
    assert "Repost" not in hands.labels()  # The post isn't public.
    hands.tap("Like", "Bookmark", "Comment")
    hands.type("Lovely")
    hands.tap("Send comment")
    assert [(mark.kind, mark.outward) for mark in hands.world.all(Mark)] == [
        ("like", True),
        ("bookmark", False),
    ]
    assert (hands.world.all(Post)[-1].parent, hands.world.all(Post)[-1].outward) == ("a", True)


def test_a_post_is_shared_with_its_link_and_a_note_can_be_posted(hands):
    hands.tap("Share", "Notes", "Save")
    assert hands.world.one(Note).body == "Snow! warbly.example/p/a"
    hands.open("Notes")
    hands.long_press("Snow! warbly.example/p/a")
    hands.tap("Share", "Warbly", "Post")
    assert hands.world.all(Post)[-1].text == "Snow! warbly.example/p/a"
