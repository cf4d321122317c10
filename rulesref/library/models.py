"""Games, their variants, documents and entries, and the record of how they changed."""

from secrets import token_hex
from typing import Any, ClassVar, Self, TypeVar
from uuid import uuid4

from django.db import models
from django.db.models.functions import Left
from django.utils import timezone

from rulesref.packs.kinds import KINDS
from rulesref.packs.schema import MAX_NAME, MAX_NUMBER, MAX_SLUG, Column
from rulesref.packs.tables import spell_out

MAX_ID = 2 * MAX_SLUG + 1
EDITED_SOURCE = "Added in this library"
"""The source of an entry that a person wrote here, unless they gave another."""

EntryT = TypeVar("EntryT", bound="Entry")


def full_id(game: str, slug: str) -> str:
    return f"{game}:{slug}"


def slug_of(identifier: str) -> str:
    return identifier.partition(":")[2]


def new_key() -> str:
    return token_hex(12)


def new_revision() -> str:
    return uuid4().hex


Kind: Any = models.TextChoices("Kind", [(name.upper().replace("-", "_"), name) for name in KINDS])  # type: ignore[call-overload]
"""The names in packs.kinds as constants: Kind.RULE, Kind.SCORING_TABLE."""


class VariantKind(models.TextChoices):
    VARIANT = "variant", "Variant"
    EXPANSION = "expansion", "Expansion"
    HOUSE_RULES = "house-rules", "House rules"


class Authority(models.TextChoices):
    RULEBOOK = "rulebook", "From the published rules"
    COMMUNITY = "community", "From a community source"
    EDITORIAL = "editorial", "Our reading"
    UNKNOWN = "unknown", "Not known"


class Game(models.Model):
    slug = models.CharField(primary_key=True, max_length=MAX_SLUG)
    name = models.CharField(max_length=200)
    summary = models.TextField(blank=True)
    aliases = models.JSONField(default=list, blank=True, help_text="Other names for the game.")
    designer = models.TextField(blank=True)
    publisher = models.TextField(blank=True)
    year = models.IntegerField(null=True, blank=True)
    min_players = models.IntegerField(null=True, blank=True)
    max_players = models.IntegerField(null=True, blank=True)
    sources = models.JSONField(default=list, blank=True, help_text="The documents behind its entries.")
    examples = models.JSONField(default=list, blank=True, help_text="Example positions and disputes.")
    private = models.BooleanField(default=False, help_text="Only a login, a token or a guest link shows it.")
    takes_questions = models.BooleanField(default=False, help_text="Players can send its judge a question.")
    # Random, not counted, so that a restored or replaced database never matches an old cache.
    revision = models.CharField(
        max_length=32, default=new_revision, editable=False, help_text="Changes with every edit of the game."
    )

    class Meta:
        ordering = ("slug",)

    def __str__(self) -> str:
        return self.name


class Variant(models.Model):
    id = models.CharField(primary_key=True, max_length=MAX_ID, help_text="`game:slug`")
    game = models.ForeignKey(Game, models.CASCADE, related_name="variants")
    name = models.CharField(max_length=200)
    summary = models.TextField(blank=True)
    aliases = models.JSONField(default=list, blank=True, help_text="Other names for the variant.")
    author = models.TextField(blank=True)
    kind = models.CharField(max_length=20, choices=VariantKind, default=VariantKind.HOUSE_RULES)
    based_on = models.ForeignKey(
        "self", models.RESTRICT, null=True, blank=True, help_text="The variant that house rules build on."
    )
    options = models.JSONField(default=dict, blank=True, help_text="Engine options that it presets.")

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return self.name

    @property
    def slug(self) -> str:
        return slug_of(self.id)


class Document(models.Model):
    """A rulebook, FAQ or sheet. It holds the entries whose `source` is its name, and goes with the last."""

    id = models.CharField(primary_key=True, max_length=MAX_ID, help_text="`game:slug`")
    game = models.ForeignKey(Game, models.CASCADE, related_name="documents")
    position = models.IntegerField(default=0, help_text="Its place among the game's documents.")
    name = models.TextField()
    language = models.CharField(max_length=21, blank=True, help_text="A code such as de, if known.")
    date = models.CharField(max_length=10, blank=True, help_text="As 2024-03-05, 2024-03 or 2024, if known.")
    named = models.BooleanField(default=False, help_text="A person chose the name, so new editions keep it.")

    class Meta:
        ordering = ("game_id", "position")

    def __str__(self) -> str:
        return self.name

    @property
    def slug(self) -> str:
        return slug_of(self.id)


