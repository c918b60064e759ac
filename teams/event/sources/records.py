"""What is read from a school's files. Each record says where it stands, and `Sources` goes to JSON and back."""

from datetime import date

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Cited(Record):
    quote: str
    """The file's own words."""
    file: str
    page: int


class Span(Record):
    """A range that includes both its ends; None is an open end."""

    least: float | None = None
    most: float | None = None
    is_exact: bool = True
    """False where the words leave it open whether the end is included, as a bare 以上 or 以下 does."""

    def holds(self, value: float) -> bool:
        return (self.least is None or value >= self.least) and (self.most is None or value <= self.most)


class Condition(Record):
    """When a rule applies. Every part that is given must hold, so the empty condition always does."""

    attendees: Span | None = None
    total: Span | None = None
    levels: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    """The event must have one of these, such as `outside_speaker`, `outdoor`, `off_campus` or `alcohol`."""
    venues: tuple[str, ...] = ()
    weekdays: tuple[int, ...] = ()
    """Monday is 0."""
    either: bool = False
    """Whether one part is enough, as in "over 200 people or with an outside speaker"."""

    @property
    def is_by_size(self) -> bool:
        """Whether attendance is all that it asks."""
        return self.attendees is not None and self == Condition(attendees=self.attendees)


class Rule(Cited):
    """One threshold.

    | name | value | unit |
    | --- | --- | --- |
    | `notice_days`, `receipts_days` | days, with weeks turned into days | `working_days` or `calendar_days` |
    | `meal_cap`, `refreshment_cap` | money a head | `meal`, `breakfast`, `lunch`, `dinner` or a whole `day` |
    | `contingency_rate`, `prize_share` | a fraction | |
    | `attendees_per_steward`, `least_stewards`, `first_aiders`, `attendees_per_first_aider` | people | |
    | `venue_capacity` | people | `seated`, `standing` or nothing |
    | `prize_cap` (each), `prizes_cap` (together), `subsidy_cap`, `total_cap` | money | |
    | `speaker_fee_cap` | money | `hour`, `half_day`, `day` or nothing |
    | `approval_above` | the total above which a higher office approves | |
    | `quotes_needed`, `quotes_from` | how many written quotes, from what amount | |
    | `end_time` | HH:MM | |
    """

    name: str
    value: int | float | str
    unit: str = ""
    when: Condition = Condition()
    adds: bool = False
    """Whether it comes on top of the rule that would apply without it, as "a further 10 days" does."""


class Venue(Cited):
    name: str
    capacity: int | None = None
    """Where the rules give one figure, whatever the layout."""
    seated: int | None = None
    standing: int | None = None
    outdoor: bool | None = None
    fee: float | None = None
    """What it costs to hire: 0 if it is free, None if the rules do not say."""
    fee_unit: str = ""
    note: str = ""


class Ban(Cited):
    """Something that may not be bought or used. `bans.banned` tests an item's name against these."""

    what: str
    """The rules' own words for it."""
    kinds: tuple[str, ...] = ()
    """The known kinds that those words cover, such as `alcohol`."""


class Requirement(Cited):
    """An obligation that is no threshold."""

    topic: str
    """`people`, `venue`, `weather` or `order`: the class of risk that it bears on."""
    when: Condition = Condition()


class Band(Record):
    """The price of one unit when between `least` and `most` units are bought."""

    price: float
    high: float | None = None
    """The upper end of a price that is quoted as a range; `price` is then the lower."""
    least: float = 0
    most: float | None = None
    row: int | None = None
    """Its own row, where each band has one."""


class Price(Record):
    item: str
    specification: str = ""
    category: str = ""
    unit: str = ""
    """As the list writes it: "per 100", "套/天"."""
    pack: int = 1
    """How many pieces one unit holds: 100 for "per 100", 24 for a crate of 24."""
    per: str = ""
    """`person`, `hour`, `half_day` or `day`, where the unit says so."""
    bands: tuple[Band, ...] = ()
    """By rising quantity. An item that is priced on request has none."""
    on_request_from: float | None = None
    """The order, in units, from which the list gives no price although it does for smaller ones."""
    minimum: float | None = None
    """The least order, in units."""
    currency: str = ""
    note: str = ""
    file: str
    sheet: str = ""
    row: int
    """From 1, in its sheet, or in its table if the list is part of a document."""
    page: int | None = None

    def band(self, units: float) -> Band | None:
        """The band for an order of so many units. Beyond what is quoted, the nearest band below holds."""
        reached = [band for band in self.bands if band.least <= units]
        if reached and self.on_request_from and reached[-1].least < self.on_request_from <= units:
            return None
        return reached[-1] if reached else next(iter(self.bands), None)


class Unread(Record):
    """What could not be read with confidence, and so was not used."""

    file: str
    page: int | None = None
    sheet: str = ""
    row: int | None = None
    quote: str = ""
    cause: dict[str, str]
    """Why, as a phrase under `en` and `zh`: `Line(unread.cause)` shows it."""
    is_minor: bool = False
    """Whether it was understood well enough to tell that it changes no threshold of the plan."""
    missing: tuple[str, ...] = ()
    """The main thresholds for which nothing was read, where that is all that it says."""

    def __hash__(self) -> int:
        return hash((self.file, self.page, self.row, self.quote))


class Sources(Record):
    rules: tuple[Rule, ...] = ()
    """All that were read; `applying` picks those for one event."""
    withheld: tuple[Rule, ...] = ()
    """Tiers whose figure could not be told. An event in one of them gets no figure of that name."""
    venues: tuple[Venue, ...] = ()
    bans: tuple[Ban, ...] = ()
    requirements: tuple[Requirement, ...] = ()
    prices: tuple[Price, ...] = ()
    currency: str = ""
    """An ISO code such as CNY, or nothing if no file names one."""
    deck_template: str | None = None
    """The path of the school's PPTX or POTX."""
    unread: tuple[Unread, ...] = ()


class Event(Record):
    """What decides which rules apply. What is not known yet stays empty."""

    attendees: int
    venue: str = ""
    level: str = ""
    event_type: str = ""
    day: date | None = None
    total: float | None = None
    outside_speaker: bool = False
    features: tuple[str, ...] = ()
    """Others of `Condition.features` that the event has. An outdoor venue of the rules adds `outdoor` by itself."""
