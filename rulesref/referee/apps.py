"""Tells the library what each engine needs, so that no write can take it away."""

from django.apps import AppConfig


class RefereeConfig(AppConfig):
    name = "rulesref.referee"

    def ready(self) -> None:
        from rulesref.engines.registry import engine_classes
        from rulesref.library.edits import guards
        from rulesref.referee.judges import judge_for, keeps_score

        def guard_of(game: str) -> guards.Guard | None:
            if not (engine := engine_classes().get(game)):
                return None
            return guards.Guard(
                cited=engine.cited_rules(),
                variants=frozenset(engine.variants),
                options={option.name: option.values for option in engine.options},
                check_options=lambda options: judge_for(game).check_options(options),
                keeps_score=keeps_score(game),
            )

        guards.register(guard_of)
