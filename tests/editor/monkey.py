"""Random keys, clicks, drags, pad presses and window sizes."""

from game.editor.screen import EditorScreen
from game.input.bindings import Command

SIZES = [(1024, 768), (1280, 720), (3840, 2160), (5120, 1440), (300, 900), (1, 1)]
OTHER_KEYS = ["enter", "tab", "backspace", "end", "shift", "control--", "space", "wheel_up", "wheel_down", "mouse4"]
# These build a world or start a process, so they come up less often.
DEAR_KEYS = ["t", "r", "c", "u", "p", "shift-p", "control-p", "control-o", "escape"]


def play(driver, chance, steps):
    for step in range(steps):
        if isinstance(driver.top, EditorScreen):
            _one_thing(driver, chance)
        elif driver.top.name.startswith("editor"):
            driver.pad(chance.choice(["UP", "DOWN", "RIGHT", "CONFIRM", "BACK", "BACK", "BACK"]))
        elif driver.top.name == "race":
            driver.pad("BACK")
        else:
            driver.open()
        if step % 25 == 0:
            driver.app.draw()


def _somewhere(driver, chance):
    screen, canvas = driver.screen, driver.app.canvas
    anywhere = chance.uniform(-0.5, 0.5) * canvas.width, chance.uniform(-0.5, 0.5) * canvas.height
    kind, (_, handles), track = chance.random(), screen.pointer.handles(), screen.editor.track
    if kind < 0.3:
        return chance.choice(
            [control for panel in screen.panels.all[1:] for control in panel.sheet.controls]
        ).box.middle
    if kind < 0.55 and len(handles):
        place = screen.board.camera.project(chance.choice(handles))[0][0].tolist()
    elif kind < 0.85 and track is not None:
        place = driver.on_screen(chance.uniform(0, track.length), chance.uniform(-8, 8))
    else:
        return anywhere
    return place if abs(place[0]) < canvas.width / 2 and abs(place[1]) < canvas.height / 2 else anywhere


def _one_thing(driver, chance):
    kind = chance.random()
    held = chance.choice(["", "", "", "", "shift-", "control-"])
    if kind < 0.25:
        key = chance.choice([*driver.screen.actions.by_key, *OTHER_KEYS, *"1233abnwdfy"])
        if key not in DEAR_KEYS or chance.random() < 0.25:
            driver.send(chance.choice(["down", "down", "down", "repeat"]), key)
    elif kind < 0.5:
        driver.click(*_somewhere(driver, chance), held=held)
    elif kind < 0.7:
        button = chance.choice(["mouse1", "mouse1", "mouse1", "mouse2", "mouse3"])
        driver.drag(_somewhere(driver, chance), _somewhere(driver, chance), held=held, button=button)
    elif kind < 0.8:  # halves of clicks, so that anything can happen in the middle of a drag
        driver.move(*_somewhere(driver, chance))
        driver.send(chance.choice(["down", "up"]), "mouse1")
    elif kind < 0.93:
        driver.send("typed", chance.choice("0123456789-.,e é雪\x01\t"))
    elif kind < 0.96:
        driver.resize(*chance.choice(SIZES))
    elif kind < 0.97:
        driver.pad(chance.choice(list(Command)).name)
    elif kind < 0.98:
        driver.top.lost_focus()
    else:
        driver.top.events.pointer = None
        driver.frame()
