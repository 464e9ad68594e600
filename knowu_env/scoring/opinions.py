"""What models add to a result: the judge's mark, and the user's own rating."""

from knowu_env.llm import Model, ModelError
from knowu_env.scoring.judge import judged
from knowu_env.scoring.report import result_of
from knowu_env.scoring.result import Result
from knowu_env.scoring.verdict import Verdict
from knowu_env.user import rate


def with_opinions(
    result: Result, verdict: Verdict, user: Model | None, judge: Model | None
) -> Result:
    if user:
        try:
            rating = rate(user, verdict.story, result)
        except ModelError as error:
            return result_of(verdict, {"source": "user", "message": str(error)})
        result = Result(
            {**result, "satisfaction": rating.rating, "satisfaction_reason": rating.reason}
        )
    return judged(result, judge) if judge else result
