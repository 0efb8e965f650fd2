"""Races in a room: loading, dropping, rejoining, watching, results, cups and replays."""

import random

import pytest

from game.career.cups import rules
from game.modes.stampede import score_circuit
from game.net.messages import Dress, Loaded, Ready, SetTerms, Terms, Vote
from game.net.room import company, heat
from game.net.room.cup_table import CupTable, points_for
from game.replay import verify
from game.replay.format import decode_replay
from game.sim import HANDS_OFF
from game.storage.cup_runs import Finish, Seat
from game.track.cups import CUPS
from tests.net.network import Network
from tests.net.party import FLAT_OUT, RETIRE, Party
from tests.sweeps import swept

TICKET = b"sixteen bytes..."
ALONE = Terms(cast=False)


def states(client):
    return {member.people[0].name: member.state for member in client.lobby.members}


def give_up(party):
    """The quickest way through a race."""
    party.controls = dict.fromkeys(party.clients, RETIRE)
    party.start()
    party.run(0.5)
    party.not_loading = set(party.clients)  # they need predict no more
    results = party.finish()
    party.not_loading = set()
    return results


def test_all_agree_on_a_race_that_one_rejoins_and_one_watches_and_each_can_save_it():
    ridden = []
    party = Party(Network(1, rtt=0.06), terms=ALONE, start_at=2, races=1, seed=5, on_results=ridden.append)
    ann = party.join("Ann")
    ann.send(Ready(True))
    party.run(40)
    assert (party.room.phase, ann.lobby.waits_for) == ("lobby", 2)
    bo = party.join("Bo", ticket=TICKET)
    party.run_until(lambda: bo.race and bo.race.started)
    assert bo.race.setup.track.folder is None and bo.race.setup.track is ann.race.setup.track  # it was sent
    party.kill(bo)
    party.run(1)
    back, late = party.join("Bo", ticket=TICKET), party.join("Cy")
    party.run_until(lambda: states(ann) == {"Ann": "riding", "Bo": "riding", "Cy": "watching"})
    assert (back.me, back.race.riders, late.race.riders) == (bo.me, (1,), ())
    results = party.finish()
    session = ridden[0].session
    assert results == back.results == late.results and session.setup.seed == 5
    assert [(each.rider, each.time) for each in results.outcomes] == [(r.id, r.finish_time) for r in session.race.order]
    assert all(each.time for each in results.outcomes)
    late.send(Loaded(results.race))  # too late, but honest
    for client in party.clients:
        client.want_replay()
        client.send(Ready(True))
    party.run_until(lambda: party.room.done, 3)
    assert ann.replay == back.replay == late.replay
    verify(decode_replay(late.replay))
    party.room.close("ended", party.now)
    party.run(1)
    assert (late.failure.title, late.results) == ("The server has ended", results)


def test_a_race_starts_without_one_who_fails_to_load_and_they_take_over_later():
    party = Party(terms=ALONE)
    quick, slow = party.join("Ann"), party.join("Bo")
    party.not_loading.add(slow)
    began = party.now
    party.start()
    assert party.now - began == pytest.approx(3 + heat.LOADING_SECONDS, abs=0.5)
    party.run_until(lambda: quick.race.stood_in == {1}, 6)
    party.not_loading.clear()
    party.run_until(lambda: not quick.race.stood_in, 3)


def test_one_who_never_loads_holds_up_only_one_start():
    party = Party(terms=ALONE)
    party.join("Ann")
    party.not_loading.add(party.join("Bo"))
    party.start()
    first, began = party.room.race, party.now
    first.over = True
    party.finish()
    party.start()
    assert party.room.race is not first and party.now - began < 5


def test_a_race_that_everybody_leaves_before_go_has_no_results():
    ridden = []
    party = Party(on_results=ridden.append)
    ann = party.join("Ann")
    party.start()
    ann.leave()
    party.run(0.2)
    assert (party.room.phase, ridden) == ("lobby", [])


