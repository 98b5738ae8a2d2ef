"""The dice tray: any notation, in no game."""

from rollbook.core.chance import notation
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.views.rendering import plain_views

MOST_LINES = 200


def tray(request: Request) -> Reply:
    typed = request.form.text("notation").strip()
    if request.action == "odds":
        odds = notation.odds(typed)
        html = plain_views().macro("tray.html", "odds", typed, odds, odds.bands(MOST_LINES))
        return Reply(slots={"result": html}, say=f"The odds of {typed} are shown.")
    roll = notation.roll(typed, request.chance)
    line = f"{typed} = {roll.sum}"
    html = plain_views().macro("tray.html", "result", typed, roll)
    faces = f" [{roll.faces}]" if roll.faces not in ("", str(roll.total)) else ""
    return Reply(slots={"result": html}, say=line, log=line + faces * (len(faces) < 80))
