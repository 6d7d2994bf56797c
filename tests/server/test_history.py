"""An old table costs no more than a young one. Work is counted, not timed."""

import json
from unittest.mock import Mock

from okey101.server import hub, writing
from okey101.storage import history, journal
from okey101.storage.journal import Change, Step
from okey101.tables.kind import TABLE
from tests.databases import stored_table, transaction
from tests.ended_matches import dealt, played_out, stage_match


def said(number):
    line = {"number": number, "seat": 0, "name": "A", "text": "çay", "phrase": None}
    return json.dumps({"type": "said", "line": line}).encode()


def append_chat(url, code, lines):
    """As a release without snapshots between events stored it."""
    rows = [
        {"code": code, "version": n + 1, "command": f"line{n}", "body": said(n)} for n in range(1, lines + 1)
    ]
    with transaction(url) as connection:
        connection.execute(history.events.insert(), rows)


async def test_few_events_follow_a_snapshot_and_the_first_command_is_still_known(
    new_server, database, guests, monkeypatch
):
    monkeypatch.setattr(writing, "SNAPSHOT_EVERY", 10)
    with new_server(database=database) as server:
        code, tokens = stage_match(server, [played_out(dealt(1))])
        player = await guests.join(server, code, tokens[0])
        answers = [await player.do("chat", id=f"line{number}", phrase="tea") for number in range(35)]
        with transaction(database) as connection:
            assert len(history.since(connection, code, TABLE.name, 0).events) < 10
        assert [await player.do("chat", id=f"line{number}", phrase="tea") for number in range(35)] == answers
        assert len(stored_table(database, code)[0].room.chat) == 35


def test_a_long_history_from_before_is_replayed_only_once(server, monkeypatch):
    code, _ = stage_match(server, [played_out(dealt(1))])
    append_chat(server.database, code, 3 * hub.SNAPSHOT_EVERY)
    summary = server.api(f"/api/tables/{code}")
    monkeypatch.setattr(TABLE, "replay", Mock())
    assert stored_table(server.database, code)[0].room.chat[-1].number == 3 * hub.SNAPSHOT_EVERY
    assert server.api(f"/api/tables/{code}") == summary
    TABLE.replay.assert_not_called()


def test_finding_a_command_takes_as_many_steps_after_5000_versions_as_after_50(new_server):
    def steps(lines):
        code, _ = stage_match(server, [played_out(dealt(1))])
        append_chat(server.database, code, lines)
        with transaction(server.database) as connection:
            journal.append(connection, [Change(code, lines + 2, [Step(None, None)], b"snapshot")])
            connection.connection.driver_connection.set_progress_handler(counted := Mock(return_value=0), 1)
            assert history.versions_of(connection, code, ["line7", "new"]) == {"line7": 8}
            assert history.since(connection, code, TABLE.name, 0).version == lines + 2
        return counted.call_count

    with new_server() as server:
        assert steps(5000) < 1.2 * steps(50)
