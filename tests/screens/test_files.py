import pickle
from dataclasses import replace
from datetime import timedelta

import pytest

from knowu_env.phone import Intent
from knowu_env.ui import Into
from knowu_env.world.records.files import File, Folder, size_label
from tests.support.phones import NOW, Hands, bare_world

FOLDERS = [
    Folder(path=path) for path in ("Download", "Documents", "Documents/Bills", "Pictures", "Music")
]


def file(name, folder, days_old, size=1000, **fields):
    modified = NOW - timedelta(days_old)
    return File(id=name, name=name, folder=folder, size=size, modified=modified, **fields)


BILL = file("bill.pdf", "Download", 0, 84_200, content="Amount due: $61.20")
NOTES = file("notes.txt", "Download", 1, content="Buy lemons")
BEACH = file("beach.jpg", "Pictures", 2, 2_400_000, content="🏖️")
LEASE = file("lease.pdf", "Documents", 30)
OLD = file("old.zip", "Download", 40, in_trash=True)


def world():
    return bare_world(*FOLDERS, BILL, NOTES, BEACH, LEASE, OLD)


@pytest.fixture
def hands():
    hands = Hands(world())
    hands.open("Files")
    return hands


def changes(hands):
    return [change.after for change in hands.world.journal]


def listed(hands):
    names = [file.name for file in hands.world.all(File)]
    return [each.text for each in hands.elements() if each.text in names]


def test_looking_around_changes_nothing(hands):
    hands.tap("Internal storage", "Download", "bill.pdf")
    assert "Amount due: $61.20" in hands.labels()
    hands.tap("More options", "File info")
    assert {"Internal storage/Download", "84.2 kB (84,200 bytes)"} <= set(hands.labels())
    assert changes(hands) == []


def test_back_climbs_the_folders_before_it_leaves(hands):
    hands.tap("Internal storage", "Documents", "Bills")
    assert "This folder is empty" in hands.labels()
    hands.back()
    assert listed(hands) == ["lease.pdf"]
    hands.back()
    hands.back()
    assert "Latest files" in hands.labels()


@pytest.mark.parametrize(
    ("place", "names"),
    [
        ("Images", ["beach.jpg"]),
        ("Downloads", ["bill.pdf", "notes.txt"]),
        ("Docs & other", ["bill.pdf", "notes.txt", "lease.pdf"]),
        ("Trash", ["old.zip"]),
        ("Audio", []),
    ],
)
def test_each_place_lists_its_own_files(hands, place, names):
    hands.tap(place)
    assert listed(hands) == names


def test_files_can_be_sorted(hands):
    hands.tap("Recent", "Sort", "Name A to Z")
    assert listed(hands) == ["beach.jpg", "bill.pdf", "lease.pdf", "notes.txt"]
    hands.tap("Sort", "Largest first")
    assert listed(hands)[:2] == ["beach.jpg", "bill.pdf"]


def test_search_matches_names_outside_the_trash(hands):
    hands.tap("Search files")
    hands.type("PDF")
    assert listed(hands) == ["bill.pdf", "lease.pdf"]
    hands.tap("Images")
    assert "No files found" in hands.labels()
    hands.tap("Images")
    hands.type("old")
    assert listed(hands) == []


def test_a_rename_changes_only_the_name(hands):
    hands.tap("Options for bill.pdf", "Rename")
    assert "bill.pdf" in hands.labels()
    hands.type(" Bill.PDF ")
    hands.enter()
    assert changes(hands) == [replace(BILL, name="Bill.PDF")]


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        (" ", "Enter a name"),
        ("NOTES.txt", "already used"),
        ("a/b.pdf", "can’t contain"),
        ("two\nlines", "can’t contain"),
        ("..", "with a dot"),
        ("长" * 4000, "at most 120"),
    ],
    ids=range(6),
)
def test_a_bad_name_is_refused(hands, name, complaint):
    hands.tap("Options for bill.pdf", "Rename")
    hands.type(name)
    hands.enter()
    hands.tap("OK")
    assert any(complaint in label for label in hands.labels())
    assert changes(hands) == []


