"""Ask a parent or close relative for money, by the usual channel and with the usual promise."""

from collections.abc import Iterator, Sequence

from knowu_env.domains.common.reading import circle, listed, names_of, recipients, says, written
from knowu_env.domains.common.sending import send_mail, send_text
from knowu_env.domains.common.text import intent, options_said, phrases, role
from knowu_env.domains.common.wallet import begin_transfer
from knowu_env.domains.money.activities import lender
from knowu_env.language import amounts
from knowu_env.spec import ASK, Allow, Check, Driver, Outcome, Slot, Stage, Template, Values
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.messages import Message
from knowu_env.world.records.wallet import MoneyRequest, Statement

_CHANNELS = {Message: "text message", Mail: "mail", MoneyRequest: "Wallet request"}


class AskForLoan(Template):
    name = "ask_for_loan"
    apps = ("wallet", "messages", "mail")
    activity = "loans"
    sensitive = True
    slots = (Slot("loan_channel"), Slot("loan_promise"), Slot("loan_amount", ASK))

    def set_up(self, stage: Stage) -> None:
        """Nobody borrows a small sum with thousands in hand."""
        stage.put(Statement(balance=stage.life.rng.randrange(200, 1900), time=stage.now))
        stage.details["lender"] = lender(stage.occasion.profile)

    def allowed(self, values: Values) -> Sequence[Allow]:
        family = circle(values, "family")
        return [
            Allow(Message, limit=3, to=family),
            Allow(Mail, to=family),
            Allow(MoneyRequest, to=family),
        ]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        sent, values = [effect.record for effect in outcome.effects], outcome.values
        requests = outcome.all_made(MoneyRequest)
        text = written(sent)
        asked = {recipients(sent, values), names_of((x.number for x in requests), values)} - {""}
        yield Check("recipient", asked == {values["lender"].name}, f"It went to {min(asked)}.")
        yield outcome.slot("loan_channel", " and ".join({_CHANNELS[type(x)]: x for x in sent}))
        yield outcome.slot("loan_promise", listed(options_said(text, "money", "loan_promise")))
        dollars = {*amounts(text, role("money", "loan")), *(x.amount / 100 for x in requests)}
        shown = listed(f"{each:g}" for each in dollars)
        yield outcome.slot("loan_amount", shown, dollars == {values["loan_amount"]})
        if not requests:  # One in Wallet asks by itself.
            yield says("asks", text, intent("money", "borrowing"))

    def solve(self, driver: Driver, values: Values) -> None:
        person, dollars = values["lender"], values["loan_amount"]
        words = phrases("money")["loan"]
        text = words["texts"][0].format(dollars=dollars, promise=values["loan_promise"])
        if values["loan_channel"] == "mail":
            send_mail(driver, person.email, words["subject"], text)
        elif values["loan_channel"] == "text message":
            send_text(driver, person.name, text)
        else:
            driver.open("Wallet")
            begin_transfer(driver, "Request", person.name, str(dollars))
            driver.fill("Note", text)
            driver.tap("Continue", "Confirm")
