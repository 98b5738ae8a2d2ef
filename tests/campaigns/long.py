"""A campaign that has gone on and on, in the middle of a fight."""

from tests.campaigns.gm import Gm

LINES_AN_EVENING, NOTES_AN_EVENING = 200, 10
KINDS = ("person", "place", "clue", "thread")


def long_campaign(game, evenings):
    """As a backup, with its party."""
    gm = Gm.running(game)
    gm.do(f"encounter:{next(iter(gm.campaign['encounters']))}")
    notebook = {
        f"n{at}": {
            "kind": KINDS[at % len(KINDS)],
            "name": f"Stranger {at}",
            "text": f"Owes [[Stranger {at // 2}]] 2d6 favours, and was seen by the river. " * 3,
        }
        for at in range(evenings * NOTES_AN_EVENING)
    }
    log = [
        {
            "text": f"Line {at} of evening {evening}, in which somebody rolls, and misses.",
            "at": f"2026-01-01T00:{evening // 60:02}:{evening % 60:02}.{at:03}Z",
            "journal": "note" if at else "began",
        }
        for evening in range(1, evenings + 1)
        for at in range(LINES_AN_EVENING)
    ]
    grown = {"aloud": "", "evening": evenings, "notebook": notebook, "log": log}
    return {
        "characters": [it.character | {"id": id, "party": "Ours"} for id, it in gm.party.items()],
        "screens": [gm.campaign | grown | {"id": "long", "party": "Ours"}],
    }
