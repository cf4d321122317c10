from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("library", "0003_fill_documents"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="version",
            index=models.Index(fields=["game", "id"], name="library_ver_game_e950f2_idx"),
        ),
    ]
