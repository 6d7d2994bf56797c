from okey101.dealing.commitment import commitment, verify
from okey101.tables import views
from okey101.tables.commands import CommitSeed, Ready, RevealSeed, Start
from tests.positions import refused
from tests.tables.scene import Scene

SEEDS = {"A": "aa" * 32, "B": "bb" * 32}


def dealing():
    return Scene("AB").do("A", Start)


def commit(scene, people, hand=1):
    for person in people:
        scene.do(person, CommitSeed, hand, commitment(SEEDS[person]))
    return scene


def reveal(scene, people, hand=1):
    for person in people:
        scene.do(person, RevealSeed, hand, SEEDS[person])
    return scene


def test_every_seed_goes_into_the_deal_and_is_published_only_with_the_record():
    scene = reveal(commit(dealing(), "BA"), "AB")
    shown = views.room_view(scene.table).deal
    assert (scene.room.status, shown.dropped) == ("playing", ())
    assert [(share.seat, share.seed) for share in shown.shares] == [(None, None), (0, None), (1, None)]

    (record,) = scene.end_hand().room.records
    verify(record)
    assert [share.hash for share in record.fairness.shares] == [share.hash for share in shown.shares]
    assert [share.seed for share in record.fairness.shares[1:]] == list(SEEDS.values())


def test_no_seed_is_taken_until_all_the_hashes_are_in():
    scene = commit(dealing(), "A")
    with refused("seed_not_wanted"):
        reveal(scene, "A")


def test_a_hash_cannot_be_changed_nor_answered_with_another_seed():
    scene = commit(dealing(), "A")
    with refused("seed_not_wanted"):
        scene.do("A", CommitSeed, 1, commitment(SEEDS["B"]))
    with refused("seed_not_wanted"):
        commit(scene, "B").do("A", RevealSeed, 1, SEEDS["B"])


def test_a_hash_for_another_hand_is_refused():
    with refused("seed_not_wanted"):
        commit(dealing(), "A", hand=2)


def test_a_silent_browser_delays_the_deal_by_under_two_seconds_and_is_named():
    scene = reveal(commit(dealing(), "A").wait(1.6), "A")
    assert (scene.room.status, scene.room.dealing.dropped) == ("playing", (1,))


def test_a_seed_that_is_held_back_is_named_and_the_deal_still_verifies():
    scene = reveal(commit(dealing(), "AB"), "B").wait(1.6)
    assert (scene.room.status, scene.room.dealing.dropped) == ("playing", (0,))
    verify(scene.end_hand().room.records[0])


def test_a_player_who_is_away_is_not_waited_for():
    scene = reveal(commit(dealing().disconnect("B"), "A"), "A")
    assert (scene.room.status, scene.room.dealing.dropped) == ("playing", ())


def test_each_hand_has_a_fresh_server_seed_and_the_next_dealer():
    scene = reveal(commit(dealing(), "AB"), "AB").end_hand().do("A", Ready, 1).do("B", Ready, 1)
    first, second = reveal(commit(scene, "AB", hand=2), "AB", hand=2).end_hand().room.records
    verify(second)
    assert first.fairness.shares[0].seed != second.fairness.shares[0].seed
    assert second.dealer == (first.dealer + 1) % 4
