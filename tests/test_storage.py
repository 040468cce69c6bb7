import errno
import os
import sqlite3
import subprocess
import sys

import pytest

from opgen import storage
from opgen.errors import FileError

SCHEMA = "CREATE TABLE IF NOT EXISTS t (k INTEGER PRIMARY KEY, v TEXT);"


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "deep" / "state"
    storage.write_atomically(path, "old")

    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="state: No space left"):
        storage.write_atomically(path, "new")
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]


def test_a_kill_in_mid_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "state"
    path.write_text("old")
    script = (
        "import os, sys; from opgen import storage\n"
        "with storage.replacing(sys.argv[1]) as part: part.write_text('ne'); os.kill(os.getpid(), 9)"
    )
    assert subprocess.run([sys.executable, "-c", script, path]).returncode != 0
    assert path.read_text() == "old"


def test_a_link_is_written_through(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    storage.write_atomically(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").read_bytes() == b"new"


@pytest.mark.parametrize("damage", [lambda data: b"junk" * 999, lambda data: data[:4200], lambda data: data[:100] * 99])
def test_a_damaged_database_starts_afresh(tmp_path, damage, caplog):
    path = tmp_path / "cache.sqlite"
    storage.Database(path, SCHEMA).write_all(("INSERT INTO t VALUES (?, ?)", (k, "x" * 99)) for k in range(500))
    path.write_bytes(damage(path.read_bytes()))
    database = storage.Database(path, SCHEMA)
    assert database.read("SELECT v FROM t") == []
    database.write("INSERT INTO t VALUES (1, 'new')")
    assert storage.Database(path, SCHEMA).read("SELECT v FROM t") == [("new",)]
    assert "damaged" in caplog.text


@pytest.mark.parametrize("obstacle", ["query_only = ON", "max_page_count = 2"])
def test_a_read_only_or_full_database_goes_on_in_memory(tmp_path, obstacle, caplog):
    path = tmp_path / "cache.sqlite"
    storage.Database(path, SCHEMA).write("INSERT INTO t VALUES (1, 'old')")
    database = storage.Database(path, SCHEMA)
    database.read(f"PRAGMA {obstacle}")
    database.write("INSERT INTO t VALUES (2, ?)", "x" * 99999)
    assert database.read("SELECT k FROM t") == [(1,), (2,)]
    assert sqlite3.connect(path).execute("SELECT v FROM t").fetchall() == [("old",)]
    assert caplog.text.count("cannot be written") == 1


def test_a_cache_folder_that_cannot_be_made_is_no_error(tmp_path):
    (tmp_path / "file").touch()
    database = storage.Database(tmp_path / "file" / "cache.sqlite", SCHEMA)
    database.write("INSERT INTO t VALUES (1, 'a')")
    assert database.read("SELECT v FROM t") == [("a",)]


def test_processes_that_write_at_once_lose_nothing(empty_cache):
    script = (
        f"import sys; from opgen import storage; d = storage.database('t', {SCHEMA!r})\n"
        "for k in range(100): d.write('INSERT INTO t VALUES (?, 0)', 3 * k + int(sys.argv[1]))"
    )
    writers = [subprocess.Popen([sys.executable, "-c", script, str(number)]) for number in range(3)]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert storage.database("t", SCHEMA).read("SELECT count(*) FROM t") == [(300,)]