class OfKind(models.Manager[EntryT]):
    """Keeps each kind's model to the entries of that kind."""

    def get_queryset(self) -> models.QuerySet[EntryT]:
        entries = super().get_queryset()
        return entries.filter(kind=self.model.KIND) if self.model.KIND else entries


class EntryMixin:
    """What follows from an entry's columns, for the model and for the read layer's plain rows."""

    __slots__ = ()
    id: Any
    kind: Any
    variant_id: Any
    text: Any
    columns: Any
    rows: Any
    has_picture: Any

    @property
    def slug(self) -> str:
        return slug_of(self.id)

    @property
    def variant_slug(self) -> str | None:
        return slug_of(self.variant_id) if self.variant_id else None

    @property
    def full_text(self) -> str:
        """The text to quote and to search: a table's rows are spelled out."""
        if self.kind != Kind.SCORING_TABLE:
            return str(self.text)
        return f"{self.text}\n{spell_out([Column(**column) for column in self.columns], self.rows)}".strip()

    @property
    def api_path(self) -> str:
        return f"/api/v1/{self.kind}s/{self.id}/"

    @property
    def page_image(self) -> str | None:
        """For an entry from a PDF that the library holds, the path of a picture of its page."""
        return f"/api/v1/rules/{self.id}/page-image/" if self.has_picture else None


class Entry(EntryMixin, models.Model):
    """Every kind of entry shares one table, so ids are unique across kinds and any entry can link to any."""

    KIND: ClassVar[str | None] = None

    id = models.CharField(primary_key=True, max_length=MAX_ID, help_text="Permanent, as `game:slug`.")
    game = models.ForeignKey(Game, models.CASCADE, related_name="entries")
    variant = models.ForeignKey(Variant, models.RESTRICT, null=True, blank=True, related_name="entries")
    kind = models.CharField(max_length=20, choices=Kind.choices)
    position = models.IntegerField(default=0, help_text="Its place in the game's reading order.")
    number = models.CharField(max_length=MAX_NUMBER, blank=True)
    title = models.TextField(blank=True)
    text = models.TextField(blank=True)
    authority = models.CharField(max_length=20, choices=Authority, default=Authority.RULEBOOK)
    source = models.TextField(blank=True, help_text="The document that it comes from.")
    page = models.IntegerField(null=True, blank=True, help_text="Its page in that document.")
    parent = models.ForeignKey("self", models.RESTRICT, null=True, blank=True, related_name="children")
    links = models.ManyToManyField("self", symmetrical=False, blank=True, related_name="linked_from")
    replaces = models.ManyToManyField("self", symmetrical=False, blank=True, related_name="replaced_by")
    columns = models.JSONField(default=list, blank=True)
    rows = models.JSONField(default=list, blank=True)
    aliases = models.JSONField(default=dict, blank=True, help_text="Other words for a term, by language.")
    attributes = models.JSONField(default=dict, blank=True, help_text="A term's cost, type and so on.")
    # Those that follow are described in packs.schema.Details.
    asked = models.JSONField(default=list, blank=True, help_text="The ways in which players ask for it.")
    date = models.CharField(max_length=10, blank=True, help_text="As 2024-03-05, 2024-03 or 2024, if known.")
    given_by = models.CharField(max_length=MAX_NAME, blank=True, help_text="Who gave this ruling.")
    amends = models.ManyToManyField("self", symmetrical=False, blank=True, related_name="amended_by")
    proposed = models.ManyToManyField("self", symmetrical=False, blank=True, related_name="proposed_by")
    unlinked = models.JSONField(default=list, blank=True)
    outdated = models.JSONField(default=dict, blank=True)
    printed = models.JSONField(default=dict, blank=True)
    boxes = models.JSONField(default=list, blank=True)
    ocr = models.BooleanField(default=False)
    pdf = models.CharField(max_length=64, blank=True)
    has_picture = models.BooleanField(default=False, help_text="Its game has that PDF as an original.")

    objects: ClassVar[OfKind[Self]] = OfKind()

    class Meta:
        ordering = ("game_id", "position")
        verbose_name_plural = "entries"
        indexes = (models.Index(fields=("kind", "game", "position")),)
        # Each document has its own numbers. PostgreSQL cannot index a text of any length.
        constraints = (
            models.UniqueConstraint(
                "game",
                Left("source", MAX_NAME),
                "number",
                condition=models.Q(kind="rule", variant=None) & ~models.Q(number=""),
                name="one_base_rule_per_number",
            ),
            models.UniqueConstraint(
                "variant",
                Left("source", MAX_NAME),
                "number",
                condition=models.Q(kind="rule") & ~models.Q(number=""),
                name="one_variant_rule_per_number",
            ),
        )

    def __str__(self) -> str:
        return f"{self.number} {self.title or self.text[:60]}".strip()


