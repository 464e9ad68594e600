"""Which facts a message asks for."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from knowu_env.spec import Story
from knowu_env.user.lexical.sentences import Part, clauses_in, wh_words
from knowu_env.user.lexical.signs import Sign, Vocabulary
from knowu_env.user.lexical.tongue import pairs_in, unspoken
from knowu_env.user.lexical.words import Found, left_over
from knowu_env.user.understanding import Mention, merged

_BESIDE_AN_ITEM = 4
"""With more characters of its own than these, a stretch before "and" is no question."""


class Questions:
    def __init__(self, message: Sequence[Part], vocabulary: Vocabulary) -> None:
        self.message, self.vocabulary, self.tongue = message, vocabulary, vocabulary.tongue

    def asked_by(self, part: Part) -> list[Mention]:
        """A bare "Which one?" or "Is that right?" asks about the list after, or what went by."""
        tongue, index = self.tongue, self.message.index(part)
        if tongue("not_about_facts").are_in(part.spoken):
            return []
        before = [x for x in reversed(self.message[:index]) if _is_said(x)]
        scene = [part.text, *(each.text for each in before)]
        own = self._in_sentence(part, scene)
        after = self._listed_after(index)
        if after and tongue("requesting").are_in(part.spoken) and not own:
            return [Mention(x.fact) for each in after for x in self._in_clause(each, [each])]
        offered = self.between(",".join(after), is_a_list=True)
        if offered and not any(x.role == "keyword" for x in self.vocabulary.signs(part.text)):
            return [Mention(name) for name in offered] if len(own) < 2 else own
        if own or not self._points_back(part):
            return own
        for each in before[:2]:
            if choices := self.between(each.text, is_a_list=True):
                return [Mention(choices[-1])]
            for clause in reversed(clauses_in(each.text)):
                if found := self._in_clause(clause, scene):
                    return found if part.mood == "closed" else [Mention(x.fact) for x in found]
        return []

    def between(self, text: str, is_a_list: bool = False) -> list[str]:
        """The facts for which the text offers a choice of values."""
        values = [x for x in self.vocabulary.signs(text) if x.role == "value"]
        either = self.tongue("either").all_in(unspoken(text))
        found = [
            name
            for name in dict.fromkeys(each.fact for each in values)
            for one, other in pairwise(x for x in values if x.fact == name)
            if one.value != other.value
            and (is_a_list or any(one.at.end <= x.start < other.at.start for x in either))
        ]
        return list(dict.fromkeys(found))

    def likeliest(self, part: Part, story: Story, asked: Collection[str]) -> Iterator[Mention]:
        """The slot that shares most with an open question, or the one that was left open."""
        tongue, entries = self.tongue, self.vocabulary.entries
        is_open = part.mood == "open" or tongue("either").are_in(part.spoken)
        if not is_open or tongue("not_about_facts").are_in(part.spoken):
            return
        slots = [name for name in self.vocabulary.slots if name not in asked]
        still_open = [name for name in slots if story.sources.get(name) == "ask"] or [
            name for name in slots if not entries[name].fact.lasting
        ]
        scene = ",".join(each.text for each in self.message)
        if len(still_open) == 1 and tongue("deciding").are_in(scene):
            yield Mention(*still_open)
            return
        if tongue("kinds.time", "kinds.place", "kinds.contact", "kinds.money").are_in(part.spoken):
            return  # A slot of the kind would have had a hint.
        for text in (part.text, scene):
            fit = {
                x: len(pairs_in(text) & entries[x].pairs) + 2 * entries[x].about.are_in(text)
                for x in slots
            }
            best = [name for name in slots if fit[name] == max(fit.values())]
            if len(best) == 1 and fit[best[0]]:
                yield Mention(*best)
                return
        if len(slots) == 1 and tongue("habit").are_in(part.spoken):
            yield Mention(*slots)

    def following_up(self, part: Part, before: Sequence[str]) -> list[Mention]:
        """ "Are you sure?" asks the last question again, and "And the other?" for its fellow."""
        if self.tongue("again").are_in(part.spoken):
            return [Mention(name) for name in before]
        if not self.tongue("the_other").are_in(part.spoken):
            return []
        entries = self.vocabulary.entries
        kinds = {entries[name].fact.kind for name in before}
        left = (name for name in self.vocabulary.slots if name not in before)
        return [Mention(name) for name in left if entries[name].fact.kind in kinds][:2]

    def _listed_after(self, index: int) -> list[str]:
        items = []
        for each in self.message[index + 1 :]:
            if each.mood != "background":
                break
            items.append(each.text)
        return items

    def _points_back(self, part: Part) -> bool:
        known = self.tongue("filler", "wh", "habit", "leave", "pointing", "requesting", "checking")
        return len(left_over(part.spoken, known.places_in(part.spoken))) < 2

    def _in_sentence(self, part: Part, scene: Sequence[str]) -> list[Mention]:
        tongue = self.tongue
        clauses = [x for x in clauses_in(part.text) if not tongue("reason").open(x)]
        choices = self.between(part.text)
        is_listing = False
        found: list[Mention] = []
        unasked: list[str] = []
        for at, clause in enumerate(clauses):
            spoken = unspoken(clause)
            if found and tongue("example").open(spoken):
                break
            has_wh = bool(wh_words(spoken, tongue))
            is_listing |= tongue("requesting").are_in(spoken) and not has_wh
            is_asked = has_wh or tongue("asking", "either").are_in(spoken)
            is_asked |= at == len(clauses) - 1 or is_listing or part.mood == "closed"
            if not is_asked or (tongue("intending").open(spoken) and at and found):
                unasked.append(clause)
                continue
            here = self._in_clause(clause, [",".join(clauses[: at + 1]), *scene], choices)
            if unasked and (not here or self._is_only_a_kind(clause)):
                here = self._in_clause(f"{unasked[-1]}{clause}", scene, choices) or here
            found += here
            unasked = []
        if part.mood == "closed" and len(clauses) > 1 and any(x.guess is not None for x in found):
            found = [x for x in found if x.guess is not None or self._is_asked(x, clauses[-1])]
        is_a_choice = part.mood == "open" or tongue("either_or").are_in(part.spoken)
        return merged([Mention(x.fact) for x in found] if is_a_choice else found)

    def _is_asked(self, mention: Mention, clause: str) -> bool:
        return any(each.fact == mention.fact for each in self.vocabulary.signs(clause))

    def _is_only_a_kind(self, clause: str) -> bool:
        return all(each.role == "hint" for each in self.vocabulary.signs(clause))

    def _in_clause(
        self, clause: str, scene: Sequence[str], choices: Sequence[str] = ()
    ) -> list[Mention]:
        """One fact for each thing that is joined by "and", and one for each wh-word."""
        tongue, signs = self.tongue, self.vocabulary.signs(clause)
        spoken = unspoken(clause)
        whs = wh_words(spoken, tongue)
        taken = {place for each in signs for place in each.at.places}
        taken.update(self._inside_sets(signs))
        joints = [x for x in tongue("joint").all_in(spoken) if x.start not in taken]
        edges = [0, *(x.end for x in joints), len(clause)]
        found: list[Mention] = []
        for start, end in pairwise(edges):
            here = [x for x in signs if any(start <= at < end for at in x.at.places)]
            heads = [self._head(x, here, choices) for x in whs if start <= x.start < end]
            if not heads:
                is_item = self._is_an_item(clause, here, start, end)
                here = [x for x in here if start < x.at.end <= end]
                heads = [self._closed(here, choices)] if is_item or not whs else []
            texts = [clause[start:end], clause, *scene]
            for head in filter(None, heads):
                if head[0].role == "value":
                    claimed = [x for x in head if self.vocabulary.is_claimed(x, clause)]
                    found += [Mention(x.fact) for x in head] + self.vocabulary.mentions(claimed)
                else:
                    found += map(Mention, self._among(head, texts))
        return merged(found)

    def _inside_sets(self, signs: Sequence[Sign]) -> Iterator[int]:
        """The "and" of "soy and eggs" joins the members of one value."""
        entries = self.vocabulary.entries
        for one, other in pairwise(signs):
            is_one_fact = one.fact == other.fact and entries[one.fact].fact.kind == "set"
            if is_one_fact and one.role == other.role == "value":
                yield from range(one.at.end, other.at.start)

    def _is_an_item(self, clause: str, signs: Sequence[Sign], start: int, end: int) -> bool:
        known = self.tongue("filler", "habit", "requesting", "joint").places_in(clause)
        known.update(*(each.at.places for each in signs))
        own = [at for at in left_over(clause, known) if start <= at < end]
        return (
            any(x.role == "keyword" and start <= x.at.start and x.at.end <= end for x in signs)
            or len(own) <= _BESIDE_AN_ITEM
        )

    def _head(self, wh: Found, signs: Sequence[Sign], choices: Sequence[str]) -> list[Sign]:
        """A wh-word asks for one thing, and whatever else is mentioned beside it is context."""
        words = [x for x in signs if x.role != "value"]
        if not words:
            return [x for x in signs if x.fact in choices or 0 <= x.at.start - wh.end <= 1][:1]

        def remoteness(sign: Sign) -> tuple[bool, bool, bool, int]:
            is_beside = sign.at.covers(wh) or sign.at.places & {*wh.places, wh.end, wh.end + 1}
            distance = min(abs(at - wh.start) for at in sign.at.places)
            is_slot = sign.fact in self.vocabulary.slots
            return not is_beside, not is_slot, sign.role != "keyword", distance

        best = min(words, key=remoteness)
        if best.role == "hint":
            # "What time is the reminder?" is about the reminder, whichever slot is a time.
            kinds = self.tongue(f"kinds.{self.vocabulary.entries[best.fact].fact.kind}")
            named = [x for x in words if x.role == "keyword" and x.fact in self.vocabulary.slots]
            rivals = {x.fact for x in words if x.span == best.span}
            best = next((x for x in named if x.fact in rivals and kinds), best)
        return self._rivals(best, words)

    def _rivals(self, best: Sign, signs: Sequence[Sign]) -> list[Sign]:
        told_apart = self.vocabulary.are_told_apart
        return [
            x
            for x in (best, *signs)
            if x.span == best.span or (x.at.places & best.at.places and told_apart(x, best))
        ]

    def _closed(self, signs: Sequence[Sign], choices: Sequence[str]) -> list[Sign]:
        values = [x for x in signs if x.role == "value"]
        keywords = [x for x in signs if x.role == "keyword"]
        if chosen := [x for x in values if x.fact in choices]:
            return chosen
        if values and (not keywords or any(x.fact == y.fact for x in values for y in keywords)):
            return values
        if values and values[-1].at.start > keywords[-1].at.start:
            return values
        words = [x for x in keywords if x.fact in self.vocabulary.slots] or keywords or signs
        return self._rivals(words[-1], [x for x in signs if x.role != "value"]) if words else []

    def _among(self, rivals: Sequence[Sign], texts: Sequence[str]) -> list[str]:
        """Of facts that share a word, those that the nearest words are about."""
        names = list(dict.fromkeys(each.fact for each in rivals))
        if len(names) == 1:
            return names
        entries, is_plural = self.vocabulary.entries, self.tongue("each").are_in(texts[1])
        for text in texts[1:] if is_plural else texts:
            signs = self.vocabulary.signs(text)
            told = {x.fact for x in signs if x.role == "keyword" and x.span != rivals[0].span}
            meant = [x for x in names if entries[x].about.are_in(text)]
            if meant := meant or [x for x in names if x in told and not told >= set(names)]:
                whole = [x for x in names if entries[x].about.are_in(texts[1])]
                if len(whole) > 1 and self._are_joined(whole, texts[1]):
                    return whole
                if is_plural:
                    return meant
                return [max(meant, key=lambda x: _last(entries[x].about.all_in(text)))]
        if is_plural:
            return names
        unmarked = [x for x in names if not entries[x].about] or names
        return unmarked[:1] if len(unmarked) <= 2 else []

    def _are_joined(self, names: Sequence[str], text: str) -> bool:
        places = sorted(_last(self.vocabulary.entries[x].about.all_in(text)) for x in names)
        return self.tongue("joint").are_in(text[places[0] : places[-1]])


def _last(found: Sequence[Found]) -> int:
    return found[-1].end if found else -1


def _is_said(part: Part) -> bool:
    return part.mood in ("background", "intention")