def test_a_lost_link_is_called_again_and_keeps_its_points_but_not_for_ever():
    party = Party(terms=Terms("cup", cast=False))
    ann, bo = party.join("Ann"), party.join("Bo")
    party.not_loading.add(bo)  # so a driver rides for them
    party.controls[ann] = RETIRE
    party.start()
    party.run(0.5)
    party.not_loading.add(ann)
    assert [(each.name, each.points) for each in party.finish().cup.standings] == [("Bo", 10), ("Ann", 0)]
    member, party.wires[bo].cut = bo.me, True
    party.run_until(lambda: bo.rejoining and states(ann)["Bo"] == "dropped", 12)
    ann.send(Ready(True))
    party.wires[bo].cut = False
    party.run(0.5)
    assert ann.starts_in(party.now) > 25
    party.run_until(lambda: not bo.rejoining, 12)
    late = party.join("Cy")
    table = [(each.member, each.points) for each in late.lobby.cup.standings]
    assert (bo.me, table, late.lobby.choices) == (member, [(member, 10), (ann.me, 0), (late.me, 0)], ())
    assert late.lobby.cup.coming == "Dash"
    party.wires[bo].cut = True
    party.run_until(lambda: bo.failure, 45)
    assert bo.failure.title == "Connection lost"


def test_a_cup_keeps_its_cast_to_a_final_table_and_each_race_has_the_next_seed(user_home):
    for folder, name, text in ("tracks", "a", "line = [{x=0,y=0},{x=120,y=0}]"), ("cups", "own", 'tracks = ["a","a"]'):
        (user_home / folder).mkdir(parents=True)
        shape = 'shape = "point-to-point"' * (folder == "tracks")
        (user_home / folder / f"{name}.toml").write_text(f"version = 1\n{shape}\n{text}\n")
    party = Party(track=None, terms=Terms("cup"))
    party.join("Ann", "Bo", "Cy", "Di").send(Vote("user:own"))
    first = give_up(party), party.clients[0].race.setup
    party.join("Ed")
    last = give_up(party), party.clients[0].race.setup
    assert (first[1].seed, last[1].seed, len(first[1].rivals)) == (1, 2, 2) and first[1].rivals == last[1].rivals
    assert [each.points for each in last[0].outcomes] == [11, 8, 0, 0, 0, 0, 0]  # the cast was still out
    assert (last[0].cup.raced, last[0].cup.races, sum(each.points for each in last[0].cup.standings)) == (2, 2, 36)
    assert party.clients[0].lobby.cup == last[0].cup and party.clients[0].lobby.choices


def test_cup_points_and_ties_are_those_of_the_career_for_six_and_suit_sixty():
    chance = random.Random(1)
    for _ in range(100):
        run, table = rules.new_run(CUPS[0], "easy", 1, [Seat("sled")]), CupTable(CUPS[0], "", 0, False, 1)
        entries = ["fizz", "wren", "wisp", "cinder", "humbug", "button"]
        table.enter(entries)
        for _ in range(3):
            places = chance.sample(range(1, 7), 6)
            run = run.after(tuple(Finish(place, 1) for place in places))
            table.score({entry: (place, points_for(place, 6)) for entry, place in zip(entries, places, strict=True)})
        expected = [(entries[each.rider], each.points) for each in rules.standings(run)]
        assert [(each.name.lower(), each.points) for each in table.so_far().standings] == expected
    sixty = [points_for(place, 60) for place in range(1, 61)]
    assert sixty == sorted(set(sixty), reverse=True) and sixty[-1] == 1


def test_the_winner_of_a_duel_stays_on_and_the_others_take_turns():
    party = Party(terms=Terms("duel"))
    pair, single = party.join("Ann", "Bo"), party.join("Cy", "Di")
    winner, seen = None, set()
    for _ in range(3):
        results = give_up(party)
        names = [pair.start.people[each.rider].name for each in results.outcomes]
        assert set(names) & seen == ({winner} if winner else set())
        winner, seen = names[0], seen | set(names)
    assert (single.seats, len(single.race.riders)) == ((1,), 1)


@pytest.mark.sweep
def test_a_stampede_is_scored_and_stragglers_are_ranked_by_distance():
    ridden = []
    party = Party(terms=Terms("stampede"), riders=8, on_results=ridden.append)
    clients = [party.join(name) for name in ("Ann", "Bo", "Cy")]
    party.controls[clients[1]] = HANDS_OFF
    party.controls[clients[2]] = lambda race, rider: FLAT_OUT if race.race.tick < 90 else HANDS_OFF
    outcomes = {each.rider: each for each in party.race().outcomes}
    race = ridden[0].session.race
    assert outcomes[0].points == score_circuit(race, race.riders[0]).total > 0
    assert (outcomes[2].place, outcomes[2].time, outcomes[1].place) == (7, None, 8)