class Rule(Entry):
    KIND = Kind.RULE

    class Meta:
        proxy = True


class Clarification(Entry):
    KIND = Kind.CLARIFICATION

    class Meta:
        proxy = True


class ScoringTable(Entry):
    KIND = Kind.SCORING_TABLE

    class Meta:
        proxy = True


class Term(Entry):
    KIND = Kind.TERM

    class Meta:
        proxy = True


class Tip(Entry):
    KIND = Kind.TIP

    class Meta:
        proxy = True


class Checklist(models.Model):
    """The columns before `definition` are drawn from it, for search to offer it without reading it."""

    id = models.CharField(primary_key=True, max_length=MAX_ID, help_text="`game:slug`")
    game = models.ForeignKey(Game, models.CASCADE, related_name="checklists")
    position = models.IntegerField(default=0, help_text="Its place among the game's checklists.")
    title = models.CharField(max_length=MAX_NAME)
    variant = models.ForeignKey(Variant, models.RESTRICT, null=True, blank=True, related_name="checklists")
    replaces = models.JSONField(default=list, blank=True)
    cites = models.JSONField(default=list, blank=True, help_text="The slugs of the entries that it names.")
    definition = models.JSONField(help_text="As in a pack, without its id.")

    class Meta:
        ordering = ("game_id", "position")

    def __str__(self) -> str:
        return self.title

    @property
    def slug(self) -> str:
        return slug_of(self.id)


class Scorepad(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="scorepad")
    definition = models.JSONField(help_text="As in a pack.")

    class Meta:
        ordering = ("game_id",)

    def __str__(self) -> str:
        return f"The scorepad of {self.game}"


class Origin(models.TextChoices):
    SHIPPED = "shipped", "Shipped pack"
    IMPORT = "import", "Imported rulebook"
    PACK = "pack", "Imported pack or export"
    EDIT = "edit", "Edit"


class Part(models.TextChoices):
    GAME = "game"
    VARIANT = "variant"
    ENTRY = "entry"
    CHECKLIST = "checklist"
    SCOREPAD = "scorepad"


class Action(models.TextChoices):
    ADDED = "added"
    CHANGED = "changed"
    REMOVED = "removed"
    OFFERED = "offered", "Offered, but an edit was kept"


class Logged(models.Model):
    """Names its game by slug and not by key, so that it outlives the game."""

    game = models.CharField(max_length=MAX_SLUG)
    origin = models.CharField(max_length=10, choices=Origin)
    author = models.CharField(max_length=200, blank=True)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True


class Edition(Logged):
    """A game as it was published after one import, shipped pack or rollback, without any edit."""

    number = models.IntegerField()
    label = models.CharField(max_length=200, blank=True, help_text="The file that it came from.")
    entry_count = models.IntegerField()
    notes = models.JSONField(default=list, help_text="What was done to keep edits.")
    content = models.BinaryField()
    documents = models.JSONField(default=list, help_text="The slugs of the documents that it brought.")
    restores = models.IntegerField(null=True, help_text="The edition that a rollback returns to, or 0.")
    previous = models.BinaryField(default=b"", help_text="The reading order and documents before it.")

    class Meta:
        ordering = ("game", "number")
        constraints = (models.UniqueConstraint(fields=("game", "number"), name="one_edition_per_number"),)

    def __str__(self) -> str:
        return f"{self.game}, edition {self.number}"


