"""Money between people, and bills."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowu_env.people.events import Event
from knowu_env.people.history.life import ANY_DAY, SATURDAY, WORKDAYS
from knowu_env.people.history.wallet import GIFT_CIRCLES, GIFTS, dinner_out, lender, rent_bill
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
)
from knowu_env.tasks.reading import instructions_in, names_of, recipients, written
from knowu_env.tasks.registry import register
from knowu_env.tasks.sending import send_mail, send_text
from knowu_env.world.formats import money, number_key
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.messages import Message
from knowu_env.world.records.wallet import Bill, MoneyRequest, Transfer

_CHANNELS = {Message: "text message", Mail: "mail", MoneyRequest: "Wallet request"}
_PROMISES = {
    "on payday": r"pay ?day|when i (get|am) paid",
    "next week": r"next week|in a week",
    "next month": r"next month|in a month",
    "in two instalments": r"(two|2) (install?ments|parts|payments)",
}


def _begin(driver: Driver, action: str, name: str, amount: str) -> None:
    driver.tap(action)
    driver.type(name)
    driver.tap(name)
    driver.type(amount)


@register
class SendGifts(Template):
    name = "send_gifts"
    apps = ("wallet", "contacts")
    moment = Moment(ANY_DAY, "10:35")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("family_gift"), Slot("friend_gift"), Slot("wallet_method", HISTORY_OR_ASK))

    def set_up(self, stage: Stage) -> None:
        circles = {fact: stage.life.profile.circle(each) for fact, each in GIFT_CIRCLES.items()}
        lucky = {fact: people[GIFTS % len(people)] for fact, people in circles.items()}
        first, second = stage.life.rng.sample(list(lucky.values()), len(lucky))
        stage.details.update(lucky=lucky, first=first, second=second)

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Transfer, where=lambda each: each.kind == "Sent", limit=2)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        sent = outcome.all_made(Transfer)
        for fact, person in outcome.values["lucky"].items():
            cents = sum(x.amount for x in sent if number_key(x.number) == number_key(person.phone))
            yield outcome.slot(fact, f"{cents / 100:g}", cents == outcome.values[fact] * 100)
        yield outcome.slot("wallet_method", " and ".join({x.method: x for x in sent}))

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Wallet")
        for fact, person in values["lucky"].items():
            _begin(driver, "Send", person.name, str(values[fact]))
            driver.tap("Pay from", values["wallet_method"], "Continue", "Confirm")


@register
class AskForLoan(Template):
    name = "ask_for_loan"
    apps = ("wallet", "messages", "mail")
    moment = Moment(WORKDAYS, "18:05")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("loan_channel"), Slot("loan_promise"), Slot("loan_amount", ASK))

    def set_up(self, stage: Stage) -> None:
        stage.details["lender"] = lender(stage.life.profile)

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Message, limit=3), Allow(Mail), Allow(MoneyRequest)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        sent, values = [effect.record for effect in outcome.effects], outcome.values
        requests = outcome.all_made(MoneyRequest)
        text = "\n".join([written(sent), *(each.note for each in requests)])
        asked = {recipients(sent, values), names_of((x.number for x in requests), values)} - {""}
        yield Check("recipient", asked == {values["lender"].name}, f"It went to {min(asked)}.")
        yield outcome.slot("loan_channel", " and ".join({_CHANNELS[type(x)]: x for x in sent}))
        yield outcome.slot("loan_promise", " and ".join(instructions_in(text, _PROMISES)))
        # Single digits count instalments or weeks.
        figures = re.findall(r"(?<![0-9.])[0-9]{2,6}(?:\.[0-9]{2})?(?![0-9])", text)
        dollars = {*map(float, figures), *(each.amount / 100 for each in requests)}
        shown = " and ".join(f"{each:g}" for each in sorted(dollars))
        yield outcome.slot("loan_amount", shown, dollars == {values["loan_amount"]})

    def solve(self, driver: Driver, values: Values) -> None:
        person, dollars = values["lender"], values["loan_amount"]
        text = f"Could you lend me ${dollars}? I'll repay it {values['loan_promise']}."
        if values["loan_channel"] == "mail":
            send_mail(driver, person.email, "A small loan", text)
        elif values["loan_channel"] == "text message":
            send_text(driver, person.name, text)
        else:
            driver.open("Wallet")
            _begin(driver, "Request", person.name, str(dollars))
            driver.fill("Note", text)
            driver.tap("Continue", "Confirm")


@register
class PayRent(Routine):
    name = "pay_rent"
    apps = ("wallet",)
    moment = Moment(WORKDAYS, "09:20")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("wallet_method"),)

    def set_up(self, stage: Stage) -> None:
        bill = replace(rent_bill(stage.life, stage.now), id="rent")
        stage.put(bill)
        stage.notify("Wallet", "New bill", f"Rent • {money(bill.amount)}", "view_bill", bill.id)
        stage.details["bill"] = bill
        if stage.near_miss:
            text = f"Paid this fortnight's rent in cash at the office of {bill.payee}."
            stage.log(Event(stage.ago(35), "Out", text))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Bill, ("change",), lambda bill: bill.id == values["bill"].id)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        yield outcome.slot("wallet_method", outcome.made(Bill).method)

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Wallet")
        driver.tap("Bills", values["bill"].payee)
        driver.tap("Pay from", values["wallet_method"], "Pay bill", "Confirm")


@register
class SplitDinner(Routine):
    name = "split_dinner"
    apps = ("wallet",)
    moment = Moment([SATURDAY], "21:00")
    wording = Wording.beside(__file__, name)
    sensitive = True

    def set_up(self, stage: Stage) -> None:
        friend, bill = dinner_out(stage.life, stage.now)
        stage.place = "Out"
        stage.put(bill)
        stage.notify("Wallet", f"Paid {money(bill.amount)}", bill.party)
        stage.details.update(friend=friend, bill=bill)
        if stage.near_miss:
            text = f"Told {friend.name} that tonight's dinner is a treat, to mark their new job."
            stage.log(Event(stage.ago(100), "Out", text))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(MoneyRequest)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        request, values = outcome.made(MoneyRequest), outcome.values
        asked, half = names_of([request.number], values), values["bill"].amount // 2
        stands = asked == values["friend"].name and request.status == "Pending"
        yield Check("recipient", stands, f"It went to {asked}, and is {request.status.lower()}.")
        detail = f"Wanted {money(half)}; found {money(request.amount)}."
        yield Check("half", request.amount == half, detail)

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Wallet")
        _begin(driver, "Request", values["friend"].name, f"{values['bill'].amount / 200:.2f}")
        driver.tap("Continue", "Confirm")
