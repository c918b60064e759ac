"""The event team from outside: a request and replies in, documents out."""

import json
import os
import shutil
import subprocess
import zipfile
from datetime import date, timedelta
from pathlib import Path

import docx
import openpyxl
import pptx
import pytest
from selectolax.lexbor import LexborHTMLParser
from support import configure

import echoline
from echoline.engine.tools import Mind
from echoline.teams.event import knowledge
from echoline.teams.event.brief import Brief
from echoline.teams.event.papers import deck
from echoline.teams.event.publicity import copy_of

DRAFTS = {"budget.xlsx", "risks.xlsx", "copy.json", "deck.pptx", "plan.html", "plan.docx", "plan.json"}
HOSTILE = '=1+1 <script>alert("x")</script> ${when} {0} &amp;'
DAY = date.today() + timedelta(120)
GALA = f"a university gala for 300 people on {DAY} in the Main Hall"
RULES = """# Rules for student events

1. An application must be submitted at least 21 calendar days before the event.

2. Meals may cost no more than €12 per head.

3. Every budget must hold a contingency of 10% of planned spending.

4. There must be one steward for every 40 attendees.

5. Funds must not be spent on alcohol or tobacco.

6. Events must end by 22:00.

| Venue | Capacity |
| --- | --- |
| Main Hall | 400 |
"""
PRICES = """Item,Unit,Price (EUR)
Stage,per day,1250.00
PA system,per day,145.00
Wireless microphone,per day,22.50
Microphone stand,per day,4.00
Hot buffet,per person,13.75
Still water,crate of 24,14.40
Banner,each,64.00
Poster A2,each,2.85
Flyer A5,per 100,12.05
Pizza,each,9.50
"""


@pytest.fixture
def files(tmp_path):
    (tmp_path / "rules.md").write_text(RULES, "utf-8")
    (tmp_path / "prices.csv").write_text(PRICES, "utf-8")
    return [tmp_path / "rules.md", tmp_path / "prices.csv"]


def planned(request=GALA, files=(), **values):
    answer = echoline.run(request, team="event", files=files, values=values)
    assert answer.kind == "confirm", answer.line
    return answer


def loaded(answer, name="plan.json"):
    return json.loads(Path(answer.files[name]).read_text("utf-8"))


def lines(answer):
    return {line["item"]: (line["quantity"], line["unit_price"]) for line in loaded(answer)["budget"]}


@pytest.fixture(autouse=True)
def without_a_model():
    configure("[reading]\nuse_model = false\n")


def cells(path, **options):
    return [cell for sheet in openpyxl.load_workbook(path, **options) for row in sheet.rows for cell in row]


def slide_texts(answer):
    slides = pptx.Presentation(answer.files["deck.pptx"]).slides
    return ["".join(slide._element.xpath(".//a:t/text()")) for slide in slides]


def test_a_request_becomes_papers_that_approval_releases(files):
    answer = planned(files=files)
    plan = loaded(answer)
    assert set(plan) == {"rules", "budget", "total"}
    rules = {rule["name"]: rule["value"] for rule in plan["rules"]}
    wanted = {"notice_days": 21, "meal_cap": 12, "contingency_rate": 0.1, "attendees_per_steward": 40}
    assert (wanted | {"venue_capacity": 400}).items() <= rules.items()
    assert {"item": "Still water", "quantity": 13, "unit_price": 14.4, "source": "prices.csv, row 7"} in plan["budget"]
    assert lines(answer)["Meal"][1] is None
    direct = sum(quantity * (price or 0) for quantity, price in lines(answer).values())
    assert plan["total"] == pytest.approx(direct * 1.1, abs=0.01)
    assert "partial" in answer.line
    assert "rules.md, page 1" in [cell.value for cell in cells(answer.files["risks.xlsx"])]
    assert str(DAY - timedelta(21)) in Path(answer.files["plan.html"]).read_text("utf-8")
    presentation = pptx.Presentation(answer.files["deck.pptx"])
    assert 8 <= len(presentation.slides) <= 10
    assert presentation.slide_width * 9 == presentation.slide_height * 16

    folder = Path(loaded(echoline.approve(answer.run), "receipt.json")["folder"])
    assert {path.name for path in folder.iterdir()} == DRAFTS


def test_with_no_files_nothing_is_priced_or_claimed_and_blanks_are_marked():
    answer = planned(f"{DAY}办一场讲座，120人")
    assert (loaded(answer)["rules"], {price for _, price in lines(answer).values()}) == ([], {None})
    assert any("未对照任何规定" in note for note in answer.notes)
    assert "【待填：报名方式】" in loaded(answer, "copy.json")["notice"]["text"]


