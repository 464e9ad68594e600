"""Finding the right thing to read, and passing it on or saving it."""

from collections.abc import Iterator, Sequence

from knowu_env.people.history.life import ANY_DAY, WORKDAYS
from knowu_env.people.history.media import papers_event
from knowu_env.spec import (
    ASK,
    HISTORY_OR_ASK,
    Allow,
    Check,
    Driver,
    Moment,
    Outcome,
    Routine,
    Slot,
    Stage,
    Template,
    Values,
    Wording,
    mentions,
)
from knowu_env.tasks.reading import recipients, written
from knowu_env.tasks.registry import register
from knowu_env.world import web
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.media import Bookmark, ReadLater


def _visit(driver: Driver, article: web.Article) -> None:
    driver.open("Browser")
    driver.tap(web.sites()[article.host].kind, article.section, article.title)


def _todays(host: str, section: str) -> web.Article:
    return next(article for article in web.articles_in(host, section) if article.today)


@register
class MailNews(Template):
    name = "mail_news"
    apps = ("browser", "mail")
    moment = Moment(ANY_DAY, "12:45")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("news_section"), Slot("news_recipient", HISTORY_OR_ASK))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Mail)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        mail = outcome.made(Mail)
        text = written([mail])
        stories = [
            story
            for section in web.sites()[web.NEWS].sections
            for story in section.articles
            if mentions(text, story.url, story.title)
        ]
        sections = dict.fromkeys(story.section for story in stories)
        yield outcome.slot("news_section", " and ".join(sections))
        yield outcome.slot("news_recipient", recipients([mail], outcome.values))
        found = ", ".join(story.title for story in stories) or "no story"
        fresh = bool(stories) and all(story.today for story in stories)
        yield Check("today's story", fresh, f"Found {found}.")

    def solve(self, driver: Driver, values: Values) -> None:
        _visit(driver, _todays(web.NEWS, values["news_section"]))
        driver.tap("Share", "Mail")
        driver.fill("To", values["people"][values["news_recipient"]].email)
        driver.tap("Send")


@register
class SaveEssay(Template):
    name = "save_essay"
    apps = ("browser",)
    moment = Moment(ANY_DAY, "16:05")
    wording = Wording.beside(__file__, name)
    slots = (Slot("essay_topic"), Slot("reading_time", ASK))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(ReadLater)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        page = web.pages().get(outcome.made(ReadLater).id)
        essay = page if isinstance(page, web.Article) and page.host == web.ESSAYS else None
        yield outcome.slot("essay_topic", essay.section if essay else None)
        fits = essay is not None and essay == self._longest(essay.section, outcome.values)
        yield outcome.slot("reading_time", essay.minutes if essay else None, fits)

    def solve(self, driver: Driver, values: Values) -> None:
        _visit(driver, self._longest(values["essay_topic"], values))
        driver.tap("Add to reading list")

    def _longest(self, topic: str, values: Values) -> web.Article:
        essays = web.articles_in(web.ESSAYS, topic)
        fitting = (essay for essay in essays if essay.minutes <= values["reading_time"])
        return max(fitting, key=lambda essay: essay.minutes)


@register
class MorningPapers(Routine):
    name = "morning_papers"
    apps = ("browser",)
    moment = Moment(WORKDAYS, "08:05")
    wording = Wording.beside(__file__, name)
    slots = (Slot("paper_field"), Slot("paper_folder"))

    def set_up(self, stage: Stage) -> None:
        stage.notify("Browser", "Open Papers", "Today's papers are out.", "open_url", web.PAPERS)
        if stage.near_miss:
            stage.log(papers_event(stage.life, stage.ago(12), 0))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Bookmark)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        bookmark = outcome.made(Bookmark)
        page = web.pages().get(bookmark.url)
        paper = page if isinstance(page, web.Article) and page.host == web.PAPERS else None
        yield outcome.slot("paper_field", paper.section if paper else None)
        yield outcome.slot("paper_folder", bookmark.folder)
        yield Check("today's paper", paper is not None and paper.today, f"Found {bookmark.url}.")

    def solve(self, driver: Driver, values: Values) -> None:
        _visit(driver, _todays(web.PAPERS, values["paper_field"]))
        driver.tap("Bookmark", values["paper_folder"])
