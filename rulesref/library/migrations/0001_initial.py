import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import rulesref.library.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                ("slug", models.CharField(max_length=100, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=200)),
                ("summary", models.TextField(blank=True)),
                (
                    "aliases",
                    models.JSONField(blank=True, default=list, help_text="Other names for the game."),
                ),
                ("designer", models.TextField(blank=True)),
                ("publisher", models.TextField(blank=True)),
                ("year", models.IntegerField(blank=True, null=True)),
                ("min_players", models.IntegerField(blank=True, null=True)),
                ("max_players", models.IntegerField(blank=True, null=True)),
                (
                    "sources",
                    models.JSONField(blank=True, default=list, help_text="The documents behind its entries."),
                ),
                (
                    "examples",
                    models.JSONField(blank=True, default=list, help_text="Example positions and disputes."),
                ),
                (
                    "revision",
                    models.CharField(
                        default=rulesref.library.models.new_revision,
                        editable=False,
                        help_text="Changes with every edit of the game.",
                        max_length=32,
                    ),
                ),
            ],
            options={
                "ordering": ("slug",),
            },
        ),
        migrations.CreateModel(
            name="Stamp",
            fields=[
                ("name", models.CharField(max_length=201, primary_key=True, serialize=False)),
                ("digest", models.CharField(max_length=64)),
            ],
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("revoked", models.DateTimeField(editable=False, null=True)),
            ],
            options={
                "ordering": ("id",),
            },
        ),
        migrations.CreateModel(
            name="Edition",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=100)),
                (
                    "origin",
                    models.CharField(
                        choices=[
                            ("shipped", "Shipped pack"),
                            ("import", "Imported rulebook"),
                            ("pack", "Imported pack or export"),
                            ("edit", "Edit"),
                        ],
                        max_length=10,
                    ),
                ),
                ("author", models.CharField(blank=True, max_length=200)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("number", models.IntegerField()),
                (
                    "label",
                    models.CharField(blank=True, help_text="The file that it came from.", max_length=200),
                ),
                ("entry_count", models.IntegerField()),
                ("notes", models.JSONField(default=list, help_text="What was done to keep edits.")),
                ("content", models.BinaryField()),
            ],
            options={
                "ordering": ("game", "number"),
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="one_edition_per_number")
                ],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.CharField(
                        help_text="Permanent, as `game:slug`.",
                        max_length=201,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("rule", "Rule"),
                            ("clarification", "Clarification"),
                            ("scoring-table", "Scoring Table"),
                            ("term", "Term"),
                            ("tip", "Tip"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "position",
                    models.IntegerField(default=0, help_text="Its place in the game's reading order."),
                ),
                ("number", models.CharField(blank=True, max_length=60)),
                ("title", models.TextField(blank=True)),
                ("text", models.TextField(blank=True)),
                (
                    "authority",
                    models.CharField(
                        choices=[
                            ("rulebook", "From the published rules"),
                            ("community", "From a community source"),
                            ("editorial", "Our reading"),
                            ("unknown", "Not known"),
                        ],
                        default="rulebook",
                        max_length=20,
                    ),
                ),
                ("source", models.TextField(blank=True, help_text="The document that it comes from.")),
                ("page", models.IntegerField(blank=True, help_text="Its page in that document.", null=True)),
                ("columns", models.JSONField(blank=True, default=list)),
                ("rows", models.JSONField(blank=True, default=list)),
                (
                    "aliases",
                    models.JSONField(
                        blank=True, default=dict, help_text="Other words for a term, by language."
                    ),
                ),
                ("links", models.ManyToManyField(blank=True, related_name="linked_from", to="library.entry")),
                (
                    "parent",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="children",
                        to="library.entry",
                    ),
                ),
                (
                    "replaces",
                    models.ManyToManyField(blank=True, related_name="replaced_by", to="library.entry"),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="library.game"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
                "ordering": ("game_id", "position"),
            },
        ),
        migrations.CreateModel(
            name="Clarification",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("library.entry",),
        ),
        migrations.CreateModel(
            name="Rule",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("library.entry",),
        ),
        migrations.CreateModel(
            name="ScoringTable",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("library.entry",),
        ),
        migrations.CreateModel(
            name="Term",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("library.entry",),
        ),
        migrations.CreateModel(
            name="Tip",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("library.entry",),
        ),
        migrations.CreateModel(
            name="Variant",
            fields=[
                (
                    "id",
                    models.CharField(
                        help_text="`game:slug`", max_length=201, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                ("summary", models.TextField(blank=True)),
                (
                    "aliases",
                    models.JSONField(blank=True, default=list, help_text="Other names for the variant."),
                ),
                ("author", models.TextField(blank=True)),
                (
                    "options",
                    models.JSONField(blank=True, default=dict, help_text="Engine options that it presets."),
                ),
                (
                    "based_on",
                    models.ForeignKey(
                        blank=True,
                        help_text="The variant that house rules build on.",
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        to="library.variant",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="variants",
                        to="library.game",
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
        ),
        migrations.AddField(
            model_name="entry",
            name="variant",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="entries",
                to="library.variant",
            ),
        ),
        migrations.CreateModel(
            name="Version",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=100)),
                (
                    "origin",
                    models.CharField(
                        choices=[
                            ("shipped", "Shipped pack"),
                            ("import", "Imported rulebook"),
                            ("pack", "Imported pack or export"),
                            ("edit", "Edit"),
                        ],
                        max_length=10,
                    ),
                ),
                ("author", models.CharField(blank=True, max_length=200)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "part",
                    models.CharField(
                        choices=[("game", "Game"), ("variant", "Variant"), ("entry", "Entry")], max_length=10
                    ),
                ),
                ("slug", models.CharField(blank=True, max_length=100)),
                (
                    "action",
                    models.CharField(
                        choices=[
                            ("added", "Added"),
                            ("changed", "Changed"),
                            ("removed", "Removed"),
                            ("offered", "Offered, but an edit was kept"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "edition",
                    models.IntegerField(help_text="The number of the edition that brought it.", null=True),
                ),
                (
                    "revision",
                    models.CharField(help_text="Shared by all that was written together.", max_length=32),
                ),
                (
                    "position",
                    models.IntegerField(default=0, help_text="Where the entry stood in the reading order."),
                ),
                ("content", models.JSONField()),
            ],
            options={
                "ordering": ("id",),
                "indexes": [
                    models.Index(fields=["game", "part", "slug"], name="library_ver_game_17bfbb_idx")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["kind", "game", "position"], name="library_ent_kind_ee9206_idx"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                condition=models.Q(
                    ("kind", "rule"), ("variant", None), models.Q(("number", ""), _negated=True)
                ),
                fields=("game", "number"),
                name="one_base_rule_per_number",
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                condition=models.Q(("kind", "rule"), models.Q(("number", ""), _negated=True)),
                fields=("variant", "number"),
                name="one_variant_rule_per_number",
            ),
        ),
    ]