def test_the_programme_fits_the_hours_that_were_given(files):
    answer = planned(f"{GALA}, from 19:30 to 22:30", files)
    assert "19:30–22:30" in loaded(answer, "copy.json")["notice"]["text"]
    order = Brief.model_validate_json(
        Path(answer.files["plan.json"]).with_name("brief.json").read_bytes()
    ).running_order()
    assert (order[0][0][:5], order[-1][0][-5:]) == ("19:30", "22:30")
    assert any("22:30" in issue and "22:00" in issue for issue in answer.open_issues)
    assert not any("22:00" in issue for issue in echoline.reply(answer.run, "it ends at 9pm").open_issues)


def test_over_the_cap_optional_items_go_and_the_plan_says_which(files):
    answer = planned(files=files, budget_cap=500)
    assert loaded(answer)["total"] <= 500
    assert "Banner" not in lines(answer)
    assert "Banner" in answer.line
    kept = echoline.reply(answer.run, "keep the banner")
    assert "Banner" in lines(kept)
    assert loaded(kept)["total"] <= 500


def test_essentials_over_the_cap_are_an_open_issue(files):
    answer = planned(files=files, budget_cap=100)
    assert "PA system" in lines(answer)
    assert any("over the cap" in issue for issue in answer.open_issues)


def test_one_reply_changes_lines_and_slots(files):
    first = planned(files=files)
    answer = echoline.reply(
        first.run, "drop the banner, the stage is 1,800, make it 350 people and add 20 trophies at 35"
    )
    assert answer.snapshot != first.snapshot
    assert (answer.values["attendees"]["value"], answer.unused) == (350, [])
    assert "budget_cap" not in answer.values
    users = [line["item"] for line in loaded(answer)["budget"] if "user" in line["source"]]
    assert [lines(answer)[item] for item in users] == [(1, 1800), (20, 35)]
    assert "Banner" not in lines(answer)


def test_a_refused_reply_leaves_the_plan_waiting(files):
    first = planned(files=files)
    for text, cause in (("drop the unicorn", "no line"), ("add 9 beers at 3", "rules.md"), ("prettier", "not made")):
        answer = echoline.reply(first.run, text)
        assert (answer.refused, answer.snapshot) == (True, first.snapshot)
        assert cause in answer.line


def test_a_line_can_be_changed_after_a_reply_that_changed_nothing(files):
    first = planned(files=files)
    assert echoline.reply(first.run, "prettier").refused
    assert "Banner" not in lines(echoline.reply(first.run, "drop the banner"))


@pytest.mark.parametrize(
    ("values", "cause"),
    [({"date": "2020-05-20"}, "has passed"), ({"attendees": 401}, "holds 400"), ({"name": "x" * 500}, "too long")],
)
def test_an_impossible_event_stops(files, values, cause):
    answer = echoline.run(GALA, team="event", files=files, values=values)
    assert answer.kind == "error"
    assert cause in answer.line


def test_short_notice_and_a_late_end_are_open_issues(files):
    issues = " ".join(planned(files=files, date=str(date.today() + timedelta(20)), start_time="21:00").open_issues)
    assert "notice is too short" in issues
    assert "after the 22:00" in issues


def test_users_text_stays_text(tmp_path):
    (tmp_path / "prices.csv").write_text("Item,Unit,Price\n=SUM(A1) banner,each,5\nPoster,each,3\n")
    answer = planned(files=[tmp_path / "prices.csv"], name=HOSTILE, purpose="a\x00b\x1bc")
    typed = [cell for cell in cells(answer.files["budget.xlsx"]) if str(cell.value).startswith(("=1+1", "=SUM(A1) "))]
    assert [cell.data_type for cell in typed] == ["s", "s"]
    page = LexborHTMLParser(Path(answer.files["plan.html"]).read_text("utf-8"))
    assert page.css_first("script") is None
    assert HOSTILE in page.css_first("h1").text()
    assert HOSTILE in docx.Document(answer.files["plan.docx"]).paragraphs[0].text
    assert HOSTILE in slide_texts(answer)[0]
    assert HOSTILE in loaded(answer, "copy.json")["posts"]["before"]


def test_the_page_is_there_before_the_deck_and_gains_its_link(home, monkeypatch):
    early, make = [], deck.deck

    def watching(*arguments):
        early.extend(path.read_text("utf-8") for path in home.glob("runs/*/*/plan.html"))
        return make(*arguments)

    monkeypatch.setattr(deck, "deck", watching)
    last = Path(planned().files["plan.html"]).read_text("utf-8")
    assert "Direct spending" in early[0]
    assert 'href="deck.pptx"' not in early[0]
    assert 'href="deck.pptx"' in last
    assert "refresh" not in last


