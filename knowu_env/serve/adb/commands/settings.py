"""``settings``, and the other commands that flip the same switches."""

from collections.abc import Mapping
from functools import partial

from knowu_env.serve.adb.handset import Handset
from knowu_env.serve.adb.shared_settings import LEVELS, SHARED_SETTINGS, SharedSetting, turn
from knowu_env.serve.adb.shell import Call, Failed, command
from knowu_env.serve.adb.shell.calls import bad_argument, integer, number
from knowu_env.world import settings

_MAX_STORED, _MAX_LENGTH = 1000, 4000
_NAMESPACES = {name: name for name in ("system", "secure", "global")}
_ENABLE = {"enable": True, "disable": False}
_ZEN_MODES = {"off": 0, "all": 0, "priority": 1, "none": 2, "on": 2, "alarms": 3}
_NIGHT_MODES = {"auto": 0, "no": 1, "yes": 2}
_STREAMS = {
    2: ("STREAM_RING", settings.RING_VOLUME, range(8)),
    3: ("STREAM_MUSIC", settings.MEDIA_VOLUME, range(16)),
    4: ("STREAM_ALARM", settings.ALARM_VOLUME, range(1, 8)),
}


@command("settings")
def settings_(call: Call) -> str | None:
    if call.word(0) == "--user":
        del call.args[:2]
    if call.args[1:2] == ["--user"]:
        del call.args[1:3]
    handset, verb, namespace = call.handset, call.word(0), call.choice(1, _NAMESPACES)
    if verb == "list":
        return "\n".join(f"{k}={v}" for k, v in sorted(_values(handset, namespace).items()))
    name, stored = call.word(2), handset.stored[namespace]
    shared = SHARED_SETTINGS.get(f"{namespace} {name}")
    match verb:
        case "get":
            return _values(handset, namespace).get(name, "null")
        case "put" if shared:
            shared.write(handset, number(call.word(3)))
        case "put":
            store(stored, name, call.word(3))
        case "delete" if shared:
            default = next(each for each in settings.DEFAULTS if each.id == shared.key.name)
            shared.write(handset, shared.numbers[default.value])
            return "Deleted 1 rows"
        case "delete":
            return f"Deleted {int(stored.pop(name, None) is not None)} rows"
        case _:
            raise Failed(f"Invalid command: {verb}", 255)
    return None


def store(values: dict[str, str], name: str, value: str) -> None:
    if len(name + value) > _MAX_LENGTH or (name not in values and len(values) >= _MAX_STORED):
        raise bad_argument("There is no room for this value")
    values[name] = value


def _values(handset: Handset, namespace: str) -> dict[str, str]:
    values = dict(handset.stored[namespace])
    for path, shared in SHARED_SETTINGS.items():
        if path.startswith(namespace):
            figure = shared.read(handset)
            shown = float(figure) if shared.key is settings.FONT_SCALE else int(figure)
            values[path.split()[1]] = str(shown)
    return values


def _flip(key: settings.Key[bool], meanings: Mapping[str, bool], call: Call) -> None:
    turn(call.handset, key, call.choice(0, meanings))


for _name, _key, _meanings in (
    ("svc wifi", settings.WIFI, _ENABLE),
    ("svc bluetooth", settings.BLUETOOTH, _ENABLE),
    ("svc data", settings.MOBILE_DATA, _ENABLE),
    ("svc nfc", settings.NFC, _ENABLE),
    ("cmd wifi set-wifi-enabled", settings.WIFI, {"enabled": True, "disabled": False}),
    ("cmd power set-mode", settings.BATTERY_SAVER, {"1": True, "0": False}),
    ("cmd location set-location-enabled", settings.LOCATION, {"true": True, "false": False}),
):
    command(_name)(partial(_flip, _key, _meanings))


@command("cmd bluetooth_manager")
def bluetooth(call: Call) -> str:
    _flip(settings.BLUETOOTH, _ENABLE, call)
    return f"BluetoothShellCommand: Exec {call.word(0)}\n{call.word(0)}: Success"


@command("cmd connectivity airplane-mode")
def airplane_mode(call: Call) -> str | None:
    if not call.args:
        return "enabled" if settings.AIRPLANE_MODE.get(call.handset.world) else "disabled"
    _flip(settings.AIRPLANE_MODE, _ENABLE, call)
    return None


@command("cmd notification set_dnd")
def do_not_disturb(call: Call) -> None:
    SHARED_SETTINGS["global zen_mode"].write(call.handset, call.choice(0, _ZEN_MODES))


@command("cmd uimode night")
def night_mode(call: Call) -> str:
    shared = SHARED_SETTINGS["secure ui_night_mode"]
    if call.args:
        shared.write(call.handset, call.choice(0, _NIGHT_MODES))
    modes = {mode: name for name, mode in _NIGHT_MODES.items()}
    return f"Night mode: {modes.get(int(shared.read(call.handset)), 'unknown')}"


@command("cmd media_session volume")
def volume(call: Call) -> str:
    options = call.options(valued=["--stream", "--set"])
    stream = integer(options.get("--stream", "3"))
    if stream not in _STREAMS:
        raise bad_argument(f"Bad stream type {stream}")
    name, key, indices = _STREAMS[stream]
    shared = SharedSetting(key, {n: n * indices[-1] / 100 for n in LEVELS})
    span = f"[{indices[0]}..{indices[-1]}]"
    plans = {
        "--stream": f"will control stream={stream} ({name})",
        "--set": f"will set volume to index={options.get('--set')}",
        "--get": "will get volume",
    }
    lines = [
        *(plans[option] for option in options if option in plans),
        "Connecting to AudioService",
    ]
    if "--set" in options:
        if (index := integer(options["--set"])) not in indices:
            reason = f"invalid volume index {index} for stream {stream} (should be in {span})"
            raise Failed(f"Error: {reason}", 0)
        if call.as_root or call.handset.episode:  # Android silently drops the shell's.
            shared.write(call.handset, index)
    if "--get" in options:
        index = max(indices[0], int(shared.read(call.handset) + 0.5))
        lines.append(f"volume is {index} in range {span}")
    return "\n".join(f"[V] {line}" for line in lines)
