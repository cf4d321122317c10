import django.db.models.deletion
import django.db.models.functions.text
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("library", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Document",
            fields=[
                (
                    "id",
                    models.CharField(
                        help_text="`game:slug`", max_length=201, primary_key=True, serialize=False
                    ),
                ),
                (
                    "position",
                    models.IntegerField(default=0, help_text="Its place among the game's documents."),
                ),
                ("name", models.TextField()),
                (
                    "language",
                    models.CharField(blank=True, help_text="A code such as de, if known.", max_length=21),
                ),
                (
                    "date",
                    models.CharField(
                        blank=True, help_text="As 2024-03-05, 2024-03 or 2024, if known.", max_length=10
                    ),
                ),
                (
                    "named",
                    models.BooleanField(
                        default=False, help_text="A person chose the name, so new editions keep it."
                    ),
                ),
            ],
            options={
                "ordering": ("game_id", "position"),
            },
        ),
        migrations.CreateModel(
            name="GuestLink",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("library.token",),
        ),
        migrations.RemoveConstraint(
            model_name="entry",
            name="one_base_rule_per_number",
        ),
        migrations.RemoveConstraint(
            model_name="entry",
            name="one_variant_rule_per_number",
        ),
        migrations.AddField(
            model_name="edition",
            name="documents",
            field=models.JSONField(default=list, help_text="The slugs of the documents that it brought."),
        ),
        migrations.AddField(
            model_name="edition",
            name="previous",
            field=models.BinaryField(default=b"", help_text="The reading order and documents before it."),
        ),
        migrations.AddField(
            model_name="edition",
            name="restores",
            field=models.IntegerField(help_text="The edition that a rollback returns to, or 0.", null=True),
        ),
        migrations.AddField(
            model_name="entry",
            name="amends",
            field=models.ManyToManyField(blank=True, related_name="amended_by", to="library.entry"),
        ),
        migrations.AddField(
            model_name="entry",
            name="asked",
            field=models.JSONField(
                blank=True, default=list, help_text="The ways in which players ask for it."
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="attributes",
            field=models.JSONField(blank=True, default=dict, help_text="A term's cost, type and so on."),
        ),
        migrations.AddField(
            model_name="entry",
            name="boxes",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="entry",
            name="date",
            field=models.CharField(
                blank=True, help_text="As 2024-03-05, 2024-03 or 2024, if known.", max_length=10
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="given_by",
            field=models.CharField(blank=True, help_text="Who gave this ruling.", max_length=200),
        ),
        migrations.AddField(
            model_name="entry",
            name="ocr",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="entry",
            name="outdated",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="entry",
            name="printed",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="entry",
            name="proposed",
            field=models.ManyToManyField(blank=True, related_name="proposed_by", to="library.entry"),
        ),
        migrations.AddField(
            model_name="entry",
            name="unlinked",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="game",
            name="private",
            field=models.BooleanField(
                default=False, help_text="Only a login, a token or a guest link shows it."
            ),
        ),
        migrations.AddField(
            model_name="token",
            name="games",
            field=models.JSONField(
                editable=False, help_text="The slugs that it is for; null for all.", null=True
            ),
        ),
        migrations.AddField(
            model_name="token",
            name="guest_secret",
            field=models.CharField(
                blank=True,
                editable=False,
                help_text="A guest link's secret, kept to print it again.",
                max_length=64,
            ),
        ),
        migrations.AddField(
            model_name="token",
            name="read_only",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="variant",
            name="kind",
            field=models.CharField(
                choices=[("variant", "Variant"), ("expansion", "Expansion"), ("house-rules", "House rules")],
                default="house-rules",
                max_length=20,
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                models.F("game"),
                django.db.models.functions.text.Left("source", 200),
                models.F("number"),
                condition=models.Q(
                    ("kind", "rule"), ("variant", None), models.Q(("number", ""), _negated=True)
                ),
                name="one_base_rule_per_number",
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                models.F("variant"),
                django.db.models.functions.text.Left("source", 200),
                models.F("number"),
                condition=models.Q(("kind", "rule"), models.Q(("number", ""), _negated=True)),
                name="one_variant_rule_per_number",
            ),
        ),
        migrations.AddField(
            model_name="document",
            name="game",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="documents", to="library.game"
            ),
        ),
    ]