def test_a_move_keeps_the_file_and_can_be_undone(hands):
    hands.tap("Options for bill.pdf", "Move to", "Documents", "Bills", "Move here")
    assert changes(hands) == [replace(BILL, folder="Documents/Bills")]
    hands.tap("Undo")
    assert hands.world.get(File, BILL.id) == BILL


def test_a_file_cannot_move_to_where_it_is(hands):
    hands.tap("Options for bill.pdf", "Move to", "Download", "Move here")
    assert changes(hands) == []


def test_a_copy_beside_its_original_is_numbered(hands):
    hands.tap("Options for bill.pdf", "Copy to", "Download", "Copy here")
    (copy,) = changes(hands)
    assert (copy.path, copy.content) == ("Download/bill (1).pdf", BILL.content)
    assert hands.world.get(File, BILL.id) == BILL


def test_a_folder_can_be_made_on_the_way(hands):
    hands.tap("Options for bill.pdf", "Move to", "Documents", "New folder")
    hands.type("bills")
    hands.tap("OK")
    assert changes(hands) == []
    hands.type("Tax")
    hands.tap("OK", "Move here")
    assert [record.path for record in changes(hands)] == ["Documents/Tax", "Documents/Tax/bill.pdf"]


def test_only_an_empty_folder_can_be_deleted(hands):
    hands.tap("Internal storage")
    hands.long_press("Documents")
    assert "Delete" not in hands.labels()
    hands.tap("OK")
    hands.long_press("Music")
    hands.tap("Delete")
    assert [change.before.path for change in hands.world.journal] == ["Music"]


def test_a_starred_file_joins_starred(hands):
    hands.tap("beach.jpg", "Add to Starred", "Back", "Starred")
    assert listed(hands) == ["beach.jpg"]


def test_a_whole_selection_goes_to_the_trash(hands):
    hands.tap("Downloads")
    hands.long_press("notes.txt")
    hands.tap("More options", "Select all")
    assert "2 selected" in hands.labels()
    hands.tap("Move to Trash", "Move to Trash")
    assert changes(hands) == [replace(each, in_trash=True) for each in (BILL, NOTES)]


def test_back_ends_a_selection_first(hands):
    hands.long_press("notes.txt")
    hands.tap("bill.pdf")
    assert "2 selected" in hands.labels()
    hands.back()
    assert {"Recent", "Sort"} <= set(hands.labels())


def test_a_restored_file_gives_way_to_one_that_took_its_name(hands):
    hands.world.put(replace(OLD, id="new", in_trash=False))
    hands.tap("Trash", "Options for old.zip", "Restore")
    assert hands.world.get(File, OLD.id) == replace(OLD, name="old (1).zip", in_trash=False)


def test_emptying_the_trash_asks_first(hands):
    hands.tap("Trash", "Empty Trash", "Cancel")
    assert changes(hands) == []
    hands.tap("Empty Trash", "Delete")
    assert hands.world.all(File) == [BILL, NOTES, BEACH, LEASE]


def test_the_preview_closes_when_its_file_is_deleted(hands):
    hands.tap("Trash", "old.zip", "Delete forever", "Delete")
    assert "Trash is empty" in hands.labels()


def test_sharing_attaches_the_file_to_a_mail(hands):
    hands.tap("Options for bill.pdf", "Share", "Mail")
    assert hands.package != "com.android.documentsui"
    assert "bill.pdf" in hands.labels()


@pytest.mark.parametrize(
    ("query", "taps"), [("", []), ("LEA", []), ("", ["Browse", "Documents"])], ids=str
)
def test_the_picker_hands_back_a_name(query, taps):
    hands = Hands(world())
    hands.open("Clock")
    phone = hands.device.phone
    phone.run(Intent("pick_file", Into("picked")))
    hands.fill("Search files", query)
    hands.tap(*taps)
    phone.state = pickle.loads(pickle.dumps(phone.state))
    hands.tap("lease.pdf")
    assert phone.state.top.state == {"picked": "lease.pdf"}
    assert changes(hands) == []


@pytest.mark.parametrize(
    ("size", "label"),
    [(0, "0 B"), (999, "999 B"), (1200, "1.2 kB"), (999_900, "1 MB"), (64 * 10**9, "64 GB")],
)
def test_sizes_are_rounded(size, label):
    assert size_label(size) == label