class Version(Logged):
    """One step in the history of a game or one of its parts. A removal holds the last content."""

    part = models.CharField(max_length=10, choices=Part)
    slug = models.CharField(max_length=MAX_SLUG, blank=True)
    action = models.CharField(max_length=10, choices=Action)
    edition = models.IntegerField(null=True, help_text="The number of the edition that brought it.")
    revision = models.CharField(max_length=32, help_text="Shared by all that was written together.")
    position = models.IntegerField(default=0, help_text="Where the entry stood in the reading order.")
    content = models.JSONField()

    class Meta:
        ordering = ("id",)
        indexes = (models.Index(fields=("game", "part", "slug")), models.Index(fields=("game", "id")))

    def __str__(self) -> str:
        return f"{self.subject_id} {self.action}"

    @property
    def subject_id(self) -> str:
        return full_id(self.game, self.slug) if self.slug else self.game

    @property
    def kind(self) -> str:
        """An entry's kind, or else its `part`."""
        return str(self.content["kind"] if self.part == Part.ENTRY else self.part)

    @property
    def number(self) -> str:
        return str(self.content.get("number", ""))

    @property
    def title(self) -> str:
        return str(self.content.get("title", self.content.get("name", "Scorepad")))

    @property
    def text(self) -> str:
        if self.part == Part.CHECKLIST:
            return "\n".join(question["ask"] for question in self.content["questions"])
        if self.part == Part.SCOREPAD:
            return "\n".join(line["label"] for line in self.content["lines"])
        if self.part != Part.ENTRY:
            return str(self.content["summary"])
        return Entry(**{name: self.content[name] for name in ("kind", "text", "columns", "rows")}).full_text


class Original(models.Model):
    """An imported PDF. Editions and versions name it by its digest, so only a purge drops it."""

    game = models.CharField(max_length=MAX_SLUG)
    digest = models.CharField(max_length=64, help_text="Its SHA-256.")
    filename = models.CharField(max_length=200)
    sizes = models.JSONField(help_text="Each page's width and height as it is shown, in points.")
    content = models.BinaryField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("game", "digest"), name="one_original_per_digest"),)

    def __str__(self) -> str:
        return self.filename


class UploadState(models.TextChoices):
    RUNNING = "running", "Being imported"
    ASKING = "asking", "Waiting for your answer"
    DONE = "done", "Finished"
    FAILED = "failed", "Not imported"


class Upload(models.Model):
    """A file that was sent to the admin, and how its import stands."""

    game = models.CharField(max_length=MAX_SLUG)
    filename = models.TextField()
    content = models.BinaryField()
    options = models.JSONField(help_text="The import's options.")
    author = models.CharField(max_length=200)
    created = models.DateTimeField(default=timezone.now)
    state = models.CharField(max_length=10, choices=UploadState, default=UploadState.RUNNING)
    progress = models.TextField(blank=True, help_text="What the import is doing.")
    heartbeat = models.DateTimeField(default=timezone.now, help_text="When it was last known to be running.")
    outcome = models.JSONField(default=dict, help_text="Its `report`, or its `errors`.")

    def __str__(self) -> str:
        return self.filename


class Token(models.Model):
    """Lets its bearer read private games and write. Only a hash of the secret is kept."""

    name = models.CharField(max_length=100)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created = models.DateTimeField(default=timezone.now, editable=False)
    revoked = models.DateTimeField(null=True, editable=False)
    games = models.JSONField(null=True, editable=False, help_text="The slugs that it is for; null for all.")
    read_only = models.BooleanField(default=False, editable=False)
    guest_secret = models.CharField(
        max_length=64, blank=True, editable=False, help_text="A guest link's secret, kept to print it again."
    )

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return self.name


class GuestLink(Token):
    """A token that reads one game, and travels in a link."""

    class Meta:
        proxy = True


class Question(models.Model):
    """What a player asked a game's judge. It names its game and answer by id, and outlives both."""

    key = models.CharField(max_length=32, unique=True, default=new_key, help_text="The secret in its link.")
    game = models.CharField(max_length=MAX_SLUG, db_index=True)
    text = models.TextField()
    variant = models.TextField(blank=True, help_text="The variants that were in play, separated by commas.")
    created = models.DateTimeField(default=timezone.now)
    answer = models.CharField(max_length=MAX_ID, blank=True, help_text="The id of the entry that answers it.")
    answered = models.DateTimeField(null=True)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"{self.text} (with {self.variant})" if self.variant else self.text


class Stamp(models.Model):
    """The digest of what set-up last applied: the migrations, or one shipped pack's files."""

    name = models.CharField(primary_key=True, max_length=MAX_ID)
    digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.name