@pytest.mark.sweep
def test_a_replay_that_is_asked_for_as_a_race_starts_trickles_through_it(monkeypatch):
    monkeypatch.setattr("game.net.room.replay_shelf.REPLAY_PIECE", 1)
    party = Party(terms=ALONE)
    ann = party.join("Ann")
    give_up(party)
    ann.want_replay()
    party.controls.clear()
    party.start()
    assert ann.replay_share < 0.9
    party.run_until(lambda: ann.replay_share == 1, 5)
    assert party.room.racing and ann.replay is None  # to check it would hold up a frame
    party.controls[ann] = RETIRE
    party.finish()
    assert decode_replay(ann.replay).setup.seed == 1


def test_everybody_may_leave_as_a_watcher_joins():
    party = Party()
    rider = party.join("Ann")
    party.start()
    watcher = party.join("Bo")
    rider.leave()
    party.run_until(lambda: watcher.lobby.phase == "lobby" and states(watcher) == {"Bo": "waiting"}, 2)
    party.not_loading.add(watcher)
    watcher.send(Ready(True))
    party.run_until(lambda: party.room.phase == "loading")
    second = party.join("Cy")
    party.run_until(lambda: second.race)
    watcher.leave()
    party.run_until(lambda: second.race is None and second.lobby.phase == "lobby", 2)


def test_a_fault_in_dealing_with_one_client_drops_only_that_client(monkeypatch):
    party = Party(terms=ALONE)
    ann, bo = party.join("Ann"), party.join("Bo")
    party.start()
    bo.link.send_datagram(b"\xff")
    monkeypatch.setattr("game.net.room.room.tidy", None)
    party.join("Cy").send(Dress(bo.people))
    party.run(0.5)
    assert [client.stage for client in party.clients] == ["in", "closed", "closed"] and ann.race.started


@pytest.mark.parametrize("seed", [0, *map(swept, range(1, 12))])
def test_any_order_of_joining_leaving_killing_and_watching_ends_in_a_clean_lobby(seed, monkeypatch, caplog):
    monkeypatch.setattr(company, "REMEMBERED_SECONDS", 45)
    monkeypatch.setattr(company, "EXPECTED_SECONDS", 3)
    chance = random.Random(seed)
    party = Party(Network(seed, rtt=0.08, jitter=0.02, loss=0.03), terms=Terms("cup", cast=False))
    host = party.join("Host", host=True)
    party.controls[host] = RETIRE

    def somebody():
        return chance.choice(party.clients[1:] or [join()])

    def join():
        size = chance.randint(1, 3)
        client = party.join(*"ABC"[:size], ticket=bytes([chance.randrange(2)] * 16), wait=False)
        party.controls[client] = RETIRE
        return client

    def leave():
        (client := somebody()).leave()
        party.kill(client)

    deeds = [
        *[join, leave, lambda: party.kill(somebody())],
        *[lambda: [client.send(Ready(True)) for client in party.clients]] * 3,
        lambda: somebody().want_replay(),
        lambda: host.send(SetTerms(Terms(chance.choice(["race", "cup", "duel", "stampede"]), cast=False))),
    ]
    for _ in range(150 if seed else 15):
        chance.choice(deeds if len(party.clients) < 6 else deeds[1:])()
        party.run(chance.choice([0.02, 0.3, 2]))
        assert [client.failure for client in party.clients if client.failure] == []
    for client in party.clients[1:]:
        party.kill(client)
    party.run_until(lambda: party.room.people == 1 and party.room.phase == "lobby", 90)
    host.send(SetTerms(Terms("duel")))
    host.send(SetTerms(ALONE))
    party.run(50)
    assert states(host) == {"Host": "waiting"} and len(party.race().outcomes) == 1
    assert not [record for record in caplog.records if record.exc_info]
    assert len(party.room._company.guests) == len(party.room.links) == 1
