"""The error for a file that cannot become a pack."""

from rulesref.problems import MAX_PROBLEMS, RulesrefError


class PackError(RulesrefError):
    """One line for each fault, each starting with its file and line."""

    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        hidden = len(self.faults) - MAX_PROBLEMS
        return "\n".join([*self.faults[:MAX_PROBLEMS], *([f"…and {hidden} more."] if hidden > 0 else [])])
