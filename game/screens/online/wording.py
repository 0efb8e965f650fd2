"""The lobby in words: its rules, and what everybody is waiting for."""

from game.mode_kinds import MODES
from game.net.messages import Game, Knock, Lobby, Member, Terms
from game.screens.names import DIFFICULTY_LABELS
from game.screens.online.people import party_name
from game.text import Phrase, tr, tr_count

GAME_LABELS: dict[Game, Phrase] = {
    "race": MODES["race"].label,
    "cup": Phrase("Cup"),
    "duel": MODES["duel"].label,
    "stampede": MODES["stampede"].label,
}
GAME_HELP: dict[Game, Phrase] = {
    "race": Phrase("One race at a time, on the track with most votes."),
    "cup": Phrase("Several races for points, and then a podium."),
    "duel": Phrase("Two ride. The winner stays on, and the others take turns."),
    "stampede": Phrase("Up to sixty riders, and points for every hit."),
}


def laps_label(laps: int) -> str:
    return tr_count("{count} lap", "{count} laps", laps)


def rivals_label(rivals: int) -> str:
    return tr_count("{count} rival", "{count} rivals", rivals)


def terms_line(terms: Terms, rivals: int) -> str:
    parts = (
        GAME_LABELS[terms.game](),
        rivals_label(rivals) if rivals else "",
        DIFFICULTY_LABELS[terms.difficulty]() if terms.cast else tr("No cast"),
        laps_label(terms.laps) if terms.laps else "",
        tr("Items") if terms.items else "",
        "" if terms.catch_up else tr("No catch-up"),
    )
    return "  •  ".join(filter(None, parts))


def knock_line(knocks: tuple[Knock, ...]) -> str:
    if len(knocks) == 1:
        return tr("Knock, knock: it's {name}. Answer…", name=party_name(knocks[0].people))
    return tr_count("{count} is knocking. Answer…", "{count} are knocking. Answer…", len(knocks))


def waiting_line(lobby: Lobby, me: Member | None, counting: bool) -> str:
    present = [member for member in lobby.members if member.state != "dropped"]
    people = sum(len(member.people) for member in present)
    unready = [member for member in present if not member.ready]
    if lobby.phase != "lobby":
        return tr("Off to the track…") if lobby.phase == "loading" else tr("A race is on. You ride in the next one.")
    if lobby.waits_for > people:
        return tr_count("Waiting for {count} more rider", "Waiting for {count} more riders", lobby.waits_for - people)
    if counting and (not unready or len(unready) == len(present)):
        return tr("Get set: the race is about to start!")
    if counting and me in unready:
        return tr("The clock is running. Choose Ready to set off sooner")
    if me is not None and me.host and len(present) == 1:
        return tr("Invite your friends, or choose Ready to ride now")
    if me in unready:
        return tr("Choose Ready when you are")
    if len(unready) == 1:
        return tr("Waiting for {name}", name=unready[0].people[0].name)
    count = sum(len(member.people) for member in unready)
    return tr_count("Waiting for {count} rider", "Waiting for {count} riders", count) if count else tr("All are ready")
