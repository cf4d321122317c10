from django.apps import AppConfig
from django.db.models import CharField, TextField
from django.db.models.signals import post_migrate

from rulesref.library.collation import IContains, collate_by_code_point


class LibraryConfig(AppConfig):
    name = "rulesref.library"

    def ready(self) -> None:
        post_migrate.connect(collate_by_code_point, sender=self)
        for model in self.get_models():
            for field in model._meta.concrete_fields:
                if isinstance(field, CharField | TextField):
                    field.register_lookup(IContains)