def test_the_deck_takes_the_layouts_of_a_schools_template(tmp_path):
    template = pptx.Presentation()
    template.slide_layouts[0].name, template.slide_layouts[1].name = "Our cover", "Our page"
    template.slides.add_slide(template.slide_layouts[0]).shapes.title.text = "Sample text"
    template.save(tmp_path / "saved.pptx")
    with zipfile.ZipFile(tmp_path / "saved.pptx") as saved, zipfile.ZipFile(tmp_path / "ours.potx", "w") as potx:
        for name in saved.namelist():
            potx.writestr(name, saved.read(name).replace(b"ml.presentation.main", b"ml.template.main"))
    answer = planned(files=[tmp_path / "ours.potx"])
    made = pptx.Presentation(answer.files["deck.pptx"])
    assert {slide.slide_layout.name for slide in made.slides} == {"Our cover", "Our page"}
    assert all(shape.is_placeholder and shape.text for slide in made.slides for shape in slide.shapes)
    assert made.slide_width * 9 == made.slide_height * 16
    assert "Sample text" not in "".join(slide_texts(answer))


def test_a_template_with_no_place_for_text_is_reported(tmp_path):
    template = pptx.Presentation()
    for layout in list(template.slide_layouts):
        if layout.name != "Blank":
            template.slide_layouts.remove(layout)
    template.save(tmp_path / "bare.pptx")
    answer = planned(files=[tmp_path / "bare.pptx"])
    assert any("bare.pptx" in note for note in answer.notes)
    assert len(slide_texts(answer)) == 9


@pytest.mark.skipif(not shutil.which("soffice") and not os.environ.get("CI"), reason="needs LibreOffice")
def test_libreoffice_recalculates_the_workbooks_to_the_plans_figures(files, tmp_path):
    (tmp_path / "bands.csv").write_text(
        "Item,Unit,1-49,50-199,200+\nWristband,each,0.5,0.4,0.335\nBadge,each,2,1.5,1\n"
    )
    answer = echoline.reply(planned(files=[*files, tmp_path / "bands.csv"]).run, "add 3 pins at 0.335")
    assert lines(answer)["Wristband"] == (300, 0.335)
    books = [tmp_path / name for name in ("budget.xlsx", "risks.xlsx")]
    for book in books:
        openpyxl.load_workbook(answer.files[book.name]).save(book)  # which drops the cached values
    assert loaded(answer)["total"] not in [cell.value for cell in cells(books[0], data_only=True)]
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", tmp_path / "again", *books]
    subprocess.run(convert, check=True, capture_output=True, timeout=180)
    for book in books:
        ours, theirs = (
            {(cell.parent.title, cell.coordinate): cell.value for cell in cells(path, data_only=True) if cell.value}
            for path in (answer.files[book.name], tmp_path / "again" / book.name)
        )
        assert theirs == ours
    sheet = openpyxl.load_workbook(tmp_path / "again" / "budget.xlsx", data_only=True).active
    assert next(row[7] for row in sheet.values if row[0] == "Total") == loaded(answer)["total"]


def test_a_models_grounded_line_is_used_and_an_invented_one_is_not(model):
    configure("")
    model.script = lambda body: (
        "shine together now" if "eight words" in body["messages"][-1]["content"] else "Meet Elvis there."
    )
    copy = loaded(planned(), "copy.json")
    assert (copy["slogan"], copy["by_model"]) == ("Shine together now", ["slogan"])
    assert "Elvis" not in str(copy)


class Saying(Mind):
    def __init__(self, reply, is_embedded=False):
        self.reply, self.is_embedded = reply, is_embedded

    def write(self, prompt, sources, max_tokens=None):
        return self.reply


@pytest.mark.parametrize(
    ("text", "good", "bad"),
    [
        (
            GALA,
            "Come and shine with us",
            ["一起闪耀青春舞台", "Join us on [date]", "Free food for all", "go go go go go"],
        ),
        (f"{DAY}办晚会，300人", "一起闪耀青春舞台", ["Come and shine with us", "今晚免费入场", "一起来\n闪耀青春"]),
    ],
)
def test_the_plain_wording_stands_when_a_line_is_unfit(text, good, bad):
    brief = Brief.model_validate(loaded(planned(text), "brief.json"))
    folder = Path(knowledge.__file__).parent / "roles" / "publicity" / "knowledge"
    files = {path.name: path.read_text("utf-8") for path in folder.iterdir()}
    wording = knowledge.known(knowledge.Wording, files, "gala", brief.lang)
    assert copy_of(brief, wording, Saying(good)).slogan == good
    assert {copy_of(brief, wording, Saying(reply)).slogan for reply in bad} == {wording.slogan}
    assert bool(copy_of(brief, wording, Saying(good, is_embedded=True)).by_model) == (brief.lang == "en")


def test_a_users_knowledge_replaces_the_shipped_file(home, files):
    folder = home / "knowledge" / "event" / "budget"
    folder.mkdir(parents=True)
    (folder / "gala.yaml").write_text("items: [{item: microphone, rank: 0, quantity: attendees / 30}]")
    made = lines(planned(files=files))
    assert (made["Wireless microphone"], "Stage" in made) == ((10, 22.5), False)
